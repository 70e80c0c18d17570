import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { type Assignment, assignmentFingerprint } from '../../assignment/assignment.js';
import { refuseUnpassable } from '../../author/passable.js';
import { chooseMachine, type MachineOptions } from '../../drive/machine.js';
import { describeError, SamplerunError } from '../../errors.js';
import { ARCHIVE, type HandedIn } from '../../intake/class/handed-in.js';
import { orUnreadable } from '../../intake/intake.js';
import { languageOf } from '../../intake/language.js';
import { readClass } from '../../lms/download.js';
import type { ClassRecord, ClassSummary, Shard } from '../../model/class.js';
import { harnessFingerprint } from '../../package.js';
import { fingerprint } from '../../support/fingerprint.js';
import { withDecisions } from '../decisions/apply.js';
import { openDecisions } from '../decisions/open.js';
import { succeeding } from '../decisions/origin.js';
import { isInShard } from '../store/shard.js';
import { type Store, withStore } from '../store/store.js';
import { Grader } from './grader.js';
import type { OnMove } from './moves.js';
import { publish, saveResult } from './publish.js';
import { applyRoster } from './roster.js';
import type { Answer, Task } from './worker.js';

export interface GradeOptions extends MachineOptions {
  out: string;
  roster?: string;
  jobs?: number;
  shard?: Shard;
  strict?: boolean;
  /** Grade even what has not changed. */
  regrade?: boolean;
  onMove: OnMove;
  /** `done` of the `total` submissions that need grading. */
  onProgress(done: number, total: number): void;
}

export interface GradeOutcome {
  summary: ClassSummary;
  graded: number;
  unchanged: number;
  failed: number;
}

/** A whole class: from the download to stored results and reports. */
export async function gradeClass(assignment: Assignment, path: string, options: GradeOptions): Promise<GradeOutcome> {
  const { out, roster, shard } = options;
  if (resolve(out) === resolve(path)) throw new SamplerunError('--out is the class itself. Choose another folder.');
  const { sandboxGap } = await chooseMachine(options);
  if (sandboxGap) {
    const otherwise = 'To run the class’s code unconfined, with all your rights, add --sandbox off.';
    throw new SamplerunError(`No sandbox works here, so nothing was run. ${sandboxGap}\n${otherwise}`);
  }
  const own = [out, assignment.folder, ...(roster ? [roster] : [])].map((one) => resolve(one));
  const download = await readClass(path, (inside) => own.includes(resolve(inside)), assignment.file);
  const students = download.handedIn.map(({ student }) => student);
  const list = { platform: download.platform, students, file: assignment.file };
  const { absent, notices } = roster ? applyRoster(roster, list) : { absent: [], notices: [] };
  for (const notice of await refuseUnpassable(assignment, options)) options.onMove(`! ${notice}`);

  return withStore(out, async (store) => {
    store.claimFor(assignment.id);
    const rubric = assignmentFingerprint(assignment);
    const record: ClassRecord = {
      schema: 1,
      assignment: assignment.id,
      platform: download.platform,
      title: download.title,
      shard,
      rubrics: [...(store.findRecord()?.rubrics ?? []).filter((one) => one !== rubric), rubric],
      finished: false,
      students,
      absent,
      notices: [...download.notices, ...notices],
      failures: [],
    };
    const mine = download.handedIn.filter(({ student }) => isInShard(student.id, shard));
    const graded = await gradeChanged(store, assignment, record, mine, {
      ...options,
      hidden: [resolve(path), resolve(out)],
    });
    record.failures.sort((a, b) => (a.student < b.student ? -1 : 1));
    store.saveRecord({ ...record, finished: true });
    const failed = record.failures.length;
    const summary = await publish(store, assignment, options.onMove);
    return { summary, graded, failed, unchanged: mine.length - graded - failed };
  });
}

type Done = { one: HandedIn; task?: Task; answer?: Answer };

/** Returns how many were graded, and adds those that could not be to the record's failures. */
async function gradeChanged(
  store: Store,
  assignment: Assignment,
  record: ClassRecord,
  all: HandedIn[],
  options: GradeOptions & { hidden: string[] },
): Promise<number> {
  const { strict = false, driver, sandbox, hidden, jobs = availableParallelism() } = options;
  const decisions = openDecisions(store, assignment);
  store.saveRecord(record);
  store.saveAssignment(assignment);
  const shared = { assignment: assignmentFingerprint(assignment), harness: harnessFingerprint() };
  const fail = ({ student }: HandedIn, cause: string): undefined =>
    void record.failures.push({ student: student.id, cause });

  const queue: HandedIn[] = [];
  for (const one of all) {
    const stored = options.regrade ? undefined : store.result(one.student.id);
    const damage = !stored && store.damageTo(one.student.id);
    if (damage) options.onMove(`! ${damage} It is graded again. To change a score, use "samplerun override".`);
    const task = stored && (await readTask(one).catch(() => undefined));
    const now = task && [submissionFingerprint(task), shared.assignment, shared.harness, strict, one.student.netid];
    const { submission, assignment, harness } = stored?.fingerprints ?? {};
    const then = [submission, assignment, harness, stored?.strict, stored?.student.netid];
    if (!now?.every((value, at) => value === then[at])) queue.push(one);
  }

  const total = queue.length;
  let done = 0;
  const keep = ({ one, task, answer }: Done) => {
    if (answer && 'failure' in answer) fail(one, answer.failure);
    else if (task && answer) {
      const fingerprints = { submission: submissionFingerprint(task), ...shared };
      const origin = succeeding(store.result(one.student.id), {
        student: one.student,
        sources: answer.sources,
        fingerprints,
      });
      saveResult(store, assignment, withDecisions(answer.result, origin, assignment, decisions), options.onMove);
    }
    options.onProgress(++done, total);
  };
  const work = async (grader: Grader) => {
    let last: Done | undefined;
    for (let one = queue.shift(); one; one = queue.shift()) {
      const task = await readTask(one).catch((error: unknown) => fail(one, describeError(error)));
      const answer = task && grader.grade(task);
      // The last student is saved only now, so that the worker does not wait for the pages and the disk.
      if (last) keep(last);
      last = { one, task, answer: await answer };
    }
    if (last) keep(last);
  };
  const setup = {
    assignment,
    options: { strict, driver, sandbox, hidden, showHidden: true, rulings: decisions.rulings },
  };
  const graders = Array.from({ length: Math.min(jobs, total) }, () => new Grader(setup));
  options.onProgress(0, total);
  try {
    await Promise.all(graders.map(work));
  } finally {
    queue.length = 0;
    await Promise.all(graders.map((grader) => grader.stop()));
  }
  return total - record.failures.length;
}

async function readTask({ student: { id, netid }, name, typed, read }: HandedIn): Promise<Task> {
  return { ...(await orUnreadable(name, async () => ({ ...(await read(netid)), netid, login: id }))), typed };
}

function submissionFingerprint(task: Task): string {
  if ('unreadable' in task) return fingerprint(task.unreadable);
  const files = task.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  // Beside a source file or an archive, typed text is a comment, and changing it changes no submission.
  const isWork = task.typed && !files.some(({ path }) => languageOf(path) || ARCHIVE.test(path));
  return fingerprint(
    task.origin,
    ...files.flatMap(({ path, bytes }) => [path, bytes]),
    ...(isWork ? [task.typed] : []),
  );
}
