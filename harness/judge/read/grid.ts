import { type GridSpec, isLabel, type Layout, layoutsFor } from './layouts.js';
import { stencilOf } from './stencil.js';

export interface Grid {
  /** Row by row, in lower case and in the golden's symbols. */
  cells: string[];
  /** The indexes of its first and last lines. */
  from: number;
  to: number;
  labelled: boolean;
}

/** How one program draws its grid. */
export interface Dialect {
  /** The layout of its opening grid comes first. */
  layouts: Layout[];
  /** Its own symbols, each with the golden's for it. */
  symbols: Map<string, string>;
}

const MOST_LINES_BETWEEN_ROWS = 3;

export const sameCells = (a: string[], b: string[]): boolean =>
  a.length === b.length && a.every((cell, at) => cell === b[at]);

/** Every grid in this layout, top to bottom. The search goes upwards, so that a header is never taken for a row. */
export function findGrids(lines: string[], spec: GridSpec, layout: Layout, symbols?: Dialect['symbols']): Grid[] {
  const grids: Grid[] = [];
  for (let to = lines.length - 1; to >= 0; to--) {
    const grid = gridEndingAt(lines, to, spec, layout);
    if (!grid) continue;
    grids.unshift({ ...grid, cells: grid.cells.map((cell) => symbols?.get(cell) ?? cell) });
    to = grid.from;
  }
  return grids;
}

export function lastGrid(lines: string[], spec: GridSpec, { layouts, symbols }: Dialect): Grid | undefined {
  for (const layout of layouts) {
    const grid = findGrids(lines, spec, layout, symbols).findLast(({ cells }) => isPlausible(cells, spec));
    if (grid) return grid;
  }
  return undefined;
}

/** The opening grid's cells are known, which shows both the layout and any symbols of the program's own. */
export function readOpening(lines: string[], spec: GridSpec, expected?: string[]): { dialect: Dialect; grid?: Grid } {
  const usual = usualLayouts(spec);
  for (const layout of expected ? [...usual, ...layoutsFor(spec, undefined).slice(-1)] : []) {
    for (const grid of findGrids(lines, spec, layout).reverse()) {
      const symbols = translation(grid.cells, expected ?? [], spec);
      if (!symbols) continue;
      const own = symbols.size > 0 ? layoutsFor(spec, spec.symbols + [...symbols.keys()].join('')) : usual;
      const first = own[usual.indexOf(layout)] ?? own.at(-2) ?? layout;
      const layouts = [...new Set([first, ...own]), stencilOf(lines.slice(grid.from, grid.to + 1), spec, layout)];
      return { dialect: { layouts, symbols }, grid: { ...grid, cells: expected ?? [] } };
    }
  }
  const symbols = new Map<string, string>();
  const first = usual.find((layout) => lastGrid(lines, spec, { layouts: [layout], symbols }));
  const dialect = { layouts: first ? [...new Set([first, ...usual])] : usual, symbols };
  return { dialect, grid: lastGrid(lines, spec, dialect) };
}

const layoutCache = new WeakMap<GridSpec, Layout[]>();

function usualLayouts(spec: GridSpec): Layout[] {
  const layouts = layoutCache.get(spec) ?? layoutsFor(spec, spec.symbols);
  layoutCache.set(spec, layouts);
  return layouts;
}

/** Nothing, unless each of the golden's symbols is drawn as itself or as one symbol that has no other meaning. */
function translation(cells: string[], expected: string[], spec: GridSpec): Dialect['symbols'] | undefined {
  const pairs = new Map(cells.map((cell, at) => [cell, expected[at] ?? '']));
  const isOneToOne =
    pairs.size === new Set(expected).size && cells.every((cell, at) => pairs.get(cell) === expected[at]);
  const own = [...pairs].filter(([cell, meant]) => cell !== meant);
  return isOneToOne && own.every(([cell]) => !spec.symbols.toLowerCase().includes(cell)) ? new Map(own) : undefined;
}

/** A faulty program may draw anything in a few cells, but a grid with none of the right symbols is something else. */
const isPlausible = (cells: string[], spec: GridSpec): boolean =>
  cells.some((cell) => spec.symbols.toLowerCase().includes(cell));

function gridEndingAt(lines: string[], to: number, spec: GridSpec, layout: Layout): Grid | undefined {
  const cells: string[] = [];
  let at = to;
  for (let row = spec.rows.length - 1, skipped = 0; row >= 0; at--) {
    const line = lines[at];
    if (line === undefined) return undefined;
    const found = layout.match(line, row);
    if (found) {
      cells.unshift(...found);
      [row, skipped] = [row - 1, 0];
    } else if (
      at === to ||
      (/[\p{L}\p{N}]/u.test(line) && !isLabel(spec, line)) ||
      ++skipped > MOST_LINES_BETWEEN_ROWS
    ) {
      return undefined;
    }
  }
  return { cells, from: at + 1, to, labelled: layout.labelled };
}

/** The cells as a small picture, for a report. */
export function drawGrid(cells: string[], spec: GridSpec): string[] {
  const widest = Math.max(...spec.rows);
  return inRows(cells, spec).map((row) => ' '.repeat(widest - row.length) + row.join(' '));
}

export function inRows<T>(cells: T[], { rows }: GridSpec): T[][] {
  const rest = [...cells];
  return rows.map((length) => rest.splice(0, length));
}
