import { stringify } from 'csv-stringify/sync';
import type { ClassSummary } from '../model/class.js';
import { round, sum } from '../model/result.js';
import { oneLine } from './explain.js';
import { questionsOf, remarksOn } from './review.js';

/** One row a student. Whoever has no result has an empty score, never a 0. */
export function gradesCsv({ rows, stages, max }: ClassSummary): string {
  const header = ['student', 'score', 'max', 'undecided', 'review', 'samplerun_score', 'name', 'netid']
    .concat(stages.map(({ id }) => `stage_${id}`))
    .concat('deductions', 'remarks', 'handed_in');
  const records = rows.map((row) => {
    const { student, result } = row;
    return [
      ...[student.id, result?.score, max, result?.undecided],
      ...[result && (questionsOf(result).length > 0 ? 'yes' : 'no'), result?.beforeOverrides.score],
      ...[student.name && oneLine(student.name), student.netid],
      ...stages.map(({ id }) => result?.stages.find((stage) => stage.id === id)?.points),
      result && round(sum(result.findings.map(({ deduction }) => deduction))),
      remarksOn(row).join(' '),
      student.handedIn,
    ];
  });
  // A spreadsheet that splits at semicolons or tabs ignores these quotes, and must find no formula after one either.
  const string = (text: string) => text.replace(/(?<=[;\t])(?=[ "]*[-=+@＝＋－＠])/g, "'");
  return stringify([header, ...records], { escape_formulas: true, cast: { string } });
}
