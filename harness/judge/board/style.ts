import { firstRule, type RuleList } from '../rule.js';
import { drawn, drawnAs } from './examples.js';
import type { Grid } from './facts.js';
import type { Stencil } from './stencil.js';

const OWN_NAME = 'its own name';

/** How the goldens, or one program, draw the board. */
export interface BoardStyle extends Grid {
  /** The symbols that are a matter of drawing. The others, such as a letter that the player put there, are answers. */
  free: string;
  stencils: Stencil[];
  /** Unknown symbols that are still there after the next move. They are the board's state, and no highlight. */
  lasting: string[];
}

export const CELL_SYMBOL_RULES: RuleList<{ unit: string; cell: number; grid: Grid }, string> = {
  question: 'Do cells that look different hold the same symbol?',
  rules: [
    {
      name: 'cell-that-shows-its-name',
      reason: 'Cells that each show their own name, as empty cells often do, all hold one symbol.',
      example: {
        ...drawnAs((cells) => drawn(cells.replace(/\./g, (_, cell: number) => `${cell + 1}`))),
        verdict: 'passed',
      },
      decide: ({ unit, cell, grid: { names, symbols } }) =>
        unit === names[cell]?.toLowerCase() && !symbols.includes(unit) ? OWN_NAME : undefined,
    },
  ],
};

export const symbolOf = (unit: string, cell: number, grid: Grid): string =>
  firstRule(CELL_SYMBOL_RULES, { unit, cell, grid })?.decision ?? unit;

export const isSymbolOf = ({ symbols }: Grid, unit: string): boolean => unit.length === 1 && symbols.includes(unit);
