import type { Store } from '../store/store.js';
import { type Edit, editDecisions } from './file.js';
import { keyOf } from './kinds.js';
import { type Mark, revisionOf, saveMark, UNMARKED } from './marks.js';
import type { Decisions, Entries, List } from './schema.js';

/** Sets one entry of overrides.yaml, or with none removes it. Or sets how one student's stage is marked. */
export type Change =
  { list: List; key: string; entry?: Entries[List] } | { list: 'marks'; student: string; stage: string; entry: Mark };

export const entryAt = <Name extends List>(decisions: Decisions, list: Name, key: string): Entries[Name] | undefined =>
  (decisions[list] as Entries[Name][]).find((entry) => keyOf(list, entry) === key);

/** The change that would put back what stands now in this one's place. */
export const standingAt = (decisions: Decisions, change: Change): Change =>
  change.list === 'marks'
    ? { ...change, entry: decisions.marks.get(change.student)?.[change.stage] ?? UNMARKED }
    : { ...change, entry: entryAt(decisions, change.list, change.key) };

/** Saves the changes, and makes them in `decisions` too. If saving fails, `decisions` is not to be trusted. */
export function applyChanges(store: Store, decisions: Decisions, changes: Change[]): void {
  const edits = changes.flatMap((change): Edit[] => {
    if (change.list === 'marks') return [];
    const { list, key, entry } = change;
    const entries: Entries[List][] = decisions[list];
    const found = entries.findIndex((one) => keyOf(list, one) === key);
    const index = found < 0 ? entries.length : found;
    entries.splice(index, 1, ...(entry ? [entry] : []));
    return entry || found >= 0 ? [{ list, index, entry }] : [];
  });
  editDecisions(store, edits);
  for (const change of changes) {
    if (change.list !== 'marks') continue;
    const { student, stage, entry } = change;
    const before = decisions.marks.get(student)?.[stage] ?? UNMARKED;
    saveMark(store, decisions.marks, student, stage, { ...entry, history: [...before.history, revisionOf(before)] });
  }
}
