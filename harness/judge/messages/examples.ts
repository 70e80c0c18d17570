// What the examples of the rules about messages are made of.
import { oneCheck } from '../flow/examples.js';
import type { Example } from '../rule.js';

type Changes = NonNullable<Example['changes']>;

/** Makes examples from runs of two lines each: one that gets no message, and one that `check` looks at. */
function examplesOf(rubric: Record<string, unknown>, runs: { first?: string; typed: string; answer: string }[]) {
  const goldens = runs.map(({ first = '2', typed, answer }) => `Booking: ⟦${first}⟧\nBooking: ⟦${typed}⟧\n${answer}`);
  const scenarios = runs.map(({ first = '2', typed }) => ({ steps: [first, { type: typed, check: 'check' }] }));
  return (verdict: Example['verdict'], ...changes: Changes): Example => ({
    goldens,
    scenarios,
    changes,
    rubric: { ...rubric, ordinary: [] },
    verdict,
  });
}

const goesOn = (message: string) => `${message}\nBooking: ⟦\n`;

export const UNKNOWN_ROW = 'The row is unknown.';
export const FULL_ROW = 'The row is full.';
export const TAKEN_SEAT = 'The seat is taken.';

const ERRORS = [
  { typed: '99', answer: goesOn(UNKNOWN_ROW) },
  { typed: '11', answer: goesOn(FULL_ROW) },
  { typed: '12', answer: goesOn(TAKEN_SEAT) },
];

const ERROR_READER = {
  kind: 'message',
  classes: {
    'the row is unknown': [{ has: [['row'], ['unknown']] }],
    'the row is full': [{ has: [['row'], ['full']] }],
    'the seat is taken': [{ has: [['seat'], ['taken']] }],
  },
  vague: ['error', 'try', 'again'],
};

export const refusalExample = examplesOf(oneCheck({ kind: 'refuses' }), ERRORS);

export const errorExample = examplesOf(oneCheck({ kind: 'same', reader: 'error' }, { error: ERROR_READER }), ERRORS);

export const HELP = 'Type a row and a seat.';
export const LIST = 'Nothing is booked.';

export const commandExample = examplesOf(oneCheck({ kind: 'says', unlike: 'other-input' }), [
  { typed: 'help', answer: goesOn(HELP) },
  { typed: 'list', answer: goesOn(LIST) },
]);

export const BOOKED = 'Your seat is booked.';
export const SOLD_OUT = 'We are sold out.';

/** The same command has two outcomes, and another command has a third. */
export const outcomeExample = examplesOf(oneCheck({ kind: 'says', unlike: 'other-outcome' }), [
  { first: '2', typed: 'pay', answer: `${BOOKED}\n` },
  { first: '3', typed: 'pay', answer: `${SOLD_OUT}\n` },
  { first: '3', typed: 'list', answer: `${LIST}\n` },
]);
