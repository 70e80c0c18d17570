/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** The value with the highest score. Of several, the first. */
export function maxBy<T>(values: Iterable<T>, scoreOf: (value: T) => number): T | undefined {
  let best: { value: T; score: number } | undefined;
  for (const value of values) {
    const score = scoreOf(value);
    if (!best || score > best.score) best = { value, score };
  }
  return best?.value;
}

export const commonest = <T>(values: T[]): T | undefined =>
  maxBy(groupBy(values, (value) => value).values(), (group) => group.length)?.[0];

/** The first value of each key. */
export const uniqueBy = <T>(values: T[], keyOf: (value: T) => unknown): T[] =>
  [...groupBy(values, keyOf).values()].map(([first]) => first);

export const countDistinct = (values: unknown[]): number => new Set(values).size;

export const sameItems = <T>(a: T[], b: T[]): boolean => a.length === b.length && a.every((item, at) => item === b[at]);

/** The share of the values that hold, from 0 to 1. Of no values it is 0. */
export const shareOf = <T>(values: T[], holds: (value: T, at: number) => unknown): number =>
  values.filter(holds).length / Math.max(1, values.length);

/** More is better, and true is better than false. */
type Measure<T> = (value: T) => number | boolean;

/** The best value by the first measure. Each later measure settles only a tie, and of equals the first is taken. */
export function bestBy<T>(values: T[], measures: Measure<T>[]): T | undefined {
  function isBetter(value: T, other: T): boolean {
    for (const measure of measures) {
      const lead = Number(measure(value)) - Number(measure(other));
      if (lead !== 0) return lead > 0;
    }
    return false;
  }
  return values.length > 0 ? values.reduce((best, value) => (isBetter(value, best) ? value : best)) : undefined;
}
