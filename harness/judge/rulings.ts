import { createHash } from 'node:crypto';
import { signature } from './read/habits.js';

/** A TA's decision, for a whole class, that some wording does or does not pass a check. */
export interface Ruling {
  check: string;
  wording: string;
  accept: boolean;
  reason: string;
}

/** The same for two wordings that differ only in case, punctuation, numbers or single letters. */
export function doubtId(check: string, wording: string): string {
  return createHash('sha256')
    .update(`${check}\n${signature(wording)}`)
    .digest('hex')
    .slice(0, 8);
}
