import type { Assignment } from '../../assignment/assignment.js';
import { attemptOf, type Basis, basisOf, isSameWork } from '../../model/class.js';
import type { Store } from '../store/store.js';
import { type EntryChange, saveEntries } from './changes.js';
import type { Decisions } from './decisions.js';
import { readDecisions, storedMax } from './file.js';
import { listed, studentOf } from './kinds.js';
import { contentOf, noteHandEdits, saveLedger } from './ledger.js';
import { saveMark } from './marks.js';
import type { Entries, List } from './schema.js';
import { upgradeMark } from './upgrade.js';

/** The folder's decisions, each with what it is about. Whatever that adds is saved, so call it before a result is replaced. */
export function openDecisions(store: Store, assignment: Assignment): Decisions {
  const decisions = readDecisions(store, assignment);
  saveEntries(store, decisions, stampsFor(decisions, store, assignment));
  if (noteHandEdits(decisions.ledger, listed(decisions))) saveLedger(store, decisions.ledger);
  for (const { student, stage, mark } of upgradedMarks(decisions, store)) {
    saveMark(store, decisions.marks, student, stage, mark);
  }
  return decisions;
}

/** The same, of a folder that is only read. */
export function lookAtDecisions(store: Store, assignment: Assignment): Decisions {
  const decisions = readDecisions(store, assignment);
  const stamped = stampsFor(decisions, store, assignment);
  noteHandEdits(decisions.ledger, [...listed(decisions), ...stamped]);
  for (const { student, stage, mark } of upgradedMarks(decisions, store)) {
    decisions.marks.set(student, { ...decisions.marks.get(student), [stage]: mark });
  }
  return decisions;
}

const upgradedMarks = ({ marks }: Decisions, store: Store) =>
  [...marks].flatMap(([student, stages]) =>
    Object.entries(stages)
      .filter(([, { history }]) => history)
      .map(([stage, old]) => ({ student, stage, mark: upgradeMark(old, store.result(student)) })),
  );

/** An entry that was written by hand is taken to be about the work and the rubric that were graded then. */
function stampsFor(decisions: Decisions, store: Store, assignment: Assignment): Required<EntryChange>[] {
  // Reading results is slow, and is spared where an entry has all that the download tells.
  const withAttempts = new Set(
    store
      .findRecord()
      ?.students.filter(attemptOf)
      .map(({ id }) => id),
  );
  return listed(decisions).flatMap(({ list, key, entry }) => {
    const id = studentOf(entry);
    if (id === undefined) return [];
    const { submission, attempt } = entry as Basis;
    const isWhole = submission && (attempt || !withAttempts.has(id));
    const result = isWhole ? undefined : store.result(id);
    const isOfThisWork = result && (!submission || isSameWork({ submission, attempt }, basisOf(result)));
    const stamped = withMax({ ...entry, ...(isOfThisWork && basisOf(result)) }, store, assignment);
    return contentOf(stamped) === contentOf(entry) ? [] : [{ list, key, entry: stamped }];
  });
}

function withMax(entry: Entries[List], store: Store, { stages }: Assignment): Entries[List] {
  if (!('points' in entry) || entry.max !== undefined) return entry;
  const worth = [storedMax(store, entry), stages.find(({ id }) => id === entry.stage)?.points];
  return { ...entry, max: worth.find((max) => max !== undefined && max >= (entry.points ?? 0)) };
}
