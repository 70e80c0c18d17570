// What the examples of the rules about tables are made of: a program that rates a count of guesses.
import { oneCheck } from '../flow/examples.js';
import type { Example } from '../rule.js';

export const RATINGS = '>3 Poor\n3 Fair\n2 Very Good\n1 Genius\n';

const rating = (count: number, name: string) =>
  `Count? ⟦${count}⟧\n${RATINGS}You took ${count} guesses.\nRating: ${name}\n`;

const GOLDENS = [rating(7, 'Poor'), rating(3, 'Fair'), rating(2, 'Very Good'), rating(1, 'Genius')];

const READERS = {
  table: { kind: 'table', keys: ['>3', '3', '2', '1'] },
  lookup: { kind: 'lookup', table: 'table' },
};

const exampleOf =
  (reader: keyof typeof READERS) =>
  (verdict: Example['verdict'], ...changes: NonNullable<Example['changes']>): Example => ({
    goldens: GOLDENS,
    changes,
    rubric: oneCheck({ kind: 'same', reader }, READERS),
    verdict,
  });

export const tableExample = exampleOf('table');
export const lookupExample = exampleOf('lookup');
