import type { CheckOf } from '../../assignment/schema.js';
import type { Moment } from '../moments.js';
import { drawGrid } from '../read/grid.js';
import { type GridSpec, isHeader } from '../read/layouts.js';
import { failed, type Outcome, PASSED, sideBySide, unsure } from './outcome.js';

const HEADER_DISTANCE = 3;
const FEWEST_PICTURE_LINES = 3;

export const UNREADABLE = 'Something was drawn, but it could not be read as the board.';

export function shows({ want }: CheckOf<'shows'>, { golden, actual }: Moment, spec?: GridSpec): Outcome {
  if (want === 'text' || !spec) return actual.text.length > 0 ? PASSED : failed('The program printed no text.');
  const expected = golden.grid?.cells ?? [];
  const { grid, lines } = actual;
  if (!grid) {
    const seen = { expected: drawGrid(expected, spec), actual: lines.slice(-10) };
    if (looksDrawn(lines)) return unsure(UNREADABLE, seen);
    return failed(actual.cause ? `The program ${actual.cause}.` : 'No board was shown.', seen);
  }
  const above = lines.slice(Math.max(0, grid.from - HEADER_DISTANCE), grid.from);
  const drawn = {
    expected: golden.lines.slice((golden.grid?.from ?? 1) - 1, (golden.grid?.to ?? 0) + 1),
    actual: lines.slice(Math.max(0, grid.from - 1), grid.to + 1),
  };
  if (want === 'header') {
    const hasHeader = [...above, ...lines.slice(grid.to + 1, grid.to + HEADER_DISTANCE)].some((line) =>
      isHeader(spec, line),
    );
    return hasHeader ? PASSED : failed('The columns have no labels, or other ones.', drawn);
  }
  if (want === 'labels') {
    const squeezed = lines.map((line) => line.replace(/\W/g, '').toLowerCase());
    const drawnApart = spec.labels?.every((label) => squeezed.includes(label.toLowerCase()));
    return grid.labelled || drawnApart ? PASSED : failed('The rows have no labels, or other ones.', drawn);
  }
  const wrong = expected.map((cell, at) => cell !== grid.cells[at]);
  if (!wrong.includes(true)) return PASSED;
  const credit = wrong.filter((isWrong) => !isWrong).length / wrong.length;
  return failed('The board does not hold what it should.', {
    ...sideBySide(spec, expected, grid.cells, wrong),
    credit,
  });
}

/** Several lines with no word in them, other than plain rules. */
export const looksDrawn = (lines: string[]): boolean =>
  lines.filter((line) => !/\p{L}{2}/u.test(line) && !/^\s*(\S)\1{3,}\s*$/.test(line) && !/^[\s*#]*$/.test(line))
    .length >= FEWEST_PICTURE_LINES;
