import type { Fact } from '../fact.js';

/** What one turn has beside its board. */
export interface MessageFacts {
  lines: string[];
  /** Those of the lines that are not the program's routine, and their signatures. */
  said: string[];
  signatures: Fact<string[]>;
  /** By the name of the reader. */
  namings: Record<string, Naming[]>;
}

/** What one line of a message names, by a reader's word lists. */
export interface Naming {
  signature: string;
  classes: string[];
  /** The classes on whose subject it says something. */
  about: string[];
  isVague: boolean;
  /** The class whose golden message it is, but for a word at most, and whether it negates that. */
  nearest?: { name: string; isExact: boolean; isNegated: boolean };
}
