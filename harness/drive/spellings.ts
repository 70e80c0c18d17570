import { posix } from 'node:path';
import { uniqueBy } from '../support/lists.js';

/** Another name for a file or a folder, and the way from that name's folder to it. */
export interface Spelling {
  path: string;
  target: string;
}

const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Windows and macOS open a file by its name in any letter case, and Windows with \ for / too. These are the other
 * ways in which the strings of a source spell the `paths` in a program's folder.
 */
export function spellingsIn(source: string, paths: string[]): Spelling[] {
  const found = (pattern: string) => source.match(new RegExp(`(?<=["'\`/])${pattern}(?=["'\`/])`, 'gi')) ?? [];
  const spellings = paths.flatMap((path) => {
    const names = path.split('/');
    const inAnyCase = names.flatMap((name, depth) =>
      found(literally(name)).map((spelt) => ({ path: posix.join(...names.slice(0, depth), spelt), target: name })),
    );
    const withBackslashes = found(`(?:\\.\\\\+)?${names.map(literally).join('\\\\+')}`).map((spelt) => ({
      path: spelt.replace(/\\+/g, '\\'),
      target: path,
    }));
    return [...inAnyCase, ...withBackslashes];
  });
  const isTaken = ({ path }: Spelling) => paths.some((other) => `${other}/`.startsWith(`${path}/`));
  return uniqueBy(spellings, ({ path }) => path).filter((spelling) => !isTaken(spelling));
}
