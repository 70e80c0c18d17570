export type Square = `p${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

/** Nine named letters, as the handout asks of students: no array. */
export type Board = Readonly<Record<Square, string>>;

export const EMPTY: Board = { p1: '.', p2: '.', p3: '.', p4: '.', p5: '.', p6: '.', p7: '.', p8: '.', p9: '.' };
const SOLUTION: Board = { p1: 'a', p2: 'g', p3: 'o', p4: 'w', p5: 'a', p6: 'r', p7: 'e', p8: 'y', p9: 'e' };

export const isRight = (board: Board, square: Square): boolean => board[square] === SOLUTION[square];

export const isSolved = (board: Board): boolean => Object.keys(board).every((key) => isRight(board, key as Square));

/** The board after a move such as `2 war`, or nothing if the line is no move. */
export function place(board: Board, line: string): Board | undefined {
  const [, where, first = '', second = '', third = ''] = /^(.) (.)(.)(.)$/u.exec(line.toLowerCase()) ?? [];
  switch (where) {
    case '1':
      return { ...board, p1: first, p2: second, p3: third };
    case '2':
      return { ...board, p4: first, p5: second, p6: third };
    case '3':
      return { ...board, p7: first, p8: second, p9: third };
    case 'a':
      return { ...board, p1: first, p4: second, p7: third };
    case 'b':
      return { ...board, p2: first, p5: second, p8: third };
    case 'c':
      return { ...board, p3: first, p6: second, p9: third };
    default:
      return undefined;
  }
}
