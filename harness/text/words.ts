import { closest, distance } from 'fastest-levenshtein';
import { memoized } from '../support/memo.js';

/** Lower case, with no punctuation. "isn't" is one word, and so is "W I N N E R". */
export const wordsOf = (text: string): string[] => [...sharedWordsOf(text)];

const sharedWordsOf = memoized(
  (text): string[] =>
    text
      .toLowerCase()
      .replace(/(?<=\p{L})['’\ufffd](?=\p{L})/gu, '')
      .replace(/\b(?:[a-z] {1,3}){5,}[a-z]\b/g, (spaced) => spaced.replace(/(?<! ) (?! )/g, ''))
      .match(/[\p{L}\p{N}]+/gu) ?? [],
);

/** One letter wrong, missing, added, or swapped with its neighbour. */
export function isTypo(word: string, meant: string): boolean {
  if (Math.abs(word.length - meant.length) > 1 || /\d/.test(word + meant)) return false;
  if (distance(word, meant) === 1) return true;
  const at = [...word].findIndex((letter, index) => letter !== meant[index]);
  return at >= 0 && word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2) === meant;
}

/** Where `phrase` starts in `words`, or -1. */
export const findPhrase = (words: string[], phrase: string[], same: (word: string, meant: string) => boolean): number =>
  words.findIndex((_, start) => phrase.every((meant, offset) => same(words[start + offset] ?? '', meant)));

/** A sentence for an error message: the nearest choice if one is near, and otherwise all of them. */
export function suggest(given: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'There is none to choose from.';
  const nearest = closest(given, choices);
  if (distance(given.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, given.length / 3)) {
    return `Did you mean "${nearest}"?`;
  }
  return `Choose from: ${choices.join(', ')}.`;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

let collator: Intl.Collator | undefined;

/** An order that is the same in every locale, with 2 before 10. */
export function compareNames(a: string, b: string): number {
  // The first collator takes 10 ms to make, and many commands need none.
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/** A line's words, with numbers, single letters and an echo of what was typed all masked alike. */
export function signature(line: string, typed = ''): string {
  const echoes = sharedWordsOf(typed).filter((word) => word.length > 1 && sharedWordsOf(line).includes(word));
  return echoes.length > 0 ? masked(line, echoes) : plainSignature(line);
}

const plainSignature = memoized((line) => masked(line, []));

function masked(line: string, echoes: string[]): string {
  return sharedWordsOf(line)
    .map((word) => (word.length === 1 || /\d/.test(word) || echoes.includes(word) ? '_' : word))
    .filter((word, at, words) => word !== '_' || words[at - 1] !== '_')
    .join(' ');
}
