import type { Ledger } from './ledger.js';
import type { Marks } from './marks.js';
import type { EntryLists } from './schema.js';

/** All that the TAs of one class have decided. */
export type Decisions = EntryLists & { marks: Marks; ledger: Ledger };
