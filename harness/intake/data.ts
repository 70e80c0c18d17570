import { posix } from 'node:path';
import type { SubmittedFile } from './files.js';
import { kindOf } from './kind.js';
import { type Layout, layered, RESOURCES, seenFrom, TESTS_AND_PRODUCTS } from './project.js';

/** Every scenario gets a copy of its own. */
const MAX_MEGABYTES = 16;
const MOST_NAMED = 5;

export interface Data {
  /** By their paths in the working folder. */
  files: SubmittedFile[];
  /** Names the files that are past the limit. */
  note?: string;
  /** It names no file, so that a TA gets one question for all whom it concerns. */
  caveat?: string;
}

/** What the program may read. A student may have started it in any of three places. */
export function dataOf(submitted: SubmittedFile[], { home, root }: Layout): Data {
  const readable = submitted.filter(({ bytes }) => kindOf(bytes) !== 'a compiled program');
  const isProduct = ({ path }: SubmittedFile) => Number(TESTS_AND_PRODUCTS.test(path) || path.endsWith('.jar'));
  const places = [home, root, posix.join(root, RESOURCES)];
  const wanted = layered(...places.map((folder) => seenFrom(folder, readable))).toSorted(
    (a, b) => isProduct(a) - isProduct(b) || a.bytes.length - b.bytes.length,
  );

  const files: SubmittedFile[] = [];
  const leftOut: string[] = [];
  let room = MAX_MEGABYTES * 1024 * 1024;
  for (const file of wanted) {
    if (file.bytes.length > room) {
      leftOut.push(file.path);
    } else {
      files.push(file);
      room -= file.bytes.length;
    }
  }
  if (leftOut.length === 0) return { files };
  const more = leftOut.length > MOST_NAMED ? ` and ${leftOut.length - MOST_NAMED} more` : '';
  const names = leftOut.slice(0, MOST_NAMED).join(', ') + more;
  return {
    files,
    note: `Left out of the program’s folder, since the limit for data files is ${MAX_MEGABYTES} MB in all: ${names}.`,
    caveat: `The submission’s data files are past the limit of ${MAX_MEGABYTES} MB, so the program did not get them all.`,
  };
}
