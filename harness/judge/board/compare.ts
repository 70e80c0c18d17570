import type { CheckOf } from '../../assignment/schema.js';
import { sameItems, shareOf } from '../../support/lists.js';
import { type Context, crashOf, failed, type Outcome, PASSED, sideBySide, unsure } from '../outcome.js';
import type { TurnPair } from '../turns/pairs.js';

export const UNCHANGED = 'This move is legal, and the board did not change.';

export const unreadBoard = ({ golden, actual }: TurnPair): Outcome =>
  unsure('unreadable-board', 'Something was drawn, but it could not be read as the board.', {
    expected: golden.board.lines,
    actual: actual.lines,
  });

export function shows(want: CheckOf<'shows'>['want'], pair: TurnPair, { grid }: Context): Outcome {
  const { golden, actual } = pair;
  if (want === 'text')
    return actual.messages.lines.length > 0 ? PASSED : failed('no-message', 'The program printed no text.');
  if (actual.board.cells.is === 'unreadable') return unreadBoard(pair);
  const seen = { expected: golden.board.lines, actual: actual.lines.slice(-10) };
  if (actual.board.cells.is === 'absent') return failed('no-board', crashOf(pair) ?? 'No board was shown.', seen);
  if (want === 'header')
    return actual.board.hasHeader ? PASSED : failed('wrong-labels', 'The columns have no labels, or other ones.', seen);
  if (want === 'labels')
    return actual.board.hasLabels ? PASSED : failed('wrong-labels', 'The rows have no labels, or other ones.', seen);
  const [expected = [], shown] = [golden.board.cells.value, actual.board.cells.value];
  const wrong = expected.map((cell, at) => cell !== shown[at]);
  const more = { ...sideBySide(grid, expected, shown, wrong), rightShare: shareOf(wrong, (isWrong) => !isWrong) };
  return wrong.includes(true) ? failed('wrong-cells', 'The board does not hold what it should.', more) : PASSED;
}

/** A move is judged by what it changed on the board that the program showed before. */
export function change({ cells }: CheckOf<'change'>, pair: TurnPair, { grid, pairs }: Context): Outcome | undefined {
  const { golden, actual, goldenBefore, before } = pair;
  const after = golden.board.cells.value ?? goldenBefore;
  const moves = after.map((cell, at) => cell !== goldenBefore[at]);
  if (moves.some((moved, at) => moved && before[at] !== goldenBefore[at])) return undefined;
  const expected = before.map((cell, at) => (moves[at] ? (after[at] ?? cell) : cell));

  if (actual.board.cells.is !== 'value') {
    if (actual.cause) return failed('crash', `The program ${actual.cause}.`, { actual: actual.lines });
    if (actual.board.cells.is === 'unreadable') return unreadBoard(pair);
    if (golden.next === 'ends' && actual.next === 'ends') return undefined;
    const redraws = pairs.some((other) => other.actual.step && other.actual.board.cells.is === 'value');
    const refusal = { ...sideBySide(grid, expected, before, moves), said: actual.messages.said };
    if (redraws && actual.next === 'asks' && actual.messages.signatures.is === 'value')
      return failed('refused-move', 'This move is legal, and the program refused it.', refusal);
    const unseen = { isWeak: true, expected: refusal.expected, actual: actual.lines };
    return unsure('unseen-move', 'The board was not shown after this move, so its effect could not be seen.', unseen);
  }

  const shown = actual.board.cells.value;
  const typed = golden.input.toLowerCase().split(/\s+/);
  const named = typed.map((word) => grid.names.findIndex((name) => name.toLowerCase() === word));
  const isChosen = (at: number) =>
    ({ all: true, 'typed-1': at === named[0], 'typed-2': at === named[1], rest: !named.includes(at) })[cells];
  // A word also writes the letters that the golden had already, which mends a cell that an earlier fault spoilt.
  const wrong = expected.map((cell, at) => shown[at] !== cell && shown[at] !== after[at]);
  const judged = [...grid.names.keys()].filter((at) => isChosen(at) && (moves[at] || wrong[at]));
  const faults = judged.filter((at) => wrong[at]);
  if (faults.length === 0) return PASSED;
  const told = faults
    .slice(0, 3)
    .map((at) => `position ${grid.names[at]} should show ${expected[at]} and shows ${shown[at]}`);
  const reason = sameItems(shown, before) ? UNCHANGED : `On the board, ${told.join('; ')}.`;
  return failed('wrong-cells', reason, {
    ...sideBySide(grid, expected, shown, wrong),
    said: actual.messages.said,
    rightShare: 1 - faults.length / judged.length,
  });
}

/** Fails if a turn that is no move changed the board. Where none is shown, the next move tells, if it works elsewhere. */
export function keepsBoard(pair: TurnPair, { grid, pairs }: Context, reason: string): Outcome | undefined {
  const { actual, before } = pair;
  const next = pairs[pairs.indexOf(pair) + 1];
  const later = actual.board.cells.is === 'absent' && next?.actual.step && next.inStep ? next : undefined;
  const [expected, shown] = later
    ? [later.golden.board.cells.value, later.actual.board.cells.value]
    : [before, actual.board.cells.value];
  if (!expected || !shown || sameItems(expected, shown)) return undefined;
  const differs = expected.map((cell, at) => cell !== shown[at]);
  const seen = { ...sideBySide(grid, expected, shown, differs), said: actual.messages.said };
  if (!later) return failed('board-changed', reason, seen);
  const isBesideTheMove = differs.every((wrong, at) => !wrong || expected[at] === later.goldenBefore[at]);
  const worksElsewhere = ({ golden, actual: other }: TurnPair) =>
    golden.input === later.golden.input && sameItems(other.board.cells.value ?? [], golden.board.cells.value ?? ['']);
  return isBesideTheMove && pairs.some(worksElsewhere)
    ? failed('board-changed', `${reason} That shows after the next line, ${later.golden.input}.`, seen)
    : undefined;
}
