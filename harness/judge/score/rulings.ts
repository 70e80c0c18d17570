import { fingerprint } from '../../support/fingerprint.js';
import { signature } from '../../text/words.js';
import type { Try } from '../turns/compare.js';

import type { Priced } from './prices.js';

export const LONGEST_WORDING = 2000;

/** A TA's decision, for a whole class, that some wording does or does not pass a check. */
export interface Ruling {
  check: string;
  wording: string;
  accept: boolean;
  reason: string;
}

/** The same for two wordings that differ only in case, punctuation, numbers or single letters. */
export function doubtId(check: string, wording: string): string {
  return fingerprint(check, signature(wording.slice(0, LONGEST_WORDING))).slice(0, 8);
}

/** The last ruling on the words that a try has in doubt. A stored ruling may also quote all of the turn but its prompt. */
export function rulingOn(
  { check, verdict, given, wording, pair: { actual } }: Try & Priced,
  rulings: Ruling[],
): Ruling | undefined {
  if (!wording || !(verdict === 'unsure' || given)) return undefined;
  const whole = actual.messages.lines.slice(0, actual.next === 'asks' ? -1 : undefined).join('\n');
  const doubts = [doubtId(check.id, wording), doubtId(check.id, whole)];
  return rulings.findLast((ruling) => doubts.includes(doubtId(ruling.check, ruling.wording)));
}
