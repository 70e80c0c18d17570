import { readerOfKind } from '../../assignment/assignment.js';
import type { ReaderOf } from '../../assignment/readers-schema.js';
import type { Moment } from '../moments.js';
import { drawGrid } from '../read/grid.js';
import type { GridSpec } from '../read/layouts.js';
import { blocksIn, listsIn } from '../read/positions.js';
import { type Context, failed, type Outcome, PASSED, perProgram, sideBySide, unsure } from './outcome.js';

/** Any marks pass that tell exactly the golden's marked cells from the others. */
export function marks(
  reader: ReaderOf<'marks'>,
  moment: Moment,
  spec: GridSpec,
  context: Context,
): Outcome | undefined {
  const { golden, actual, before } = moment;
  if (!golden.marks) return undefined;
  const expected = golden.marks.cells;
  const marked = markedIn(moment, reader);
  const seen = { expected: drawGrid(expected, spec), actual: actual.said, credit: 0 };
  const shown = actual.marks?.cells;
  const differs = shown && misfits(shown, marked, before, reader.clear);
  if (differs && !differs.includes(true)) return PASSED;
  if (actual.cause) return failed(`The program ${actual.cause}.`, seen);

  const style = styleOf(context, reader);
  if (style === 'own') {
    if (tellsOtherwise(moment, reader, spec)) return PASSED;
    return failed('The program does not show exactly the wrong positions.', {
      ...seen,
      actual: linesOutsideGrid(moment),
    });
  }
  if (!shown || !differs || style === 'unreadable') {
    if (actual.next === 'ends' || !variesWithBoard(context, actual.typed)) {
      return failed('The program did not show which positions are wrong.', seen);
    }
    const lines = linesOutsideGrid(moment);
    return unsure('The answer could not be read as the wrong positions.', {
      ...seen,
      actual: lines,
      wording: lines.join('\n'),
    });
  }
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

const markedIn = ({ golden }: Moment, { clear }: ReaderOf<'marks'>): boolean[] =>
  golden.marks?.cells.map((cell) => cell !== clear) ?? [];

const linesOutsideGrid = ({ actual: { lines, said, marks } }: Moment): string[] =>
  marks ? [...said, ...lines.slice(marks.from, marks.to + 1)] : said;

/** For each cell, whether it looks otherwise than it should. An unmarked cell has one sign, or keeps its letter. */
function misfits(shown: string[], marked: boolean[], letters: string[], clear: string): boolean[] {
  const unmarked = shown.filter((_, at) => !marked[at]);
  const keepsLetters = unmarked.length > 0 && shown.every((cell, at) => marked[at] || cell === letters[at]);
  const clearMark = shown.includes(clear) ? clear : commonest(unmarked);
  const looksClear = (cell: string, at: number) =>
    keepsLetters ? cell === letters[at] && cell !== clear : cell === clearMark;
  return shown.map((cell, at) => looksClear(cell, at) === marked[at]);
}

const commonest = (cells: string[]): string | undefined =>
  cells.toSorted((a, b) => cells.filter((cell) => cell === b).length - cells.filter((cell) => cell === a).length)[0];

/** Some list or block of words in the turn tells exactly the marked cells. */
function tellsOtherwise(moment: Moment, reader: ReaderOf<'marks'>, spec: GridSpec): boolean {
  const marked = markedIn(moment, reader);
  const spellings = [moment.before, moment.before.map((letter) => letter.toUpperCase())];
  return (
    listsIn(moment.actual, spec).some((cells) => cells.join() === marked.join()) ||
    blocksIn(moment.actual, spec).some((cells) =>
      spellings.some((letters) => !misfits(cells, marked, letters, reader.clear).includes(true)),
    )
  );
}

/** A loose reading can be right by luck, so it counts only for a program in which it is right most of the time. */
const styleOf = perProgram(({ moments, assignment }, reader: ReaderOf<'marks'>) => {
  const spec = readerOfKind(assignment, 'grid');
  const tries = moments.filter((moment) => moment.inStep && markedIn(moment, reader).includes(false));
  const share = (holds: (moment: Moment) => boolean | undefined) => tries.filter(holds).length / tries.length;
  const asGrid = share(
    (moment) =>
      moment.actual.marks &&
      !misfits(moment.actual.marks.cells, markedIn(moment, reader), moment.before, reader.clear).includes(true),
  );
  const otherwise = share((moment) => spec && tellsOtherwise(moment, reader, spec));
  if (otherwise > Math.max(asGrid, 0.5)) return 'own';
  const signs = [...new Set(tries.flatMap(({ actual }) => actual.marks?.cells ?? []))];
  const isPlain = signs.length <= 2 || signs.every((sign) => sign === reader.clear || spec?.names.includes(sign));
  return asGrid > 0.25 || isPlain ? 'grid' : 'unreadable';
});

/** A placeholder says the same whatever the board holds. */
const variesWithBoard = perProgram(({ moments }, typed: string) => {
  const tries = moments.filter(({ golden, actual, inStep }) => inStep && golden.marks && actual.typed === typed);
  return new Set(tries.map((moment) => linesOutsideGrid(moment).join())).size > 1;
});
