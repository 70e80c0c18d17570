/** One bit a hole, A first. The handout forbids arrays, so the reference does without them too. */
export type Board = number;

export interface Move {
  from: number;
  to: number;
}

export type Refusal = 'bad-source' | 'bad-destination' | 'empty-source' | 'full-destination' | 'crooked' | 'empty-jump';

export const HOLES = 'abcdefghijklmno';
export const OPENING: Board = (1 << HOLES.length) - 2;

export const hasPeg = (board: Board, hole: number): boolean => (board & (1 << hole)) !== 0;

export const countPegs = (board: Board): number => board.toString(2).replaceAll('0', '').length;

/** A letter that names no hole becomes -1. */
export function parseMove(line: string): Move {
  const letters = line.toLowerCase().replace(/\s/g, '');
  const hole = (letter: string) => (letter.length === 1 ? HOLES.indexOf(letter) : -1);
  return { from: hole(letters.slice(0, 1)), to: hole(letters.slice(1)) };
}

export function findRefusal(board: Board, move: Move): Refusal | undefined {
  if (move.from < 0) return 'bad-source';
  if (move.to < 0) return 'bad-destination';
  if (!hasPeg(board, move.from)) return 'empty-source';
  if (hasPeg(board, move.to)) return 'full-destination';
  if (!isStraightJump(move)) return 'crooked';
  if (!hasPeg(board, jumpedHole(move))) return 'empty-jump';
  return undefined;
}

export const jump = (board: Board, move: Move): Board =>
  board ^ (1 << move.from) ^ (1 << jumpedHole(move)) ^ (1 << move.to);

export function canJump(board: Board): boolean {
  for (let from = 0; from < HOLES.length; from++) {
    for (let to = 0; to < HOLES.length; to++) {
      if (!findRefusal(board, { from, to })) return true;
    }
  }
  return false;
}

export const jumpedHole = ({ from, to }: Move): number => Math.floor((from + to) / 2);

export function isStraightJump({ from, to }: Move): boolean {
  const down = rowOf(to) - rowOf(from);
  const across = columnOf(to) - columnOf(from);
  return down === 0 ? Math.abs(across) === 2 : Math.abs(down) === 2 && (across === 0 || across === down);
}

export const firstHoleOf = (row: number): number => (row * (row + 1)) / 2;

const rowOf = (hole: number): number => Math.floor((Math.sqrt(8 * hole + 1) - 1) / 2);

const columnOf = (hole: number): number => hole - firstHoleOf(rowOf(hole));
