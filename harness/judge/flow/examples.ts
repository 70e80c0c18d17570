// What the examples of the rules about asking and ending are made of.

/** A rubric of one check, which every plain step names. */
export const oneCheck = (check: Record<string, unknown>, readers: Record<string, unknown> = {}) => ({
  readers,
  ordinary: ['check'],
  stages: [
    {
      id: 'all',
      title: 'All',
      points: 10,
      behaviour: false,
      checks: [{ id: 'check', title: 'Check', points: 10, ...check }],
    },
  ],
});

export const wanting = (want: string, at = 'steps') => oneCheck({ kind: 'flow', want, at });

export const wantingOfGame = (want: string) =>
  oneCheck(
    { kind: 'flow', want },
    { board: { kind: 'grid', rows: [3, 3, 3], symbols: '.x', names: [...'123456789'] } },
  );

export const SQUARES_ONCE = 'Your number: ⟦3⟧\nSquared: 9\n';
export const SQUARES_ON = `${SQUARES_ONCE}Your number: ⟦\n`;

export const EMPTY_BOARD = '. . .\n. . .\n. . .\n';
export const ONE_CROSS = 'x . .\n. . .\n. . .\n';
export const TWO_CROSSES = 'x . .\n. x .\n. . .\n';
export const FIRST_MOVE = `${EMPTY_BOARD}Your next move: ⟦1⟧\n${ONE_CROSS}`;
export const TWO_MOVES = `${FIRST_MOVE}Your next move: ⟦5⟧\n${TWO_CROSSES}Your next move: ⟦\n`;
