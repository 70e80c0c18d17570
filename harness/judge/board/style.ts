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

/** Cells that each show their own name, as empty cells often do, all show one symbol. */
export const symbolOf = (unit: string, cell: number, { names, symbols }: Grid): string =>
  unit === names[cell]?.toLowerCase() && !symbols.includes(unit) ? OWN_NAME : unit;

export const isSymbolOf = ({ symbols }: Grid, unit: string): boolean => unit.length === 1 && symbols.includes(unit);
