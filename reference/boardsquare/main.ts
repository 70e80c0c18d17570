import { createInterface } from 'node:readline';
import { EMPTY, isSolved, place } from './rules.js';
import { CONGRATULATIONS, drawBoard, drawErrors, FAREWELL, INSTRUCTIONS, prompt, REFUSAL } from './view.js';

let board = EMPTY;
let moveNumber = 0;
const ask = () => process.stdout.write(`${drawBoard(board)}\n${prompt(++moveNumber)}`);

console.log(INSTRUCTIONS);
ask();
for await (const line of createInterface({ input: process.stdin })) {
  const command = line.toLowerCase();
  if (command === 'exit') break;
  if (command === 'check') {
    console.log(isSolved(board) ? CONGRATULATIONS : drawErrors(board));
    if (isSolved(board)) break;
  } else {
    const next = place(board, line);
    if (next) board = next;
    else console.log(REFUSAL);
  }
  ask();
}
console.log(FAREWELL);
process.stdin.destroy();
