// What the examples of the scoring rules are made of.

/** A program that doubles each number. */
export const doubling = (...numbers: number[]): string =>
  `${numbers.map((number) => `Number: ⟦${number}⟧\nTwice that is ${number * 2}.\n`).join('')}Number: ⟦\n`;

export const DOUBLING = [doubling(3, 14), doubling(25), doubling(61)];

/** For `changes`: it is wrong for 14 alone. */
export const WRONG_ONCE: [string, string][] = [['28', '29']];

type Keys = Record<string, unknown>;

const titled = ({ id, ...keys }: Keys): Keys => ({ id, title: id, ...keys });

export const stage = (id: string, checks: (Keys & { points: number })[], keys: Keys = {}) => ({
  ...titled({ id, ...keys }),
  points: checks.reduce((total, { points }) => total + points, 0),
  checks: checks.map(titled),
});

export const rubric = (ordinary: string[], ...stages: { points: number }[]): Keys => ({
  ordinary,
  stages,
  points: stages.reduce((total, { points }) => total + points, 0),
});

export const ANSWERS = { id: 'answers', points: 6, kind: 'text' };
export const ASKS = { id: 'asks', points: 2, kind: 'flow', want: 'asks' };

/** A game in which each typed number puts an x into that cell. */
export function crosses(...moves: number[]): string {
  const board = (count: number) => {
    const cells = Array.from({ length: 9 }, (_, at) => (moves.slice(0, count).includes(at + 1) ? 'x' : '.'));
    return [0, 3, 6].map((first) => `${cells.slice(first, first + 3).join(' ')}\n`).join('');
  };
  return `${board(0)}${moves.map((move, at) => `Move: ⟦${move}⟧\n${board(at + 1)}`).join('')}Move: ⟦\n`;
}

export const CROSSES = [crosses(1, 5, 9), crosses(2, 6), crosses(4, 3)];

export const MOVES = { id: 'moves', points: 6, kind: 'change', cells: 'all' };

export const WITH_BOARD = {
  readers: { board: { kind: 'grid', rows: [3, 3, 3], symbols: '.x', names: [...'123456789'] } },
};
