import type { CheckOf } from '../../../assignment/schema.js';
import { shareOf } from '../../../support/lists.js';
import { type Context, crashOf, failed, type Outcome, PASSED, sideBySide, unsure } from '../../outcome.js';
import type { TurnPair } from '../../turns/pairs.js';

export const unreadBoard = ({ golden, actual }: TurnPair): Outcome =>
  unsure('unreadable-board', 'Something was drawn, but it could not be read as the board.', {
    expected: golden.board.lines,
    actual: actual.lines,
  });

const LINES_OF_EVIDENCE = 10;

/** Whether one turn shows what the check wants. Nothing is guessed here, so there are no rules. */
export function shows(want: CheckOf<'shows'>['want'], pair: TurnPair, { grid }: Context): Outcome {
  const { golden, actual } = pair;
  if (want === 'text')
    return actual.messages.lines.length > 0 ? PASSED : failed('no-message', 'The program printed no text.');

  const { cells, hasHeader, hasLabels } = actual.board;
  if (cells.is === 'unreadable') return unreadBoard(pair);
  const seen = { expected: golden.board.lines, actual: actual.lines.slice(-LINES_OF_EVIDENCE) };
  if (cells.is === 'absent') return failed('no-board', crashOf(pair) ?? 'No board was shown.', seen);
  if (want === 'header')
    return hasHeader ? PASSED : failed('wrong-labels', 'The columns have no labels, or other ones.', seen);
  if (want === 'labels')
    return hasLabels ? PASSED : failed('wrong-labels', 'The rows have no labels, or other ones.', seen);

  const expected = golden.board.cells.value ?? [];
  const wrong = expected.map((cell, at) => cell !== cells.value[at]);
  if (!wrong.includes(true)) return PASSED;
  return failed('wrong-cells', 'The board does not hold what it should.', {
    ...sideBySide(grid, expected, cells.value, wrong),
    rightShare: shareOf(wrong, (isWrong) => !isWrong),
  });
}
