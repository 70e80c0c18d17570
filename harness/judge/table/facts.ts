import type { Fact } from '../fact.js';

/** A table of counts and names, and the words that look one count up in it. */
export interface Closing {
  /** For each key, the key that the golden's table gives the same name, or `own` for a name of the program's. */
  table: Fact<Record<string, string>>;
  count: Fact<string>;
  /** The keys whose names are in the words: by the program's table, and by the golden's. */
  named: Fact<string[][]>;
  tableLines: string[];
  lines: string[];
}
