import { posix } from 'node:path';
import type { YamlFile } from '../yaml/file.js';
import type { GivenFile, Home } from './assignment.js';
import { readOwnFiles } from './own-files.js';
import type { ScenarioFile } from './schema.js';

export const LINE_BREAK = 0x0a;

/** The first lines of an input, each with its line break if it has one. */
export function firstLinesOf(bytes: Uint8Array, most: number): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let from = 0; from < bytes.length && lines.length < most; ) {
    const to = bytes.indexOf(LINE_BREAK, from) + 1 || bytes.length;
    lines.push(bytes.subarray(from, to));
    from = to;
  }
  return lines;
}

/** Such a line as a step shows it. */
export const asTyped = (line: Uint8Array): string => new TextDecoder().decode(line).replace(/\r?\n$/, '');

/** Reads the file that a scenario's `input` names. The lines that its steps type must be that file's first. */
export function readInput({ value, errorAt }: YamlFile<ScenarioFile>, homes: Home[]): GivenFile | undefined {
  const { input: from, steps } = value;
  if (from === undefined) return undefined;
  const refuse = (message: string) => errorAt(['input'], `"input": ${message}`);
  const folders = homes.map(({ folder }) => folder);
  const [file] = readOwnFiles(folders, [from], (_, message) => refuse(message));
  if (file?.path !== from) throw refuse(`"${from}" is a folder. Name one file.`);

  const lines = firstLinesOf(file.bytes, steps.length).map(asTyped);
  for (const [at, step] of steps.entries()) {
    const typed = typeof step === 'string' ? step : step.type;
    if (typed === undefined || typed === lines[at]) continue;
    const next = 'Make the two agree, or leave the steps out to give the file at once.';
    throw errorAt(['steps', at], `this is not line ${at + 1} of ${from}, which is the whole input. ${next}`);
  }
  return { path: posix.basename(from), from, bytes: file.bytes };
}
