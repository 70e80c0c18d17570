import type { Grid } from './board/facts.js';
import type { BoardStyle } from './board/learn.js';
import type { MarksStyle } from './marks/learn.js';
import type { Routine } from './messages/learn.js';
import type { TableStyle } from './table/learn.js';

/** Where and how the goldens, or one program, show each subject but text. */
export interface Rendering {
  grid?: Grid;
  board?: BoardStyle;
  routine: Routine;
  marks?: MarksStyle;
  /** By the name of the table reader. */
  tables: Record<string, TableStyle>;
}
