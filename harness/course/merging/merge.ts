import { resolve } from 'node:path';
import { assignmentFingerprint } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import type { ClassSummary, Student } from '../../model/class.js';
import { rescore } from '../decisions/apply.js';
import { saveEntries } from '../decisions/changes.js';
import type { Decisions } from '../decisions/decisions.js';
import { describeDecision, entryAt } from '../decisions/kinds.js';
import { contentOf, type Ledger, saveLedger } from '../decisions/ledger.js';
import { type Marks, saveMark, usersOf } from '../decisions/marks.js';
import { lookAtDecisions, openDecisions } from '../decisions/open.js';
import type { OnMove } from '../grading/moves.js';
import { publish, saveResult } from '../grading/publish.js';
import { Store, withStore } from '../store/store.js';
import { mergedLedger } from './decisions.js';
import { mergedMarks } from './marks.js';
import { type Folder, mergedRecord } from './record.js';
import { type Held, newestOf } from './results.js';
import { refuseEarlierRubric, refuseUnlike } from './unlike.js';

/** Puts shards, or several TAs' copies, together with what `out` holds. Every conflict is found before anything is written. */
export function mergeFolders(paths: string[], out: string, onMove: OnMove): Promise<ClassSummary> {
  const folders = paths.map((path) => new Store(path)).map((store) => ({ store, record: store.record() }));
  const [first] = folders;
  if (!first) throw new SamplerunError('Name the folders of the shards.');
  refuseUnlike(first, folders);
  const assignment = first.store.assignment();
  const rubric = assignmentFingerprint(assignment);

  return withStore(out, (store) => {
    store.claimFor(assignment.id);
    const ours = store.findRecord();
    if (ours) refuseEarlierRubric({ store, record: ours }, first, rubric);
    const others = folders.filter((folder) => resolve(folder.store.folder) !== resolve(out));
    const all = [...others, ...(ours ? [{ store, record: ours }] : [])];
    // Results are read twice, since a whole class's would not fit in memory.
    const newest = (id: string) => newestOf(resultsOf(id, all), rubric);
    const ids = [...new Set(all.flatMap((folder) => folder.store.ids()))];
    const graded = new Map(ids.flatMap((id) => detailsOf(newest(id), rubric, first.store)));

    const decisions = openDecisions(store, assignment);
    const sides = others.map((folder) => ({ ...folder, decisions: lookAtDecisions(folder.store, assignment) }));
    const ledger = mergedLedger({ store, decisions }, sides);
    const marks = mergedMarks([{ store, decisions }, ...sides]);
    adopt(store, decisions, ledger, marks, onMove);

    const record = mergedRecord(first.record, folders, all, graded, rubric);
    store.saveRecord({ ...record, finished: false });
    store.saveAssignment(assignment);
    for (const id of graded.keys()) {
      const result = newest(id)?.result;
      if (result) saveResult(store, assignment, rescore(result, result, assignment, decisions), onMove);
    }
    store.saveRecord(record);
    return publish(store, store.assignment(), onMove);
  });
}

const resultsOf = (id: string, folders: Folder[]): Held[] =>
  folders.flatMap(({ store }) => {
    const result = store.result(id);
    return result ? [{ from: store, result }] : [];
  });

/** A result that was graded with another version of the assignment cannot be scored with this one. */
function detailsOf(held: Held | undefined, rubric: string, first: Store): [string, Student][] {
  if (!held) return [];
  const { student, fingerprints } = held.result;
  if (fingerprints.assignment === rubric) return [[student.id, student]];
  if (first.result(student.id)?.fingerprints.assignment !== rubric) return [];
  throw new SamplerunError(
    `${student.id}’s newest work is in ${held.from.folder}, and was graded with another version of the assignment. Grade that folder again first.`,
  );
}

/** Checks first that no item goes that a student has. */
function adopt(store: Store, decisions: Decisions, ledger: Ledger, marks: Marks, onMove: OnMove): void {
  const latest = [...ledger.values()].map(({ list, key, revisions }) => ({
    list,
    key,
    entry: revisions.at(-1)?.entry,
  }));
  for (const { list, key, entry } of latest) {
    const [user] = list === 'items' && !entry ? usersOf(key, marks) : [];
    if (!user) continue;
    throw new SamplerunError(
      `One folder deleted an item that ${user} has in another, so nothing was merged. Add it again, or take it off ${user}.`,
    );
  }
  const changes = latest
    .map((change) => ({ ...change, old: entryAt(decisions, change.list, change.key) }))
    .filter(({ entry, old }) => contentOf(entry) !== contentOf(old));
  saveEntries(store, decisions, changes);
  if (ledger.size > 0) saveLedger(store, ledger);
  for (const [student, stages] of marks) {
    for (const [stage, mark] of Object.entries(stages)) {
      if (mark !== decisions.marks.get(student)?.[stage]) saveMark(store, decisions.marks, student, stage, mark);
    }
  }
  for (const { list, entry, old } of changes) {
    if (entry) onMove(`Brought in ${describeDecision(list, entry)}.`);
    else if (old) onMove(`Removed ${describeDecision(list, old)}.`);
  }
}
