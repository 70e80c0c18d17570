// The game that the board's rules use in their examples. Its board has two rows of three, and a move fills one cell.
import type { Example } from '../rule.js';

const MOVES = ['1', '5', '3'];

/** The cells at the opening and after each move, in reading order. */
export const LAMPS = ['......', '*.....', '*...*.', '*.*.*.'];
/** The same with a letter, which is an answer and no matter of drawing. */
export const CROSSES = LAMPS.map((cells) => cells.replaceAll('*', 'x'));

export const rowsOf = (cells: string, gap = ' '): string[] =>
  [cells.slice(0, 3), cells.slice(3)].map((row) => [...row].join(gap));

/** As the golden draws it: the header "1 2 3", and then rows such as "A * . .". */
export function drawn(cells: string): string {
  const [top, bottom] = rowsOf(cells);
  return `  1 2 3\nA ${top}\nB ${bottom}\n`;
}

/** One run, from what is shown at the opening and after each typed line. After the last, the program waits. */
export const runOf = (turns: string[], typed = MOVES): string =>
  turns.map((shown, at) => `${shown}Cell: ${at < typed.length ? `⟦${typed[at]}⟧\n` : '⟦'}`).join('');

const GRID = {
  kind: 'grid',
  rows: [3, 3],
  symbols: '.*x',
  names: ['1', '2', '3', '4', '5', '6'],
  labels: ['A', 'B'],
  header: '123',
};

/** A rubric with these readers and one check, which every step names. */
export const rubricOf = (check: object, readers: object = { board: GRID }): Example['rubric'] => ({
  readers,
  stages: [{ id: 'all', title: 'All', points: 10, checks: [{ id: 'answers', title: 'Board', points: 10, ...check }] }],
});

const MOVE_CHECK = { kind: 'change', cells: 'all' };

/** The golden shows the `boards`, and the program shows its own `turns`. */
export const game = (turns: string[], boards = LAMPS, check: object = MOVE_CHECK): Omit<Example, 'verdict'> => ({
  goldens: [runOf(boards.map(drawn))],
  program: [runOf(turns)],
  rubric: rubricOf(check),
});

/** A program that plays as the golden does, and draws each board in its own way. */
export const drawnAs = (draw: (cells: string, turn: number) => string, check?: object): Omit<Example, 'verdict'> =>
  game(LAMPS.map(draw), LAMPS, check);

/** A program that plays as the golden does, but for what it shows after the last move. */
export const endingWith = (shown: string): Omit<Example, 'verdict'> => game([...LAMPS.slice(0, -1).map(drawn), shown]);

/** The second line is no move, and is refused. The program shows the `turns` after it, and after the move that follows. */
export function refusing(turns: string[]): Omit<Example, 'verdict'> {
  const start = ['......', '*.....'].map(drawn);
  const typed = ['1', '9', '5'];
  const plain = runOf([drawn('......'), drawn('....*.')], ['5']);
  const steps = typed.map((type) => ({ type, check: type === '9' ? ['answers'] : [] }));
  return {
    goldens: [runOf([...start, 'There is no such cell.\n', drawn('*...*.')], typed), plain],
    program: [runOf([...start, ...turns], typed), plain],
    rubric: rubricOf({ kind: 'refuses' }),
    scenarios: [{ steps }, { steps: [{ type: '5', check: [] }] }],
  };
}
