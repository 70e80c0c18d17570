import { distance } from 'fastest-levenshtein';
import { faultOf, type Transcript } from '../model/transcript.js';
import { USUAL_HEADERS } from './c-source.js';

/** How each compiler says that a file or a library is not there. */
const NOT_FOUND_IN_BUILD = [
  /error: (.{1,200}): No such file/,
  /error: '(.{1,200})' file not found/,
  // "system.out" and "java.utils" are slips, and no libraries.
  /error: package (?!java\.)(\S+) does not exist\r?\n[ \t]*import\b/,
  /error: Could not resolve "(.{1,200})"/,
];

const NOT_FOUND_IN_PLAY = [
  /No module named '(.+?)'/,
  /Cannot find (?:module|package) '(.+?)'/,
  /no such file or directory(?::|, open) '(.+?)'/i,
  /FileNotFoundException: (.+?) \(/,
  /NoSuchFileException: ([^)]+)/,
];

const firstMatch = (patterns: RegExp[], text: string) => patterns.map((one) => one.exec(text)?.[1]).find(Boolean);

/** The file or library that a build failed for. A near miss of a standard header, such as <studio.h>, is a slip. */
export function lackingInBuild(output: string): string | undefined {
  const name = firstMatch(NOT_FOUND_IN_BUILD, output);
  if (!name || !output.includes(`<${name}>`)) return name;
  const letters = (word: string) => [...word].sort().join('');
  const isSlip = (meant: string) =>
    meant === `${name}.h` || (name.length > 5 && distance(name, meant) === 1) || letters(name) === letters(meant);
  return !USUAL_HEADERS.includes(name) && USUAL_HEADERS.some(isSlip) ? undefined : name;
}

/** The file or module that a program crashed for. */
export const lackingInPlay = (transcripts: Transcript[]): string | undefined =>
  firstMatch(NOT_FOUND_IN_PLAY, transcripts.map(faultOf).join('\n'));
