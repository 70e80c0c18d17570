import { BLANK } from './boxes.js';
import type { GridSpec, Layout } from './layouts.js';

const WIDEST_CELL = 12;

/**
 * The opening grid as a stencil: a later row is the same line with other characters in its cells' places.
 * It reads what no pattern can, such as a cell into which a fault has put a space.
 */
export function stencilOf(lines: string[], spec: GridSpec, layout: Layout): Layout {
  const rows = spec.rows.map((_, row) => {
    const line = lines.find((one) => layout.match(one, row)) ?? '';
    return { line: line.toLowerCase(), columns: evenlySpaced(line.toLowerCase(), layout.match(line, row) ?? []) };
  });
  return {
    labelled: layout.labelled,
    match(shown, row) {
      const { line = '', columns = [] } = rows[row] ?? {};
      const text = shown.toLowerCase().padEnd(line.length);
      const around = (one: string) =>
        one.replace(/./gs, (character, at) => (columns.includes(at) ? ' ' : character)).trimEnd();
      const fits = layout.labelled && columns.length > 0 && around(text) === around(line);
      return fits ? columns.map((at) => text.charAt(at).trim() || BLANK) : undefined;
    },
  };
}

function evenlySpaced(line: string, cells: string[]): number[] {
  for (let first = 0; first < line.length; first++) {
    for (let step = 1; step <= WIDEST_CELL; step++) {
      const columns = cells.map((_, at) => first + at * step);
      if (columns.every((column, at) => line[column] === cells[at])) return columns;
    }
  }
  return [];
}
