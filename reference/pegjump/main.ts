import { createInterface } from 'node:readline';
import { canJump, countPegs, findRefusal, jump, OPENING, parseMove } from './rules.js';
import { closing, drawBoard, INSTRUCTIONS, prompt, REFUSALS } from './view.js';

let board = OPENING;
const ask = () => process.stdout.write(prompt(countPegs(OPENING) - countPegs(board) + 1));

console.log(`${INSTRUCTIONS}\n${drawBoard(board)}`);
ask();
for await (const line of createInterface({ input: process.stdin })) {
  if (/^\s*x/i.test(line)) break;
  const move = parseMove(line);
  const refusal = findRefusal(board, move);
  if (refusal) {
    console.log(REFUSALS[refusal]);
  } else {
    board = jump(board, move);
    console.log(`\n\n${drawBoard(board)}`);
    if (!canJump(board)) break;
  }
  ask();
}
console.log(closing(countPegs(board)));
process.stdin.destroy();
