// Whether hidden scenarios may be opened. Students pass feedback on, so one who can still hand in keeps them shut for all.
import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { plural } from '../../text/words.js';
import { costPerDay, instantOf, withoutSeconds } from '../decisions/lateness.js';
import type { Extension } from '../decisions/schema.js';

const HOUR_MS = 60 * 60 * 1000;
const LAST_ZONE_BEHIND_UTC = 12;

/** A deadline names no zone, and this machine need not be in the LMS's. So it has passed when it has passed everywhere. */
const hoursUntil = (time: string): number => (instantOf(time) - Date.now()) / HOUR_MS + LAST_ZONE_BEHIND_UTC;

/** Refuses while a deadline is ahead, and returns warnings of what only the TA can know. */
export function vetOpening(assignment: Assignment, extensions: Extension[]): string[] {
  const { due, points } = assignment;
  const deadlines = [
    ...(due ? [{ time: due, what: 'The work is due' }] : []),
    ...extensions.flatMap(({ student, until }) =>
      until ? { time: until, what: `${student} has an extension until` } : [],
    ),
  ];
  const last = deadlines.toSorted((a, b) => a.time.localeCompare(b.time)).at(-1);
  const hoursLeft = last ? hoursUntil(last.time) : 0;
  if (last && hoursLeft > 0) {
    const wait = hoursLeft < 48 ? plural(Math.ceil(hoursLeft), 'hour') : plural(Math.ceil(hoursLeft / 24), 'day');
    throw new SamplerunError(
      [
        `${last.what} ${withoutSeconds(last.time)}, so --show-hidden could reach someone who can still hand in. Nothing was written.`,
        `Export without it now, or with it in ${wait}, when that time has passed in every time zone.`,
      ].join('\n'),
    );
  }
  const next = 'Upload it only when nobody can hand in any more.';
  if (!due) return [`The feedback shows the hidden scenarios, and the assignment has no "due" date. ${next}`];
  const daysLate = Math.ceil(-hoursLeft / 24);
  const canLateWorkEarn = assignment.late && daysLate * costPerDay(assignment) < points;
  return canLateWorkEarn
    ? [`The feedback shows the hidden scenarios, and late work can still earn points. ${next}`]
    : [];
}
