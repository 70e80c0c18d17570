import type { Comparison } from '../../../assignment/schema.js';
import { matchesWithWildcards } from '../../../text/wildcards.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';

const WORD = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\p{L}\p{M}]+|\S/giu;
const WORDS_QUOTED = 8;

interface Word {
  text: string;
  line: number;
}

/**
 * Compares a turn that is too long to be read for its meaning, word by word. Where the difference may lie only in the
 * program's own wording or rounding, a TA decides.
 */
export function compareBulk(expected: string[], printed: string[], comparison: Comparison): Outcome {
  const { exact = [], tolerance = 0, order } = comparison;
  const fitted = printed.map((line, at) => {
    const pattern = expected[at] ?? '';
    return matchesWithWildcards(pattern.trimEnd(), line.trimEnd()) ? pattern : line;
  });
  const inOrder = (lines: string[]) => (order === 'any' ? lines.toSorted() : lines);
  const wordsOf = (lines: string[]): Word[] =>
    inOrder(lines.map((line) => (exact.includes('case') ? line : line.toLowerCase()))).flatMap((text, line) =>
      (exact.includes('spacing') ? [text.trimEnd()] : (text.match(WORD) ?? [])).map((word) => ({ text: word, line })),
    );
  const due = wordsOf(expected);
  const given = wordsOf(fitted);
  const isSame = (a: string, b: string) =>
    a === b || (!(exact.includes('decimals') && decimalsOf(a) !== decimalsOf(b)) && isWithin(tolerance, a, b));
  const differs = due.findIndex(({ text }, at) => !isSame(text, given[at]?.text ?? ''));
  if (differs < 0 && given.length === due.length) return PASSED;

  const at = differs < 0 ? due.length : differs;
  const quote = (words: Word[]) => {
    const near = words.slice(Math.max(0, at - WORDS_QUOTED / 2), at + WORDS_QUOTED / 2).map(({ text }) => text);
    return near.length > 0 ? [near.join(' ').slice(0, 200)] : [];
  };
  const named = (word?: Word) => (word ? `"${word.text.slice(0, 60)}"` : 'no more');
  const line = ((given[at] ?? given.at(-1))?.line ?? 0) + 1;
  const reason = `At line ${line} of this long answer, the program should have ${named(due[at])}, and has ${named(given[at])}.`;
  const seen = { expected: quote(due), actual: quote(given) };
  return !exact.includes('spacing') && mayBeOwnWay(due, given, isSame)
    ? unsure('long-answer-differs', `${reason} That may only be its way of writing it.`, seen)
    : failed('long-answer-differs', reason, seen);
}

/** It has words of its own or lacks some kind of the golden's, or else all its numbers are right once rounded. */
function mayBeOwnWay(due: Word[], given: Word[], isSame: (a: string, b: string) => boolean): boolean {
  const numbersOf = (words: Word[]) => words.map(({ text }) => text).filter(isNumber);
  const wordingOf = (words: Word[]) => new Set(words.map(({ text }) => text).filter((text) => !isNumber(text)));
  const dueNumbers = numbersOf(due);
  const givenNumbers = numbersOf(given);
  const dueWording = wordingOf(due);
  const givenWording = wordingOf(given);
  const isRounded = (a: string, b: string) => {
    const decimals = Math.min(decimalsOf(a), decimalsOf(b));
    return decimals > 0 && decimalsOf(a) !== decimalsOf(b) && isWithin(10 ** -decimals / 2, a, b);
  };
  // Its own wording may hold numbers too, such as a running count.
  let matched = 0;
  for (const number of givenNumbers) {
    const next = dueNumbers[matched];
    if (next !== undefined && (isSame(next, number) || isRounded(next, number))) matched++;
  }
  if (given.length === 0 || matched < dueNumbers.length) return false;
  const isReworded = dueWording.size !== givenWording.size || [...givenWording].some((word) => !dueWording.has(word));
  return isReworded || dueNumbers.some((number, at) => isRounded(number, givenNumbers[at] ?? ''));
}

const isNumber = (text: string): boolean => /^-?\d/.test(text) && Number.isFinite(Number(text));

const decimalsOf = (text: string): number => /\.(\d+)/.exec(text)?.[1]?.length ?? 0;

/** Whole numbers may have more digits than a float keeps. */
function isWithin(tolerance: number, a: string, b: string): boolean {
  if (!isNumber(a) || !isNumber(b)) return false;
  const areWhole = /^-?\d+$/.test(a) && /^-?\d+$/.test(b);
  const distance = areWhole ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b);
  return Math.abs(distance) <= tolerance * (1 + 1e-9);
}
