import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import * as z from 'zod';
import { compareNames } from '../text/words.js';

/** `path` is relative to the assignment's folder, and uses `/`. */
export interface OwnFile {
  path: string;
  bytes: Uint8Array;
}

export const MAX_MEGABYTES = 16;
const MAX_FILES = 1000;

const leadsOut = (path: string): boolean => /^\/|^[a-z]:|\0/i.test(path) || path.split('/').includes('..');

/** A relative path that cannot leave its folder. It comes out in one spelling: `data/a.txt` for `.\data\a.txt`. */
export const innerPath = z
  .string()
  .overwrite((path) => path.replaceAll('\\', '/'))
  .refine((path) => !leadsOut(path) && /[^./]/.test(path), {
    error: ({ input }) => `expected a path inside the folder, such as data/words.txt, found ${JSON.stringify(input)}.`,
  })
  .overwrite((path) => posix.normalize(path).replace(/\/$/, ''));

/**
 * Reads the files that a list of `innerPath`s names, and all that is in the folders that it names.
 * `folders` are an assignment's and then its bases', and the first that has a file gives it.
 * `errorAt` places a message at the line of that item of the list.
 */
export function readOwnFiles(
  folders: string[],
  paths: string[],
  errorAt: (index: number, message: string) => Error,
): OwnFile[] {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const read = (path: string, index: number, above: string[]): void => {
    const refuse = (cause: string) => errorAt(index, `"${path}" ${cause}`);
    const holders = folders.filter((one) => existsSync(join(one, path)));
    const [folder] = holders;
    if (folder === undefined) {
      throw refuse(
        `was not found. Expected a file or a folder in ${folders[0]}. Copy it there, or check its spelling.`,
      );
    }
    const real = realpathSync(join(folder, path));
    if (!real.startsWith(realpathSync(folder) + sep))
      throw refuse('is a link that leads out of the assignment’s folder. Copy the file in.');
    if (above.includes(real)) throw refuse('is a link to a folder that holds it. Remove the link.');
    const stats = statSync(real);
    if (stats.isDirectory()) {
      // What starts with a dot, such as .git, was not put there for the program.
      const names = holders
        .flatMap((one) => (statSync(join(one, path)).isDirectory() ? readdirSync(join(one, path)) : []))
        .filter((name) => !name.startsWith('.'));
      for (const name of [...new Set(names)].sort(compareNames)) read(`${path}/${name}`, index, [...above, real]);
    } else if (!stats.isFile()) {
      throw refuse('is not an ordinary file. Expected a file or a folder.');
    } else if (!files.has(path)) {
      size += stats.size;
      if (size > MAX_MEGABYTES * 1024 * 1024 || files.size >= MAX_FILES) {
        throw refuse(`takes the list past its limit of ${MAX_MEGABYTES} MB and ${MAX_FILES} files. Leave some out.`);
      }
      files.set(path, readFileSync(real));
    }
  };
  for (const [index, path] of paths.entries()) read(path, index, []);
  return [...files].map(([path, bytes]) => ({ path, bytes }));
}
