// New values for a number, each of the size and the decimals that it had.
import type { Chance } from '../chance.js';
import { decimalsIn, type Edits, spelt, withEdits } from '../fields.js';
import type { Plan } from '../plan.js';
import type { Quantity, Seed } from '../seed.js';
import type { SourceHints } from '../source-hints.js';

/** A constant suits a number if neither is more than this many times the other. */
const LIKE_SIZE = 2.5;
const FEWEST_OF_A_SORTED_LIST = 3;

export type Values = Map<Quantity, number>;

/** The least difference that its spelling can show. */
export const stepOf = ({ fields: [field] }: Quantity): number => 10 ** -decimalsIn(field?.text ?? '');

export function anyBetween(least: number, most: number, quantity: Quantity, chance: Chance): number {
  const step = stepOf(quantity);
  return chance.between(Math.ceil(least / step), Math.floor(most / step)) * step;
}

/** It keeps its sign, and grows by no digit. A year moves by a century or so, and a month by two. */
export function nearby(quantity: Quantity, chance: Chance): number {
  const size = Math.abs(quantity.value);
  if (size === 0) return 0;
  const step = stepOf(quantity);
  const reach = Math.max(step, Math.min(size / 2, 3 * Math.sqrt(size)));
  const most = Math.min(size + reach, withMoreDigits(size) - step);
  return Math.sign(quantity.value) * anyBetween(Math.max(step, size - reach), most, quantity, chance);
}

export const withMoreDigits = (size: number): number => 10 ** `${Math.floor(size)}`.length;

export const smaller = (quantity: Quantity, chance: Chance): number =>
  chance.maybe(0.25) && quantity.value <= 20
    ? Math.min(1, quantity.value)
    : anyBetween(quantity.value / (quantity.value > 999 ? 1.2 : 10), quantity.value * 0.9, quantity, chance) ||
      stepOf(quantity);

export const larger = (quantity: Quantity, chance: Chance): number =>
  anyBetween(quantity.value, Math.max(quantity.value * 2, 2), quantity, chance);

/** The source's constants of about its size, and the multiples near it of what the source divides by. */
export function constantsFor({ value }: Quantity, { numbers, divisors }: SourceHints): number[] {
  const isAlike = (number: number) => number * LIKE_SIZE >= value && number <= Math.max(value, 1) * LIKE_SIZE;
  const multiples = divisors
    .filter((divisor) => divisor < value * LIKE_SIZE)
    .flatMap((divisor) => [-1, 0, 1].map((more) => (Math.round(value / divisor) + more) * divisor));
  const nearMultiples = multiples.filter(
    (multiple) => isAlike(multiple) && (value < 1000 || Math.abs(multiple - value) < value / 8),
  );
  return [...new Set([...numbers.filter(isAlike), ...nearMultiples])]
    .filter((number) => number > 0)
    .sort((a, b) => a - b);
}

export function withValues(seed: Seed, values: Values): Plan {
  const edits: Edits = new Map();
  for (const [{ fields }, value] of values) for (const field of fields) edits.set(field, spelt(value, field));
  return withEdits(seed, edits);
}

export const settingsOf = ({ quantities }: Seed): Quantity[] => quantities.filter(({ isSetting }) => isSetting);

export const mainNumbersOf = ({ quantities }: Seed): Quantity[] => quantities.filter(({ isSetting }) => !isSetting);

function isSorted(quantities: Quantity[]): boolean {
  const steps = quantities.slice(1).map(({ value }, at) => Math.sign(value - (quantities[at]?.value ?? 0)));
  return new Set(steps).size === 1;
}

/** The plan, if it makes no new tie and keeps every order that may be a rule of the handout. Those are asked apart. */
export function tidily(seed: Seed, values: Values): Plan | undefined {
  const now = (quantity: Quantity) => values.get(quantity) ?? quantity.value;
  const everyPair = (group: Quantity[], holds: (a: Quantity, b: Quantity) => boolean) =>
    group.every((a, at) => group.slice(at + 1).every((b) => holds(a, b)));
  const keepsOrder = (a: Quantity, b: Quantity) => Math.sign(now(a) - now(b)) === Math.sign(a.value - b.value);
  const makesNoTie = (a: Quantity, b: Quantity) => a.value === b.value || now(a) !== now(b);

  const settings = settingsOf(seed);
  const main = mainNumbersOf(seed);
  const isTidy =
    (!isSorted(settings) || everyPair(settings, keepsOrder)) &&
    (main.length < FEWEST_OF_A_SORTED_LIST || !isSorted(main) || everyPair(main, keepsOrder)) &&
    (seed.loop !== undefined || everyPair(seed.quantities, makesNoTie));
  return isTidy && values.size > 0 ? withValues(seed, values) : undefined;
}
