import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Assignment, assignmentFingerprint } from '../../assignment/assignment.js';
import type { ClassRecord, ClassSummary, Row, Student, StudentResult, Summary } from '../../model/class.js';
import { gradesCsv } from '../../report/csv.js';
import { indexPage } from '../../report/html/index-page.js';
import { feedbackPage, studentPage } from '../../report/html/student-page.js';
import { jsonReport } from '../../report/json.js';
import { compareNames, plural } from '../../text/words.js';
import { decisionsFingerprint, rescore } from '../decisions/apply.js';
import type { Decisions } from '../decisions/decisions.js';
import { OVERRIDES_FILE } from '../decisions/file.js';
import { openDecisions } from '../decisions/open.js';
import { succeeding } from '../decisions/origin.js';
import { withChecksum } from '../store/checksum.js';
import { isInShard } from '../store/shard.js';
import type { Store } from '../store/store.js';
import { describeMove, type OnMove } from './moves.js';

const pagesOf = (id: string) => [`students/${id}.html`, `feedback/${id}.html`] as const;

/** The result goes last, so that a run that is killed in between does this student again. */
export function saveResult(store: Store, assignment: Assignment, result: StudentResult, onMove: OnMove): void {
  const { id } = result.student;
  const move = describeMove(store.result(id), result);
  const [page, feedback] = pagesOf(id);
  store.write(page, studentPage(result, assignment));
  store.write(feedback, feedbackPage(result, assignment));
  store.write(`results/${id}.json`, jsonReport(withChecksum(result)));
  if (move) onMove(move);
}

/** A class as its reports show it, with all that it takes to bring one student up to date. */
export interface Roll {
  assignment: Assignment;
  decisions: Decisions;
  summary: ClassSummary;
}

/** Brings every stored result in line with the TA's decisions, and writes the reports of the whole class. */
export const publish = async (store: Store, assignment: Assignment, onMove: OnMove): Promise<ClassSummary> =>
  (await takeRoll(store, assignment, onMove)).summary;

/** The student's stored result, scored again if a decision about it has changed or a page is missing. */
export function settle(
  store: Store,
  { assignment, decisions }: Omit<Roll, 'summary'>,
  stored: StudentResult,
  student: Student,
  onMove: OnMove,
): StudentResult {
  const isSettled = stored.fingerprints.decisions === decisionsFingerprint(stored, student, decisions);
  if (
    isOutdated(stored, assignment) ||
    (isSettled && pagesOf(student.id).every((page) => existsSync(store.path(page))))
  )
    return stored;
  const result = rescore(stored, succeeding(stored, { ...stored, student }), assignment, decisions);
  saveResult(store, assignment, result, onMove);
  return result;
}

const STUDENTS_PER_WARM_UP = 200;

/** The judge and the diff are slow until Node has compiled them. A large class is slow to open anyway, so it pays then. */
export function warmUp(store: Store, { assignment, decisions, summary: { rows } }: Roll): void {
  for (const { student } of rows.slice(0, rows.length / STUDENTS_PER_WARM_UP)) {
    const stored = store.result(student.id);
    if (stored && !isOutdated(stored, assignment))
      studentPage(rescore(stored, { ...stored, student }, assignment, decisions), assignment);
  }
}

const fingerprints = new WeakMap<Assignment, string>();

export function isOutdated(result: Summary, assignment: Assignment): boolean {
  if (!fingerprints.has(assignment)) fingerprints.set(assignment, assignmentFingerprint(assignment));
  return result.fingerprints.assignment !== fingerprints.get(assignment);
}

export const summaryOf = ({ scenarios, sources, earlier, ...summary }: StudentResult): Summary => summary;

export function writeClassReports(store: Store, summary: ClassSummary): void {
  store.write('grades.csv', gradesCsv(summary));
  store.write('index.html', indexPage(summary));
}

export async function takeRoll(store: Store, assignment: Assignment, onMove: OnMove): Promise<Roll> {
  const record = store.record();
  const decisions = openDecisions(store, assignment);
  const expected = new Map(record.students.map((student) => [student.id, student]));
  const failures = new Map(record.failures.map(({ student, cause }) => [student, cause]));
  const due = record.students.filter(({ id }) => isInShard(id, record.shard));
  const rows: Row[] = [];
  for (const id of new Set([...due.map((student) => student.id), ...store.ids()])) {
    let result = store.result(id);
    const failure = failures.get(id);
    // The download may tell of a new attempt that has not been graded, and the stored result is not of that one.
    const isCurrent = !result || (!failure && record.finished);
    const student = (isCurrent ? expected.get(id) : undefined) ?? result?.student ?? { id };
    if (!result) {
      const cause = failure ?? `${store.damageTo(id) ?? ''} Run "samplerun grade" again.`.trim();
      rows.push({ student, remark: `Not graded. ${cause}` });
      continue;
    }
    result = settle(store, { assignment, decisions }, result, student, onMove);
    const remarks = [
      failure && `The score is from an earlier run, since this one failed. ${failure}`,
      !expected.has(id) && 'The latest download lacks this student. The earlier result is kept.',
      isOutdated(result, assignment) &&
        'It was graded with an earlier version of the assignment, and takes no new override until it is graded again.',
    ];
    rows.push({ student, result: summaryOf(result), remark: remarks.filter(Boolean).join(' ') || undefined });
    // The lock's heartbeat and Ctrl-C need their turn.
    await nextTurn();
  }
  const known = new Set([...expected.keys(), ...rows.map(({ student }) => student.id)]);
  const absent = record.shard ? [] : record.absent.filter(({ id }) => !known.has(id));
  const strangers = new Set(decisions.overrides.map(({ student }) => student).filter((id) => !known.has(id)));
  const summary: ClassSummary = {
    title: assignment.title,
    max: assignment.points,
    stages: assignment.stages,
    platform: record.platform,
    complete: record.finished && failures.size === 0 && rows.every(({ result }) => result),
    rows: [
      ...rows,
      ...absent.map((student) => ({ student, absent: true as const, remark: 'Handed in nothing.' })),
    ].sort((a, b) => compareNames(a.student.id, b.student.id)),
    notices: [
      ...aboutTheRun(record),
      ...record.notices,
      ...untimed(assignment, record),
      ...[...strangers].map((id) => `${OVERRIDES_FILE} names "${id}", who has no submission. Check the spelling.`),
    ],
  };
  writeClassReports(store, summary);
  return { assignment, decisions, summary };
}

const aboutTheRun = ({ finished, shard, students }: ClassRecord): string[] => [
  ...(finished ? [] : ['The last run was cut short, so scores may be out of date. Run "samplerun grade" again.']),
  ...(shard
    ? [`This is shard ${shard.index}/${shard.count} of a class of ${plural(students.length, 'student')}.`]
    : []),
];

function untimed({ due }: Assignment, { students, platform }: ClassRecord): string[] {
  // Canvas gives no times, but does say what is late.
  const isUnknown = due && platform !== 'Canvas' && students.some(({ handedIn }) => !handedIn);
  const next = 'Set the days of anyone who was late on their page, or with "samplerun override --days".';
  return isUnknown
    ? [`This download does not say when all work came in, and such work counts as in time. ${next}`]
    : [];
}
