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
