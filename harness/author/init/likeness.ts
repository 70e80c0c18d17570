import { distance } from 'fastest-levenshtein';
import { plainText } from './paste.js';

const MOST_CHANGED = 0.35;

/** A line without what pasting changes freely. */
export const keyOf = (line: string): string => plainText(line).toLowerCase().replace(/\s/g, '');

/** From 0 for lines that differ only in their numbers, to 1 for lines that share nothing. */
function unlikeness(a: string, b: string): number {
  const [first = '', second = ''] = [a, b].map((line) => keyOf(line).replace(/\d+/g, '#'));
  return distance(first, second) / Math.max(1, first.length, second.length);
}

export const isAlike = (a: string, b: string): boolean => unlikeness(a, b) <= MOST_CHANGED;

/**
 * Where `prompt` ends, if `line` starts with it or with something like it. With `anyWording`, it is known that
 * the line holds the prompt, and its closing symbol is enough.
 */
export function endOfPrompt(line: string, prompt: string, anyWording = false): number | undefined {
  const wanted = keyOf(prompt);
  if (keyOf(line).startsWith(wanted)) {
    let end = 0;
    for (let length = 0; length < wanted.length && end < line.length; ) length += keyOf(line.charAt(end++)).length;
    return end;
  }
  const cuts = (pattern: RegExp) => [...line.matchAll(pattern)].map(({ index }) => index + 1);
  const cost = (cut: number) => unlikeness(line.slice(0, cut), prompt);
  const best = (some: number[]) => some.toSorted((a, b) => cost(a) - cost(b))[0];
  const atSymbol = best(cuts(/[:?>=$](?![:?>=$]| ?\$)/g));
  if (atSymbol !== undefined && (anyWording || cost(atSymbol) <= MOST_CHANGED)) return atSymbol;
  const atWord = best(cuts(/\S(?=\s|$)/g));
  return atWord !== undefined && cost(atWord) <= MOST_CHANGED ? atWord : undefined;
}
