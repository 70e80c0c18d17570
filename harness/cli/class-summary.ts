import { join } from 'node:path';
import type { ClassSummary } from '../model/class.js';
import { attentionOf, waitingForReview } from '../report/review.js';
import { plural } from '../text/words.js';
import { say } from './terminal.js';

const NOTICES_SHOWN = 30;

/** How a command that writes a class's reports ends. Returns the exit code. */
export function sayClassSummary(summary: ClassSummary, folder: string): number {
  const attention = attentionOf(summary);
  const results = summary.rows.filter(({ result }) => result);
  const waiting = waitingForReview(summary.rows);
  say(
    ...attention.slice(0, NOTICES_SHOWN).map((line) => `! ${line}`),
    ...(attention.length > NOTICES_SHOWN ? [`! ${attention.length - NOTICES_SHOWN} more are on the page.`] : []),
    `${summary.title}: ${plural(results.length, 'result')}, ${waiting} waiting for your review.`,
    ...(waiting > 0 ? ['To settle that in your browser, run "samplerun review" on this folder.'] : []),
    `Open ${join(folder, 'index.html')}`,
  );
  return summary.complete ? 0 : 2;
}
