import { type Board, isRight, type Square } from './rules.js';

// The wording and spacing are those of the sample run in Dale Reed's handout (UIC), spaces at line ends included.
export const INSTRUCTIONS = [
  'Author: Dale Reed ',
  'Program: #2, WordSquare',
  'TA: Englebert Humberdink, T 4-5 ',
  'Sept 9, 2008',
  '',
  'Welcome to the 3x3 crossword puzzle.',
  ' This idea is taken from: http://www.funbrainpuzzle.com/puzzle_e00.htm ',
  'Each row and each column forms a 3 letter word.',
  'On each move enter either a number for a row (1,2, or 3) or a letter ',
  'for a column (A,B, or C), and then the 3 letter word to be placed there.',
  'For example, entering: ',
  '     2 cat',
  'would place the word "cat" across the row 2.  Similarly, entering: ',
  '     C dog ',
  'would place the word "dog" down column 3.  In each case user input overwrites ',
  'what is already in those spaces.  At any point type in "check" (without the ',
  'quotes) to check your answer so far. At any point enter "exit" (without the ',
  'quotes) to exit the program ',
  "Let's begin.   ",
].join('\n');

const CLUES = [
  '',
  '',
  '       Across                               Down              ',
  '1. long ___ and far away       A. a feeling of great respect  ',
  '2. fighting between nations    B. cheerful and excited        ',
  '3. used for seeing             C. what metal is extracted from',
  '',
].join('\n');

export const REFUSAL = 'User input was invalid.  Please retry your move.';
export const CONGRATULATIONS = '\n*** Well done! You got it right! ***';
export const FAREWELL = 'Thanks for playing!\nExiting Program...';

export const prompt = (moveNumber: number): string => `${moveNumber}. Please enter your move: `;

export const drawBoard = ({ p1, p2, p3, p4, p5, p6, p7, p8, p9 }: Board): string =>
  `${CLUES}\n  A B C\n1 ${p1} ${p2} ${p3}\n2 ${p4} ${p5} ${p6}\n3 ${p7} ${p8} ${p9}`;

export function drawErrors(board: Board): string {
  const mark = (square: Square) => (isRight(board, square) ? '.' : square.slice(1));
  return [
    'There are errors at board positions shown below: ',
    `  ${mark('p1')} ${mark('p2')} ${mark('p3')} `,
    `  ${mark('p4')} ${mark('p5')} ${mark('p6')} `,
    `  ${mark('p7')} ${mark('p8')} ${mark('p9')} `,
    'Please keep trying.',
  ].join('\n');
}
