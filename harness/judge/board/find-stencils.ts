// The search for a grid in one turn. It assumes no layout but this: the cells come in reading order, evenly spaced
// along and between the rows. So a transposed board never fits.
import { sum } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';
import { firstRule, type RuleList } from '../rule.js';
import { drawnAs, rowsOf } from './examples.js';
import { CUTS, type Cut, type Meanings, type Stencil, unitOf } from './stencil.js';

/** How many units there may be from one cell to the next. */
const WIDEST_STEP = { token: 6, column: 14, box: 2 };
// These two bound the search in a flood of output.
const MOST_LINES = 80;
const MOST_STARTS = 24;
/** How many lines there may be from one row to the next, the likeliest first. At 0 all rows share one line. */
const ROW_DISTANCES = [1, 2, 3, 4, 0];
const WIDEST_STEP_IN_A_RULED_LINE = 2;

/** What is known of the symbols once this unit is taken for that cell. Nothing means that it cannot be the cell. */
export type Interpret = (unit: string, cell: number, known: Meanings) => Meanings | undefined;

interface Search {
  /** The units of each line. */
  lines: string[][];
  /** How many cells each row has. */
  lengths: number[];
  interpret: Interpret;
  cut: Cut;
  step: number;
}

/** Evenly spaced units of one line, whose symbols suit a row of the board. */
interface Row {
  cut: Cut;
  step: number;
  line: number;
  units: string[];
  /** Where each cell stands among the units. `start` is the first of these, and `end` is one step past the last. */
  places: number[];
  start: number;
  end: number;
  meanings: Meanings;
}

const unitAt = ({ cut, units }: Row, at: number) => unitOf(cut, units, at);
const cellsOf = (row: Row) => row.places.map((place) => unitAt(row, place)).join('');
const gapAfter = ({ units, step }: Row, place: number) => units.slice(place + 1, place + step).join('');
const withoutLabels = (gap: string) => gap.replace(/\d+|\b[a-z]\b/g, '0');

/** A board whose empty cells are blanks, so that only counting columns finds it. */
const withBlanks = (cells: string) =>
  rowsOf(cells.replaceAll('.', ' '), ':')
    .map((row) => `:${row}:\n`)
    .join('');

export const FALSE_ROW_RULES: RuleList<Row, 'no row'> = {
  question: 'Do these evenly spaced symbols only look like a row of the board?',
  rules: [
    {
      name: 'row-with-uneven-gaps',
      reason: 'The same thing stands between all the cells of a row, apart from their labels.',
      example: { ...drawnAs((cells) => `${withBlanks(cells)}Lit: a b,c\n`), verdict: 'passed' },
      decide(row) {
        const isLikeTheFirst = (place: number) =>
          withoutLabels(gapAfter(row, place)) === withoutLabels(gapAfter(row, row.start));
        return row.places.slice(1, -1).every(isLikeTheFirst) ? undefined : 'no row';
      },
    },
    {
      name: 'row-inside-a-word',
      reason: 'Letters that are part of a longer word are no cells.',
      example: { ...drawnAs((cells) => `${withBlanks(cells)}Hmmm\n`), verdict: 'passed' },
      decide(row) {
        if (row.cut !== 'column' || row.step > 1) return undefined;
        const splitsWord = (at: number) => /^\p{L}{2}$/u.test(unitAt(row, at - 1) + unitAt(row, at));
        return splitsWord(row.start) || splitsWord(row.end) ? 'no row' : undefined;
      },
    },
    {
      name: 'row-inside-a-ruled-line',
      reason: 'One symbol that goes on before or after the row is a ruled line, and no run of empty cells.',
      example: { ...drawnAs((cells) => `${withBlanks(cells)}-------\n`), verdict: 'passed' },
      decide(row) {
        if (row.cut !== 'column' || row.meanings.size !== 1 || row.step > WIDEST_STEP_IN_A_RULED_LINE) return undefined;
        const symbol = cellsOf(row).trim()[0];
        return unitAt(row, row.start - row.step) === symbol || unitAt(row, row.end) === symbol ? 'no row' : undefined;
      },
    },
    {
      name: 'row-of-empty-space',
      reason: 'Blanks with nothing between them are empty space, and no row of empty cells.',
      example: { ...drawnAs((cells) => `${withBlanks(cells)}      Go on\n`), verdict: 'passed' },
      decide(row) {
        if (row.cut !== 'column' || row.places.length < 2) return undefined;
        return (cellsOf(row) + gapAfter(row, row.start)).trim() === '' ? 'no row' : undefined;
      },
    },
  ],
};

/** Every way to find a grid with rows of these `lengths` in a turn's lines, from the bottom up. */
export function* stencilsIn(all: string[], lengths: number[], interpret: Interpret): Generator<Stencil> {
  const texts = all.slice(-MOST_LINES);
  for (const cut of ['token', 'column', 'box'] as const) {
    const lines = texts.map((text) => CUTS[cut](text));
    for (let step = 1; step <= WIDEST_STEP[cut]; step++) {
      for (const rows of gridsIn({ lines, lengths, interpret, cut, step })) {
        const [top] = rows;
        yield { cut, rows: framesOf(rows), above: texts[top.line - 1], meanings: top.meanings };
      }
    }
  }
}

type Rows = [top: Row, ...below: Row[]];

function* gridsIn(search: Search): Generator<Rows> {
  const bottoms = search.lines.flatMap((_, line) => rowsIn(search, search.lengths.length - 1, line, new Map()));
  for (const bottom of bottoms.reverse().slice(0, MOST_STARTS)) {
    for (const distance of ROW_DISTANCES) {
      const rows = withRowsAbove(search, [bottom], distance);
      if (rows) yield rows;
    }
  }
}

/** Each row is as nearly over the one below as it can be found. */
function withRowsAbove(search: Search, rows: Rows, distance: number): Rows | undefined {
  const missing = search.lengths.length - rows.length;
  if (missing === 0) return rows;
  const [below] = rows;
  const shift = ({ start }: Row) => Math.abs(start - below.start);
  const [nearest] = rowsIn(search, missing - 1, below.line - distance, below.meanings)
    .filter(({ places }) => distance > 0 || places.every((place) => place < below.start))
    .sort((a, b) => shift(a) - shift(b));
  return nearest && withRowsAbove(search, [nearest, ...rows], distance);
}

/** Every place in one line where the board's row of this `index` could stand. */
function rowsIn({ lines, lengths, interpret, cut, step }: Search, index: number, line: number, known: Meanings): Row[] {
  const units = lines[line] ?? [];
  const length = lengths[index] ?? 0;
  const firstCell = sum(lengths.slice(0, index));
  // A blank last cell lies past the end of its line.
  const width = units.length + (cut === 'column' ? step : 0);
  const found: Row[] = [];
  for (let start = 0; start + (length - 1) * step < width; start++) {
    let meanings: Meanings | undefined = known;
    for (let at = 0; at < length && meanings; at++) {
      meanings = interpret(unitOf(cut, units, start + at * step), firstCell + at, meanings);
    }
    if (!meanings) continue;
    const places = Array.from({ length }, (_, at) => start + at * step);
    const row = { cut, step, line, units, places, start, end: start + length * step, meanings };
    if (!firstRule(FALSE_ROW_RULES, row)) found.push(row);
  }
  return found;
}

/** A frame reaches one unit past its last cell, so that a longer row does not fit. */
function framesOf(rows: Rows): Stencil['rows'] {
  return [...groupBy(rows, ({ line }) => line)].map(([line, inLine]) => {
    const places = inLine.flatMap((row) => row.places);
    const partAt = (_: unknown, at: number) => (places.includes(at) ? null : unitAt(inLine[0], at));
    return { offset: line - rows[0].line, frame: Array.from({ length: Math.max(...places) + 2 }, partAt) };
  });
}
