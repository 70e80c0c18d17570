import { existsSync, readFileSync } from 'node:fs';
import { SamplerunError } from '../../errors.js';
import { fingerprint } from '../../support/fingerprint.js';
import type { Decisions } from '../decisions/decisions.js';
import { OVERRIDES_FILE } from '../decisions/file.js';
import { describeDecision, figureOf } from '../decisions/kinds.js';
import { contentOf, type Ledger, type Revision, type Trail } from '../decisions/ledger.js';
import { MERGED_FILE, wasMerged } from '../decisions/upgrade.js';
import type { Store } from '../store/store.js';
import { reconciled } from './reconcile.js';

export interface Side {
  store: Store;
  decisions: Decisions;
}

type Held = Trail & { from: Store };

/** Each decision's latest state over all the folders, be that a removal. Two that changed one differently stop it. */
export function mergedLedger(into: Side, others: Side[]): Ledger {
  const mergedFile = existsSync(into.store.path(MERGED_FILE)) ? readFileSync(into.store.path(MERGED_FILE), 'utf8') : '';
  const merged = new Map<string, Held>();
  for (const { store, decisions } of [into, ...others]) {
    for (const [place, trail] of decisions.ledger) {
      const [theirs, ours] = [{ ...trail, from: store }, merged.get(place)];
      const [first] = trail.revisions;
      const isKnown = store !== into.store && first?.entry && wasMerged(mergedFile, trail.list, first.entry);
      const own = isKnown ? alsoGrownFrom(first, ours ?? { ...trail, revisions: [], from: into.store }) : ours;
      merged.set(place, own ? later(own, theirs) : theirs);
    }
  }
  return new Map([...merged].map(([place, { from, ...trail }]) => [place, trail]));
}

function alsoGrownFrom(first: Revision, held: Held): Held {
  if (held.revisions.some(({ id }) => id === first.id)) return held;
  const since = held.revisions.length > 0 ? held.revisions : [{ id: fingerprint(first.id, contentOf(undefined)) }];
  return { ...held, revisions: [first, ...since] };
}

const entryOf = ({ revisions }: Trail) => revisions.at(-1)?.entry;

function later(ours: Held, theirs: Held): Held {
  const figure = (state?: Revision) => state?.entry && figureOf(ours.list, state.entry);
  const held = reconciled<Revision, Held>(ours, theirs, {
    contentOf: (state) => contentOf(state?.entry),
    agree: (one, other) => figure(one) === figure(other),
  });
  if (held) return held;
  throw conflict(ours, theirs);
}

function conflict(...sides: Held[]): SamplerunError {
  const lines = sides.map((side) => {
    const entry = side.revisions.findLast((revision) => revision.entry)?.entry;
    const what = entry ? describeDecision(side.list, entry) : 'it';
    return `  ${side.from.path(OVERRIDES_FILE)} has ${entryOf(side) ? what : `had ${what} removed`}`;
  });
  const head =
    'Two folders decide one thing differently, so nothing was merged. Decide it alike in both, and merge again.';
  return new SamplerunError([head, ...lines].join('\n'));
}
