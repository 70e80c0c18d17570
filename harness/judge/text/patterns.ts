// Patterns for a check's `lines`, made from what is learned of the goldens.
import { fitsPattern } from '../../assignment/lines.js';
import { ANY_WORD } from '../../text/replies.js';
import type { GoldenLine } from './facts.js';

const SEVERAL_IN_A_ROW = /\[\.\.\](?:[\s,]*\[\.\.\])+/g;

/** The line with `[..]` for each of its values, and one for a whole list. */
export function patternOf({ line, answers }: GoldenLine): string {
  const masked = answers.reduceRight(
    (text, { at, text: value }) => text.slice(0, at) + ANY_WORD + text.slice(at + value.length),
    line,
  );
  return masked.trim().replace(/\s+/g, ' ').replace(SEVERAL_IN_A_ROW, ANY_WORD);
}

/** Without a word, a pattern would claim lines of any kind. */
export const hasWording = (pattern: string): boolean => /\p{L}{2}/u.test(pattern);

/** Patterns that keep what all these start or end with, the narrowest first. */
export function widerPatterns(patterns: string[]): string[] {
  const words = patterns.map((pattern) => pattern.split(' '));
  const [first = []] = words;
  const sharedFrom = (wordAt: (all: string[], at: number) => string | undefined) => {
    const differsAt = first.findIndex((_, at) => words.some((other) => wordAt(other, at) !== wordAt(first, at)));
    return differsAt < 0 ? first.length : differsAt;
  };
  const start = first.slice(
    0,
    sharedFrom((all, at) => all[at]),
  );
  const end = first.slice(first.length - sharedFrom((all, at) => all.at(-1 - at)));
  return [
    [...start, ANY_WORD, ...end],
    [...start, ANY_WORD],
    [ANY_WORD, ...end],
  ]
    .map((parts) => parts.join(' ').replace(SEVERAL_IN_A_ROW, ANY_WORD))
    .filter((wider) => hasWording(wider) && patterns.every((pattern) => fitsPattern(wider, pattern)));
}
