import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../harness/package.js';
import { findProgram } from '../harness/process/find-program.js';

export const CLI = join(PACKAGE_ROOT, 'dist', 'cli.js');
export const isLinux = process.platform === 'linux';

export const fixture = (...path) => join(PACKAGE_ROOT, 'fixtures', ...path);

/** The one source file of a labelled submission. */
export function sample(assignment, name) {
  const folder = fixture('submissions', assignment, name);
  return join(folder, readdirSync(folder)[0]);
}

export const soundPegJump = () => readFileSync(sample('pegjump', 'ok-own-banner-endless-at-eof'), 'utf8');
export const soundBoardSquare = () => readFileSync(sample('boardsquare', 'correct-sample-wording'), 'utf8');

/** The real command. */
export const samplerun = (args, options = {}) =>
  execa(process.execPath, [CLI, ...args], { reject: false, stripFinalNewline: false, ...options });

export async function checkJson(args, options = {}) {
  const [assignment, ...rest] = args;
  const { stdout, stderr, exitCode } = await samplerun(['check', assignment, '--format', 'json', ...rest], options);
  if (exitCode === 2) throw new Error(stderr);
  return { ...JSON.parse(stdout), exitCode };
}

export const pointsOf = (result) =>
  Object.fromEntries(result.stages.filter(({ max }) => max > 0).map(({ id, points }) => [id, points]));

const folders = [];
export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder that holds these files. Its path has a space and an accent, as users' paths do. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'test é-')));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const scratchFile = (name, content) => join(scratch({ [name]: content }), name);

/** The text of every file below a folder, by its path. */
export const filesOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );

/** For `skipIf`. Under CI a missing tool is a failure, except for what only a Linux machine is set up with. */
export function lacks(...tools) {
  const missing = tools.filter((tool) => !findProgram(...tool.split('|')));
  if (missing.length === 0) return false;
  const isCompiler = missing.some((tool) => /gcc|g\+\+|javac|python/.test(tool));
  if (process.env.CI === 'true' && (isLinux || isCompiler))
    throw new Error(`These tests need ${missing.join(' and ')}.`);
  console.warn(`Skipping the tests that need ${missing.join(' and ')}.`);
  return true;
}
