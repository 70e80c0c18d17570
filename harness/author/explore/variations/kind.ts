import type { Chance } from '../chance.js';
import type { Plan } from '../plan.js';
import type { Choices, Seed } from '../seed.js';
import type { SourceHints } from '../source-hints.js';

export interface Setting {
  hints: SourceHints;
  choices: Choices;
  chance: Chance;
}

/** One way to vary a written scenario. It changes one thing, so that one answer of a person fits all its runs. */
export interface Kind {
  id: string;
  /** A clause. SETTINGS stands for the prompts of the early numbers. */
  title: string;
  /** Handouts seldom rule such input out. Where the reference has a new reply to some of it, that is asked apart. */
  isMild?: boolean;
  /** It gets this many times the runs of others. */
  weight?: number;
  /** Nothing, where the scenario has no such part, or where this try came to nothing. */
  vary(seed: Seed, setting: Setting): Plan | undefined;
}

export const SETTINGS = '{settings}';
