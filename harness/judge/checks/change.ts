import type { CheckOf } from '../../assignment/schema.js';
import type { Moment } from '../moments.js';
import type { GridSpec } from '../read/layouts.js';
import { type Context, failed, type Outcome, PASSED, sideBySide, unsure } from './outcome.js';

/** A move is judged by what it changed on the grid that the program showed before. */
export function change(
  { cells }: CheckOf<'change'>,
  moment: Moment,
  spec: GridSpec,
  context: Context,
): Outcome | undefined {
  const { golden, actual, goldenBefore, before } = moment;
  const after = golden.grid?.cells ?? goldenBefore;
  const moves = after.map((cell, at) => cell !== goldenBefore[at]);
  if (moves.some((moved, at) => moved && before[at] !== goldenBefore[at])) return undefined;

  const expected = before.map((cell, at) => (moves[at] ? (after[at] ?? cell) : cell));
  if (!actual.grid) {
    const pictures = sideBySide(spec, expected, before, moves);
    if (actual.cause) return failed(`The program ${actual.cause}.`, { credit: 0, actual: actual.text });
    if (golden.next === 'ends' && actual.next === 'ends') return undefined;
    const redraws = context.moments.some((other) => other.step && other.actual.grid);
    if (redraws && actual.next === 'asks' && actual.said.length > 0) {
      return failed('This move is legal, and the program refused it.', { ...pictures, said: actual.said, credit: 0 });
    }
    const reason = 'The board was not shown after this move, so its effect could not be seen.';
    return unsure(reason, { weak: true, expected: pictures.expected, actual: actual.text });
  }

  const shown = actual.grid.cells;
  const named = golden.typed
    .toLowerCase()
    .split(/\s+/)
    .map((word) => spec.names.findIndex((name) => name.toLowerCase() === word));
  const isChosen = (at: number) =>
    ({ all: true, 'typed-1': at === named[0], 'typed-2': at === named[1], rest: !named.includes(at) })[cells];
  // A word also writes the letters that the golden had already, which mends a cell that an earlier fault spoilt.
  const wrong = expected.map((cell, at) => shown[at] !== cell && shown[at] !== after[at]);
  const judged = spec.names.map((_, at) => at).filter((at) => isChosen(at) && (moves[at] || wrong[at]));
  const faults = judged.filter((at) => wrong[at]);
  if (faults.length === 0) return PASSED;
  const told = faults
    .slice(0, 3)
    .map((at) => `position ${spec.names[at]} should show ${expected[at]} and shows ${shown[at]}`);
  const unchanged = shown.every((cell, at) => cell === before[at]);
  return failed(unchanged ? 'This move is legal, and the board did not change.' : `On the board, ${told.join('; ')}.`, {
    ...sideBySide(spec, expected, shown, wrong),
    said: actual.said,
    credit: 1 - faults.length / judged.length,
  });
}
