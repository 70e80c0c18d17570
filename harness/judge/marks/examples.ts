// The game that the rules of marks use in their examples. The player copies a board of four letters, and the program
// marks the cells that were copied wrongly.
import { rubricOf } from '../board/examples.js';
import type { Example } from '../rule.js';

export const BOARD = 'p q\nr s\n';
const LETTERS = 'pqrs';
const COPIES = ['zqrs', 'pzrs', 'pqzs', 'pqrz', 'zzzz'];

const READERS = {
  board: {
    kind: 'grid',
    rows: [2, 2],
    symbols: LETTERS,
    names: ['1', '2', '3', '4'],
    labels: ['T', 'U'],
    header: 'VW',
  },
  wrong: { kind: 'marks', clear: '-' },
};

/** What is shown after a copy, given whether each cell is wrong. */
type Answer = (wrong: boolean[]) => string;

/** Two rows of two, as in "! -" over "- -". */
export const asGrid =
  (marked: string, clear: string): Answer =>
  (wrong) => {
    const signs = wrong.map((isWrong) => (isWrong ? marked : clear));
    return `${signs.slice(0, 2).join(' ')}\n${signs.slice(2).join(' ')}\n`;
  };

/** A line such as "Wrong: 1, 3", given what each cell is called. */
export const asList =
  (names: string[]): Answer =>
  (wrong) =>
    `Wrong: ${names.filter((_, cell) => wrong[cell]).join(', ')}\n`;

export const AS_GOLDEN = asGrid('!', '-');

function runOf(answer: Answer): string {
  const turns = COPIES.map((copy) => `⟦${copy}⟧\n${answer([...copy].map((letter, at) => letter !== LETTERS[at]))}`);
  return [BOARD, ...turns].map((shown) => `${shown}Your copy: `).join('');
}

export const answering = (program: Answer, golden = AS_GOLDEN): Omit<Example, 'verdict'> => ({
  goldens: [runOf(golden)],
  program: [runOf(program)],
  rubric: rubricOf({ kind: 'same', reader: 'wrong' }, READERS),
});
