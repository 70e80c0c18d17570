import { posix } from 'node:path';
import { readText } from '../text/encoding.js';
import type { YamlFile } from '../yaml/file.js';
import type { GivenFile, Home } from './assignment.js';
import { type OwnFile, readOwnFiles } from './own-files.js';
import type { ScenarioFile } from './schema.js';

const SOURCE = /\.(c|cpp|cc|cxx|java|py)$/i;

/** Reads the course's program that a scenario's `main` names. */
export function readCourseMain({ value, errorAt }: YamlFile<ScenarioFile>, homes: Home[]): GivenFile | undefined {
  if (value.main === undefined) return undefined;
  const refuse = (message: string) => errorAt(['main'], `"main": ${message}`);
  const folders = homes.map(({ folder }) => folder);
  const [file] = readOwnFiles(folders, [value.main], (_, message) => refuse(message));
  if (file?.path !== value.main) throw refuse(`"${value.main}" is a folder. Expected one source file.`);
  const flaw = whyNoCourseMain(file);
  if (flaw) throw refuse(flaw);
  return { ...file, from: file.path };
}

export function whyNoCourseMain({ path, bytes }: OwnFile): string | undefined {
  if (!SOURCE.test(path)) return `expected a .c, .cpp, .java or .py file, found "${path}".`;
  const { name, ext } = posix.parse(path);
  if (ext.toLowerCase() !== '.java') return undefined;
  const classes = [...readText(bytes).matchAll(/\bclass\s+([\p{L}\p{N}_$]+)/gu)].map(([, one]) => one);
  return classes.includes(name) ? undefined : `expected a class ${name} in "${path}". Name the file after its class.`;
}
