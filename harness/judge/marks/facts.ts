import type { Fact } from '../fact.js';

/** Which cells of the board one turn marks, as where it shows the wrong letters of a puzzle. */
export interface MarksFacts {
  marked: Fact<boolean[]>;
  lines: string[];
}
