// The game that the rules of marks use in their examples. The first line fills an empty board with four letters. The
// player then copies them, and the program marks the cells that were copied wrongly.
import { rubricOf } from '../board/examples.js';
import type { Example } from '../rule.js';

export const BOARD = 'p q\nr s\n';
const EMPTY_BOARD = '. .\n. .\n';
export const LETTERS = 'pqrs';
export const NAMES = ['1', '2', '3', '4'];
const PROMPT = 'Your copy: ';
const FILL = 'fill';
const COPIES = ['zqrs', 'pzrs', 'pqzs', 'pqrz', 'zzzz'];

const READERS = {
  board: {
    kind: 'grid',
    rows: [2, 2],
    symbols: `.${LETTERS}`,
    names: NAMES,
    labels: ['T', 'U'],
    header: 'VW',
  },
  wrong: { kind: 'marks', clear: '-' },
};

/** What is shown after a copy, given whether each cell is wrong. */
type Answer = (wrong: boolean[]) => string;

/** A heading and two rows of two, given how each cell is drawn. */
export const asGridOf =
  (draw: (isWrong: boolean, cell: number) => string): Answer =>
  (wrong) => {
    const signs = wrong.map(draw);
    return `Result:\n${signs.slice(0, 2).join(' ')}\n${signs.slice(2).join(' ')}\n`;
  };

/** As in "! -" over "- -". */
export const asGrid = (marked: string, clear: string): Answer => asGridOf((isWrong) => (isWrong ? marked : clear));

/** A line such as "Wrong: 1, 3", given what each cell is called. */
export const asList =
  (names: string[]): Answer =>
  (wrong) =>
    `Wrong: ${names.filter((_, cell) => wrong[cell]).join(', ')}\n`;

export const AS_GOLDEN = asGrid('!', '-');

function runOf(answer: Answer): string {
  const turns = COPIES.map((copy) => `⟦${copy}⟧\n${answer([...copy].map((letter, at) => letter !== LETTERS[at]))}`);
  const shown = [EMPTY_BOARD, `⟦${FILL}⟧\n${BOARD}`, ...turns];
  return `${shown.join(PROMPT)}${PROMPT}⟦`;
}

export const answering = (program: Answer, golden = AS_GOLDEN): Omit<Example, 'verdict'> => ({
  goldens: [runOf(golden)],
  program: [runOf(program)],
  rubric: rubricOf({ kind: 'same', reader: 'wrong' }, READERS),
  scenarios: [{ steps: [{ type: FILL, check: [] }, ...COPIES] }],
});
