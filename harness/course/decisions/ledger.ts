// overrides.yaml holds what stands now. The ledger holds every state that each decision has had, removals too.
// From it a merge tells a later decision from a rival one, and a removed one from one that was never made.
import * as z from 'zod';
import { DECISION_LISTS, type DecisionKey } from '../../model/class.js';
import { fingerprint } from '../../support/fingerprint.js';
import type { Store } from '../store/store.js';
import type { Listed } from './kinds.js';
import { ENTRY_SCHEMAS, type Entries, type List } from './schema.js';

export const LEDGER_FILE = 'decisions-ledger.json';

/** One state of a decision. With no entry, it is a removal. */
export interface Revision {
  id: string;
  entry?: Entries[List];
  by?: string;
  at?: string;
}

export type Trail = DecisionKey & { revisions: Revision[] };

export type Ledger = Map<string, Trail>;

const trailSchema = (list: List) =>
  z.object({
    list: z.literal(list),
    key: z.string(),
    revisions: z.array(
      z.object({
        id: z.string(),
        entry: ENTRY_SCHEMAS[list].optional(),
        by: z.string().optional(),
        at: z.string().optional(),
      }),
    ),
  });

const fileSchema = z.object({ schema: z.literal(1), trails: z.array(z.union(DECISION_LISTS.map(trailSchema))) });

export const placeOf = ({ list, key }: DecisionKey): string => `${list} ${key}`;

/** The same for two entries that say the same, whoever wrote them and when. */
export function contentOf(entry: Entries[List] | undefined): string {
  const said = Object.entries(entry ?? {}).filter(
    ([key, value]) => value !== undefined && key !== 'by' && key !== 'at',
  );
  return fingerprint(said.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function readLedger(store: Store): Ledger {
  const next = 'Put it back from a copy, or delete it. It changes no score, and tells "merge" what was removed.';
  const trails = store.readChecked(LEDGER_FILE, fileSchema, next)?.trails ?? [];
  return new Map(trails.map((trail) => [placeOf(trail), trail]));
}

export function saveLedger(store: Store, ledger: Ledger): void {
  store.write(LEDGER_FILE, `${JSON.stringify({ schema: 1, trails: [...ledger.values()] }, undefined, 2)}\n`);
}

export function noteInLedger(
  ledger: Ledger,
  { list, key, entry }: DecisionKey & Pick<Revision, 'entry'>,
  revision: Omit<Revision, 'entry'>,
): void {
  const revisions = ledger.get(placeOf({ list, key }))?.revisions ?? [];
  ledger.set(placeOf({ list, key }), { list, key, revisions: [...revisions, { ...revision, entry }] });
}

/** Notes what was written or deleted by hand, and returns whether there was any. */
export function noteHandEdits(ledger: Ledger, entries: Listed[]): boolean {
  const standing = new Map(entries.map((one) => [placeOf(one), one]));
  let isChanged = false;
  for (const [place, { list, key }] of new Map<string, DecisionKey>([...ledger, ...standing])) {
    const [last, entry] = [ledger.get(place)?.revisions.at(-1), standing.get(place)?.entry];
    if (contentOf(last?.entry) === contentOf(entry)) continue;
    // Copies of a folder that each come upon the same edit must give it the same id.
    noteInLedger(ledger, { list, key, entry }, { id: fingerprint(last?.id, contentOf(entry)) });
    isChanged = true;
  }
  return isChanged;
}
