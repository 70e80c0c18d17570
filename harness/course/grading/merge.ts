import { resolve } from 'node:path';
import { assignmentFingerprint } from '../../assignment/assignment.js';
import type { ClassSummary } from '../../class.js';
import { SamplerunError } from '../../errors.js';
import { fingerprint } from '../../support/fingerprint.js';
import { adoptDecisions } from '../decisions/adopt.js';
import { rescore } from '../decisions/apply.js';
import { readAndStampDecisions } from '../decisions/file.js';
import { isInShard } from '../store/shard.js';
import { Store, withStore } from '../store/store.js';
import { type OnMove, publish, saveResult } from './publish.js';

/** Puts the folders of shards together into what one run would have written. */
export function mergeShards(folders: string[], out: string, onMove: OnMove): Promise<ClassSummary> {
  const shards = folders.map((folder) => new Store(folder)).map((store) => ({ store, record: store.record() }));
  const [first] = shards;
  if (!first) throw new SamplerunError('Name the folders of the shards.');
  const assignment = first.store.assignment();
  const basisOf = ({ store, record }: typeof first) => ({
    assignment: assignmentFingerprint(store.assignment()),
    'download or roster': fingerprint(record.students),
    'number of shards': record.shard?.count ?? 1,
  });
  const basis = new Map(Object.entries(basisOf(first)));
  for (const shard of shards) {
    const [differing] = Object.entries(basisOf(shard)).find(([what, value]) => basis.get(what) !== value) ?? [];
    if (differing) throw differ(first.store, shard.store, differing);
    if (!shard.record.finished)
      throw new SamplerunError(`The run in ${shard.store.folder} was cut short. Run it again.`);
  }
  const ownerOf = (id: string) => shards.find(({ record }) => isInShard(id, record.shard));
  // Each shard's own results, with the run that made them.
  const results = first.record.students.flatMap(({ id }) => {
    const owner = ownerOf(id);
    return owner ? [{ id, from: owner.store }] : [];
  });
  let made: { from: Store; by: string } | undefined;
  for (const { id, from } of results) {
    const result = from.result(id);
    if (!result) continue;
    const by = fingerprint(result.fingerprints.harness, result.strict);
    made ??= { from, by };
    if (made.by !== by) throw differ(made.from, from, 'version of samplerun or --strict');
  }

  return withStore(out, (store) => {
    store.claimFor(assignment.id);
    const unowned = first.record.students.filter(({ id }) => !ownerOf(id));
    const failures = [
      ...shards.flatMap(({ record }) => record.failures),
      ...results.flatMap(({ id, from }) => {
        const damage = from.damageTo(id);
        return damage ? [{ student: id, cause: `${damage} Grade that shard again.` }] : [];
      }),
      ...unowned.map(({ id }) => ({ student: id, cause: 'Its shard was not among those merged.' })),
    ].sort((a, b) => (a.student < b.student ? -1 : 1));
    const others = shards.map((shard) => shard.store).filter(({ folder }) => resolve(folder) !== resolve(out));
    adoptDecisions(others, store, assignment, onMove);
    const decisions = readAndStampDecisions(store, assignment);
    const record = { ...first.record, shard: undefined, failures };
    store.saveRecord({ ...record, finished: false });
    store.saveAssignment(assignment);
    for (const { id, from } of results) {
      const result = from.result(id);
      if (!result || result.fingerprints.assignment !== basis.get('assignment')) continue;
      saveResult(store, assignment, rescore(result, result.student, assignment, decisions), onMove);
    }
    store.saveRecord(record);
    return publish(store, store.assignment(), onMove);
  });
}

const differ = (one: Store, other: Store, what: string): SamplerunError =>
  new SamplerunError(`${one.folder} and ${other.folder} differ in the ${what}. Grade all shards from the same ones.`);
