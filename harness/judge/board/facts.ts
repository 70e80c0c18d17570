import type { ReaderOf } from '../../assignment/readers-schema.js';
import type { Fact } from '../fact.js';

export type Grid = Omit<ReaderOf<'grid'>, 'kind'>;

/** The board that one turn shows. */
export interface BoardFacts {
  /** In reading order, and in the goldens' symbols. */
  cells: Fact<string[]>;
  lines: string[];
  hasLabels: boolean;
  hasHeader: boolean;
}
