import { type Board, firstHoleOf, HOLES, hasPeg, type Refusal } from './rules.js';

// The wording and spacing are those of the sample run in Dale Reed's handout (UIC), spaces at line ends included.
export const INSTRUCTIONS = [
  'Author: Dale Reed',
  'Assignment: 2, PegJump',
  'TA: Karla Templar, Tues 10',
  'Jan 25, 2017',
  '',
  'This program represents the peg jumping puzzle.',
  '',
  'The board starts out with a single blank position, represented by',
  "the 'O'.  To make a move, select the letter of the peg to be moved,",
  'then the letter of the destination position. (e.g. the first move',
  'might be: d a, meaning we move peg ‘d’ into blank position ‘a’.)',
  'A peg must be able to jump over an adjacent peg into a blank for a ',
  'move to be valid.  The jumped peg is then removed from the board.  ',
  'The game is over when there are no valid moves left to be made, or',
  'when there is a single peg left.',
  '',
  "At any point enter 'x' to exit the program.",
].join('\n');

export const REFUSALS: Record<Refusal, string> = {
  'bad-source': '   *** Invalid source.  Please retry ****',
  'bad-destination': '   *** Invalid destination.  Please retry ****',
  'empty-source': '   *** Source must have a piece.  Please retry. ***',
  'full-destination': '   *** Destination must be empty.  Please retry. ***',
  'empty-jump': '   *** Must jump a piece.  Please retry. ***',
  crooked: '   *** Must jump in a straight line.  Please retry. ***',
};

const ROWS = 5;
const LINE_WIDTHS = [30, 29, 27, 25, 22];
const RATINGS = ['Awesome Genius!', 'Good Job', 'Mediocre', 'Poor', 'Dufus'];

export const prompt = (moveNumber: number): string => `${moveNumber}. Enter your move: `;

export function drawBoard(board: Board): string {
  let picture = '-----------------------\n  Board    Positions\n';
  for (let row = 0; row < ROWS; row++) {
    const margin = ' '.repeat(ROWS - 1 - row);
    let pegs = '';
    let letters = '';
    for (let hole = firstHoleOf(row); hole < firstHoleOf(row + 1); hole++) {
      pegs += hasPeg(board, hole) ? '+ ' : 'o ';
      letters += `${HOLES.charAt(hole).toUpperCase()} `;
    }
    picture += `${`${margin}${pegs}${margin} ${margin}${letters}`.padEnd(LINE_WIDTHS[row] ?? 0)}\n`;
  }
  return picture;
}

export function closing(pegs: number): string {
  const table = RATINGS.map((rating, index) => `  ${(index === 4 ? '>4' : `${index + 1}`).padEnd(6)}${rating}`);
  return [
    '',
    '# left  Rating',
    '------  ---------------',
    ...table.reverse(),
    '',
    `You had ${pegs} left.  ${RATINGS[Math.min(pegs, RATINGS.length) - 1]}`,
    '',
    'Thanks for playing.  Exiting...',
  ].join('\n');
}
