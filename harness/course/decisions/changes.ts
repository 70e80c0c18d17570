import { randomUUID } from 'node:crypto';
import type { DecisionKey } from '../../model/class.js';
import type { Store } from '../store/store.js';
import type { Decisions } from './decisions.js';
import { type Edit, editDecisions } from './file.js';
import { entryAt, keyOf } from './kinds.js';
import { noteInLedger, saveLedger } from './ledger.js';
import { type Mark, saveMark, stateOf, UNMARKED } from './marks.js';
import type { Entries, List } from './schema.js';

/** Sets one entry of overrides.yaml, or with none removes it. */
export type EntryChange = DecisionKey & { entry?: Entries[List] };

/** Sets how one student's stage is marked. */
export type MarkChange = { list: 'marks'; student: string; stage: string; entry: Mark };

export type Change = EntryChange | MarkChange;

/** Who makes a change, and when. */
export type Stamp = { by?: string; at: string };

export const stampFor = (by?: string): Stamp => ({ by, at: new Date().toISOString().replace(/\.\d+/, '') });

/** The change that would put back what stands now in this one's place. */
export const standingAt = (decisions: Decisions, change: Change): Change =>
  change.list === 'marks'
    ? { ...change, entry: decisions.marks.get(change.student)?.[change.stage] ?? UNMARKED }
    : { ...change, entry: entryAt(decisions, change.list, change.key) };

/** Saves the changes, and makes them in `decisions` too. If saving fails, `decisions` is not to be trusted. */
export function applyChanges(store: Store, decisions: Decisions, changes: Change[], stamp: Stamp): void {
  const ofEntries = changes.filter((change) => change.list !== 'marks');
  saveEntries(store, decisions, ofEntries);
  for (const change of ofEntries) noteInLedger(decisions.ledger, change, { id: randomUUID(), ...stamp });
  if (ofEntries.length > 0) saveLedger(store, decisions.ledger);

  for (const { student, stage, entry } of changes.filter((change) => change.list === 'marks')) {
    const before = decisions.marks.get(student)?.[stage] ?? UNMARKED;
    const revisions = [...before.revisions, { id: randomUUID(), state: stateOf(entry) }];
    saveMark(store, decisions.marks, student, stage, { ...entry, revisions });
  }
}

export function saveEntries(store: Store, decisions: Decisions, changes: EntryChange[]): void {
  const edits: Edit[] = [];
  for (const { list, key, entry } of changes) {
    const entries: Entries[List][] = decisions[list];
    // A file that was written by hand may rule twice on one wording. The last counts, and a removal takes all.
    const places = entries.flatMap((one, index) => (keyOf(list, one) === key ? index : [])).reverse();
    for (const index of entry ? [places[0] ?? entries.length] : places) {
      entries.splice(index, 1, ...(entry ? [entry] : []));
      edits.push({ list, index, entry });
    }
  }
  editDecisions(store, edits);
}
