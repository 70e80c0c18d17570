import type { ClassSummary, Row, Student, Summary } from '../model/class.js';
import { groupBy } from '../support/lists.js';
import { findingLine, oneLine, overrideRemark } from './explain.js';
import { atStake, questionsOf } from './questions.js';

export { questionsOf };

const COMMENT_SHOWN = 300;

export const waitingForReview = (rows: Row[]): number =>
  rows.filter(({ result }) => result && questionsOf(result).length > 0).length;

/** No program could be read, and a TA has yet to look. Its 0 is no grade. */
export const isUnread = ({ problem, stages }: Pick<Summary, 'problem' | 'stages'>): boolean =>
  problem?.kind === 'unreadable' &&
  stages.some(({ review, byHand }) => review && !byHand) &&
  !stages.some(({ override }) => override);

export const isUnmarked = ({ stages }: Pick<Summary, 'stages'>): boolean =>
  stages.some(({ byHand, review }) => byHand && review);

/** The one thing that best explains a score of 0. */
export function causeOfZero({ stages, findings, reason, caveat, undecided }: Summary): string {
  const charged = findings.filter(({ deduction }) => deduction > 0).map(({ rule }) => rule);
  if (stages.some(({ points }) => points > 0)) return `The deductions (${charged.join(', ')}) take all that it earned.`;
  const set = stages.find(({ override }) => override?.harness)?.override;
  if (set) return `A TA set it: ${set.reason}`;
  const checks = stages.flatMap((stage) => stage.checks);
  const wrong = checks.find(({ verdict }) => verdict === 'failed') ?? checks.find(({ evidence }) => evidence);
  const cause =
    reason ??
    caveat ??
    (wrong && `"${wrong.title}": ${wrong.evidence?.reason ?? 'It failed.'}`) ??
    stages.find((stage) => stage.reason)?.reason ??
    'No check was passed.';
  return undecided > 0 ? `${cause} ${atStake(undecided)}.` : cause;
}

/** What needs no decision, and must not go unseen. Students of whom the same is said share a line. */
export function attentionOf({ rows, notices }: ClassSummary, nameOf = ({ id }: Student) => id): string[] {
  const remarks = rows.flatMap(({ student, result, remark }) =>
    [
      remark,
      result?.score === 0 &&
        !result.stages.every(({ byHand, max }) => byHand || max === 0) &&
        `${isUnread(result) ? 'Waits for you' : 'Scored 0'}. ${causeOfZero(result)}`,
    ].flatMap((text) => (text ? [{ text, who: nameOf(student) }] : [])),
  );
  const lines = [...groupBy(remarks, ({ text }) => text)].map(
    ([text, own]) => `${own.map(({ who }) => who).join(', ')}: ${text}`,
  );
  return [...sharedLacks(rows), ...lines, ...notices].map(oneLine);
}

/** A file that several students lack is more likely the course's omission than theirs. */
function sharedLacks(rows: Row[]): string[] {
  const failed = rows.flatMap(({ result }) => (result && result.score < result.max && result.submission.lacks) || []);
  const next = 'If it is the course’s, name it under "provides" in assignment.yaml, and grade again.';
  return [...groupBy(failed, (file) => file).values()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length)
    .map((group) => `${group.length} students’ programs fail because ${group[0]} is missing. ${next}`);
}

export function remarksOn({ student, result, remark }: Row): string[] {
  const overrides = [
    ...(result?.stages ?? []).flatMap(({ id, override }) => (override ? `${id} ${overrideRemark(override)}` : [])),
    ...(result?.findings ?? []).flatMap((finding) =>
      finding.override ? findingLine({ ...finding, message: '' }) : [],
    ),
  ];
  const reason = result?.reason ?? (result?.score === 0 && overrides.length === 0 && causeOfZero(result));
  const comment = student.comment && `The student wrote: ${student.comment.slice(0, COMMENT_SHOWN)}`;
  const late = result?.findings.find(({ rule }) => rule === 'late')?.message || (student.late && 'Late.');
  return [remark, late, reason, ...overrides, comment].flatMap((text) => (text ? [oneLine(text)] : []));
}
