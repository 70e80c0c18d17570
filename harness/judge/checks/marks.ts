import type { ReaderOf } from '../../assignment/readers-schema.js';
import { wordsOf } from '../../text/words.js';
import type { Moment } from '../moments.js';
import { drawGrid } from '../read/grid.js';
import type { GridSpec } from '../read/layouts.js';
import type { TurnReading } from '../read/reading.js';
import { type Context, failed, type Outcome, PASSED, perProgram, sideBySide, unsure } from './outcome.js';

/** Any marks pass that tell exactly the golden's marked cells from the others. */
export function marks(
  { clear }: ReaderOf<'marks'>,
  moment: Moment,
  spec: GridSpec,
  context: Context,
): Outcome | undefined {
  const { golden, actual, before } = moment;
  if (!golden.marks) return undefined;
  const expected = golden.marks.cells;
  const marked = expected.map((cell) => cell !== clear);
  const shown = actual.marks?.cells ?? listed(actual, spec, clear);
  const seen = { expected: drawGrid(expected, spec), actual: actual.said };
  const noGrid = () => {
    if (actual.cause) return failed(`The program ${actual.cause}.`, { ...seen, credit: 0 });
    if (actual.next === 'ends' || !variesWithBoard(context, actual.typed))
      return failed('The program did not show which positions are wrong.', { ...seen, credit: 0 });
    return unsure('The answer could not be read as the wrong positions.', { ...seen, wording: actual.said.join('\n') });
  };
  if (!shown) return noGrid();

  const unmarked = shown.filter((_, at) => !marked[at]);
  const keepsLetters = unmarked.length > 0 && shown.every((cell, at) => marked[at] || cell === before[at]);
  const clearMark = shown.includes(clear) ? clear : commonest(unmarked);
  const looksClear = (cell: string, at: number) =>
    keepsLetters ? cell === before[at] && cell !== clear : cell === clearMark;
  const differs = shown.map((cell, at) => looksClear(cell, at) === marked[at]);
  if (!differs.includes(true)) return PASSED;
  // Numbers in a sentence may mean something else, so a list can earn points and cannot lose them.
  if (!actual.marks) return noGrid();
  const told = (wanted: boolean, fault: string) => {
    const names = spec.names.filter((_, at) => differs[at] && marked[at] === wanted);
    return names.length > 0 ? [`${fault}: ${names.join(', ')}.`] : [];
  };
  return failed([...told(true, 'Wrong, but not marked'), ...told(false, 'Right, but marked')].join(' '), {
    ...sideBySide(spec, expected, shown, differs),
    // Guessing gets half of the cells right, so credit starts there.
    credit: Math.max(0, 1 - (2 * differs.filter(Boolean).length) / differs.length),
  });
}

/** "Wrong positions: 1 2 3", or "A1 B1 C1", in place of a grid. */
function listed(
  { said, text }: TurnReading,
  { names, rows, labels, header }: GridSpec,
  clear: string,
): string[] | undefined {
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => [labels?.[row], header?.[column]]),
  );
  const spellings = (name: string, [row, column]: (string | undefined)[] = []) =>
    row && column ? [name, row + column, column + row] : [name];
  const words = [...said, ...text.filter((line) => !/\p{L}/u.test(line))].flatMap(wordsOf);
  const cells = names.map((name, at) =>
    spellings(name, places[at]).some((one) => words.includes(one.toLowerCase())) ? name : clear,
  );
  return cells.some((cell) => cell !== clear) ? cells : undefined;
}

const commonest = (cells: string[]): string | undefined =>
  cells.toSorted((a, b) => cells.filter((cell) => cell === b).length - cells.filter((cell) => cell === a).length)[0];

/** A placeholder says the same whatever the board holds. */
const variesWithBoard = perProgram(({ moments }, typed: string) => {
  const tries = moments.filter(({ golden, actual, inStep }) => inStep && golden.marks && actual.typed === typed);
  return new Set(tries.map(({ actual }) => actual.said.join())).size > 1;
});
