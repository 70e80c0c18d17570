import { distance } from 'fastest-levenshtein';
import { functionsIn } from '../intake/functions.js';
import { isTypo } from '../text/words.js';
import { includesOf, isSameFile } from './c-source.js';
import type { Job } from './language.js';

const ISO_C_HEADERS = `assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign
  stdarg stdbool stddef stdint stdio stdlib string time wchar wctype`
  .split(/\s+/)
  .map((name) => `${name}.h`);

/** A word that is no keyword of a statement, and so is a type when a name follows it. */
const TYPE = String.raw`\b(?!(?:return|else|do|case|goto|new|delete|throw|sizeof|co_\w+)\b)[A-Za-z_]\w*`;
const SHORTEST_WITH_SLIP = 5;
const FIRST_CALLS = ['printf', 'scanf', 'getchar', 'putchar'];

/** The headers of an operating system or a library that the program includes. They may declare any name at all. */
export function foreignHeaders({ main, companions, files }: Job): string[] {
  const isHandedIn = (name: string) => files.some(({ path }) => isSameFile(name, path));
  // The headers of C++ itself have no ending.
  const isStandard = (name: string) => /^(\w+|bits\/stdc\+\+\.h)$/.test(name) || ISO_C_HEADERS.includes(name);
  return [main, ...companions].flatMap(includesOf).filter((name) => !isStandard(name) && !isHandedIn(name));
}

/** The sources declare this name themselves, whether or not in the right place. */
export function isDeclaredBy({ code }: Job, name: string): boolean {
  // "a * b" is a product, so only a type at the start of a statement may have a star.
  const plain = String.raw`${TYPE}[ \t]+`;
  const pointer = String.raw`(?:^|[;{}])[ \t]*(?:${TYPE}[ \t]+)*${TYPE}(?:<[^;\n]*>[ \t]*[*&]*|[ \t]*[*&]+)[ \t]*`;
  const declaration = String.raw`(?:${plain}|${pointer})(?:(?!std::)\w+::)?${name}\s*[(=;,[){]`;
  return new RegExp(String.raw`${declaration}|#[ \t]*define[ \t]+${name}\b`, 'm').test(code);
}

/** It differs only by its letter case, or by one letter, from a name that the program declares. */
export function isSlipForOwnName(job: Job, name: string): boolean {
  const isNear = (word: string) =>
    word !== name && distance(word.toLowerCase(), name.toLowerCase()) <= (name.length < SHORTEST_WITH_SLIP ? 0 : 1);
  return [...new Set(job.code.match(/\b[A-Za-z_]\w*/g))].some((word) => isNear(word) && isDeclaredBy(job, word));
}

/** A letter that is added may make another library's function, as in `cprintf`, so such a name is no slip. */
export const isSlipForFirstCall = (name: string): boolean =>
  FIRST_CALLS.some((meant) => name.length <= meant.length && isTypo(name, meant));

/** C leaves such a function out of a program that is built without optimisation. */
export const isInline = ({ main, companions }: Job, name: string): boolean =>
  [main, ...companions].flatMap(functionsIn).some((one) => one.name === name && /\binline\b/.test(one.head));

/**
 * A standard header, on some machine, could have declared this name. Those hold functions, types and templates in
 * small letters, macros in capitals with an underscore, and names that start with an underscore.
 */
export function couldBeStandard({ code }: Job, name: string): boolean {
  if (name.startsWith('_')) return true;
  if (/[A-Z]/.test(name)) return /^[A-Z\d]+_[A-Z\d_]+$/.test(name);
  return new RegExp(String.raw`\b${name}(?:\s*\(|::|\s*<[\w\s:,*<>]*>|[ \t]+[A-Za-z_])`).test(code) || /_t$/.test(name);
}
