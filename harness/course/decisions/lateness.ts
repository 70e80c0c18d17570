import type { Assignment } from '../../assignment/assignment.js';
import type { Student } from '../../model/class.js';
import { type Finding, round } from '../../model/result.js';
import { plural } from '../../text/words.js';
import type { Extension } from './schema.js';

const DAY_MS = 24 * 60 * 60 * 1000;

// Both times are on the LMS's clock, so no zone comes into it, and a day is a day also when the clocks change.
export const instantOf = (time: string): number => Date.parse(`${time.replace(' ', 'T')}Z`);
export const withoutSeconds = (time: string): string => time.slice(0, -3);

export function costPerDay({ late, points }: Assignment): number {
  const rate = late?.['per-day'] ?? '0';
  return Number.parseFloat(rate) * (rate.endsWith('%') ? points / 100 : 1);
}

/** What handing in late costs this student, if the assignment has a deadline or a late policy. */
export function lateFinding(
  assignment: Assignment,
  { handedIn, late: isFlagged }: Student,
  extension?: Extension,
): Finding | undefined {
  const { due, late, points } = assignment;
  if (!due && !late) return undefined;
  // The due date may have been moved past an extension, which then takes nothing away.
  const until = extension?.until && (!due || extension.until >= due) ? extension.until : undefined;
  const deadline = until ?? due;
  const finding = (message: string, deduction = 0, review = false): Finding => ({
    rule: 'late',
    deduction,
    review,
    message,
    places: [],
  });
  const counted = handedIn && deadline ? Math.ceil((instantOf(handedIn) - instantOf(deadline)) / DAY_MS) : undefined;
  const days = extension?.days ?? counted;
  const how = extension?.days === undefined ? until && `Extended to ${withoutSeconds(until)}` : 'Set by a TA';
  const granted = extension && how && `${how}: ${extension.reason}`;
  if (days === undefined && isFlagged && late) {
    return finding(['The LMS says that this is late, and not by how much.', granted ?? []].flat().join(' '), 0, true);
  }
  if (days === undefined || days <= 0) return granted ? finding(granted) : undefined;

  const when =
    extension?.days === undefined && handedIn && deadline
      ? `: handed in ${withoutSeconds(handedIn)}, due ${withoutSeconds(deadline)}`
      : '';
  return finding(
    [`${plural(days, 'day')} late${when}.`, granted ?? []].flat().join(' '),
    round(Math.min(points, days * costPerDay(assignment))),
  );
}
