import type { Assignment } from '../../assignment/assignment.js';
import type { Evidence } from '../../result.js';
import type { Moment } from '../moments.js';
import { drawGrid, inRows } from '../read/grid.js';
import type { GridSpec } from '../read/layouts.js';
import type { Reading } from '../read/reading.js';

/** How one try of one check went. A check that has nothing to say at a moment returns nothing. */
export interface Outcome extends Partial<Omit<Evidence, 'scenario' | 'typed'>> {
  verdict: 'passed' | 'failed' | 'unsure';
  /** For checks that can be partly right: how much was, from 0 to 1. */
  credit?: number;
  /** It counts only if the check has no other try. */
  weak?: boolean;
}

/** Some checks compare a program with itself, so each can see all of its moments. */
export interface Context {
  assignment: Assignment;
  goldens: Reading;
  moments: Moment[];
}

export const PASSED: Outcome = { verdict: 'passed' };

export const failed = (reason: string, more: Partial<Outcome> = {}): Outcome => ({
  verdict: 'failed',
  reason,
  ...more,
});

export const unsure = (reason: string, more: Partial<Outcome> = {}): Outcome => ({
  verdict: 'unsure',
  reason,
  ...more,
});

/** Why the program did not ask again, if it did not. */
export function whyNotAsking({ actual }: Moment): string | undefined {
  if (actual.next === 'asks') return undefined;
  return actual.cause ? `The program ${actual.cause}.` : 'The program ended, and should have asked for more input.';
}

export const messages = ({ golden, actual }: Moment): Partial<Outcome> => ({
  expected: golden.said,
  actual: actual.said,
});

export function sideBySide(spec: GridSpec, expected: string[], actual: string[], differs: boolean[]): Partial<Outcome> {
  const names = spec.names.map((name, at) => (differs[at] ? name : ''));
  return {
    expected: drawGrid(expected, spec),
    actual: drawGrid(actual, spec),
    differences: inRows(names, spec).map((row) => row.filter(Boolean).join(', ')),
  };
}

/** Works a value out once for a program, however many tries ask for it. */
export function perProgram<Key, Value>(
  work: (context: Context, key: Key) => Value,
): (context: Context, key: Key) => Value {
  const cache = new WeakMap<Context, Map<Key, Value>>();
  return (context, key) => {
    const known = cache.get(context) ?? new Map<Key, Value>();
    cache.set(context, known);
    if (!known.has(key)) known.set(key, work(context, key));
    return known.get(key) as Value;
  };
}
