// C and Python round 10.125 down and Java rounds it up. The judge knows no formula, so it tries the simplest ones.
import { sum } from '../../../model/result.js';
import { decimalsOf, tokensOf } from '../../../text/tokens.js';
import type { Answer, Value } from '../facts.js';

const LATEST_NUMBERS = 12;

/** The number half way between the two, if they are neighbours in the golden's fixed decimals. */
export function halfBetween({ key, decimals }: Answer, shown: Value): number | undefined {
  if (!decimals || shown.kind !== 'number' || decimalsOf(shown.text) > decimals) return undefined;
  const steps = Math.abs(Number(key) - Number(shown.key)) * 10 ** decimals;
  return Math.abs(steps - 1) < 1e-6 ? (Number(key) + Number(shown.key)) / 2 : undefined;
}

/** Only such a half is one to a computer too, and only there does a language round it down. */
export const isExactInBinary = (half: number): boolean => Math.abs(half * 128 - Math.round(half * 128)) < 1e-6;

/** It is a typed number, a product, a quotient, a percentage or a mean of them. */
export function followsFrom(half: number, given: string[]): boolean {
  const typed = given
    .slice(-LATEST_NUMBERS)
    .flatMap((line) => tokensOf(line).flatMap(({ kind, key }) => (kind === 'number' ? Number(key) : [])));
  const numbers = typed.slice(-LATEST_NUMBERS);
  const ofTwo = numbers.flatMap((a, at) =>
    numbers
      .toSpliced(at, 1)
      .flatMap((b) => [a * b, a / b, (a * b) / 100, (100 * a) / b, a * (1 + b / 100), a * (1 - b / 100)]),
  );
  // A list may end in a number that only says so.
  const lists = [numbers, numbers.slice(0, -1)].flatMap((all) => all.map((_, from) => all.slice(from)));
  const means = lists.map((list) => sum(list) / list.length);
  return [...numbers, ...ofTwo, ...means].some((value) => Math.abs(value - half) < 1e-9);
}
