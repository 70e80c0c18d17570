import { posix } from 'node:path';
import type { SubmittedFile } from './files.js';
import { codeOf, type SourceFile } from './language.js';

/** Where a program lies in what was handed in. Both are `.` at the top. */
export interface Layout {
  /** The folder of the main source. */
  home: string;
  /** The project's folder, in which an IDE runs the program. */
  root: string;
}

export const TESTS_AND_PRODUCTS = /(^|\/)(tests?|build|target|out|dist|docs?|javadoc)\//i;
const TEST_LIBRARY = /^[ \t]*import\s+(static\s+)?(org\.junit|junit|org\.testng)\./m;
const SETUP_SCRIPT = /^(from|import) setuptools\b/m;
export const RESOURCES = 'src/main/resources';

/** The folders that hold a path, from the nearest to `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

export const isBelow = (folder: string, path: string): boolean => folder === '.' || path.startsWith(`${folder}/`);

/** The files in a folder, by their paths from there. */
export const seenFrom = (folder: string, files: SubmittedFile[]): SubmittedFile[] =>
  files
    .filter(({ path }) => isBelow(folder, path))
    .map(({ path, bytes }) => ({ path: folder === '.' ? path : path.slice(folder.length + 1), bytes }));

/** The files of all layers. One gives way to those of an earlier layer where a disk could not hold both. */
export const layered = (...layers: SubmittedFile[][]): SubmittedFile[] =>
  layers.reduce((kept, layer) => {
    const files = new Set(kept.map(({ path }) => path));
    const folders = new Set([...files].flatMap(foldersAbove));
    const clashes = (path: string) => folders.has(path) || [path, ...foldersAbove(path)].some((one) => files.has(one));
    return kept.concat(layer.filter(({ path }) => !clashes(path)));
  });

/** Leaves out a project's tests, its setup script, and what its tools have generated. The folders around all of it do not count. */
export function withoutTestsAndProducts(sources: SourceFile[]): SourceFile[] {
  const around = foldersAbove(sources[0]?.path ?? '.').find((one) => sources.every(({ path }) => isBelow(one, path)));
  const inner = seenFrom(around ?? '.', sources);
  return sources.filter((source, at) => {
    const code = codeOf(source);
    // Below src/main, a folder called test or build is a package.
    const way = inner[at]?.path.replace(/\bsrc\/main\/.*/, '') ?? '';
    return !TESTS_AND_PRODUCTS.test(way) && !TEST_LIBRARY.test(code) && !SETUP_SCRIPT.test(code);
  });
}

/** The root holds `src`. Without one, it is the widest folder that takes in no further program. */
export function layoutOf(main: SourceFile, starts: SourceFile[]): Layout {
  const home = posix.dirname(main.path);
  const folders = foldersAbove(main.path);
  const src = folders.find((folder) => /^src$/i.test(posix.basename(folder)));
  const further = starts.filter(({ path }) => !isBelow(home, path));
  const widest = folders.findLast((folder) => !further.some(({ path }) => isBelow(folder, path)));
  return { home, root: src ? posix.dirname(src) : (widest ?? home) };
}
