import { toNumber } from '../../lms/column.js';
import type { Column, Match, Person } from '../../lms/lms.js';
import { describeMatch } from '../../lms/match.js';
import { describePerson } from '../../lms/names.js';
import { setCell } from '../../lms/sheet.js';
import type { Row } from '../../model/class.js';
import { causeOfZero, isUnmarked, isUnread, questionsOf } from '../../report/review.js';
import type { Notes } from '../../support/notes.js';

const EXCUSED = /^(ex|exempt(ed)?|excused)$/i;
// Anything else is a grade, be it a letter or Blackboard's "Needs Grading(12.00)".
const NO_GRADE = /^(|-|needs (grading|marking)|in progress)$/i;

/** Writes one submission's score into its people's rows, and returns those whose rows now hold it. */
export function fill({ student, result, remark }: Row, match: Match, column: Column, notes: Notes): Person[] {
  const { id } = student;
  if (match.people.length === 0) {
    const score = result ? `, scored ${result.score}` : '';
    const heading = match.note ? `Not filled in. ${match.note}` : 'Handed in, and not in the gradebook';
    notes.add(heading, `${describeMatch(student, match)}${score}`);
    return [];
  }
  if (!result || isUnread(result)) {
    notes.add('Not graded, and left as they were', `${id} (${result ? result.reason : remark})`);
    return [];
  }
  if (isUnmarked(result)) {
    notes.add('Not yet marked by hand, and left as they were', id);
    return [];
  }
  if (match.note) notes.add(match.note, describeMatch(student, match));
  const filled = match.people.filter((person) => {
    const who = match.isGroup ? `${describePerson(person)} of ${id}` : id;
    const olds = person.rows.map((cells) => cells[column.index]?.text.trim() ?? '');
    const old = olds.find((text) => !NO_GRADE.test(text) && toNumber(text) !== result.score);
    if (olds.some((text) => EXCUSED.test(text))) {
      notes.add('Excused, and left as they were', who);
      return false;
    }
    if (old !== undefined && !column.isMeant) {
      notes.add('Already graded in this column, and left as they were', `${who} (${old})`);
      return false;
    }
    if (old !== undefined) notes.add('An earlier grade was replaced', `${who} (${old} → ${result.score})`);
    for (const cells of person.rows) setCell(cells, column.index, `${result.score}`.replace('.', column.decimalMark));
    return true;
  });
  if (filled.length === 0) return [];
  if (questionsOf(result).length > 0) notes.add('A review is still open, so these scores may yet change', id);
  if (remark) notes.add('The score is from an earlier run', id);
  if (result.score === 0) notes.add('Scored 0', `${id} (${causeOfZero(result)})`);
  return filled;
}
