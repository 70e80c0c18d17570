// Folders that were not graded in the same way are not merged.
import { assignmentFingerprint } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { fingerprint } from '../../support/fingerprint.js';
import { uniqueBy } from '../../support/lists.js';
import type { Store } from '../store/store.js';
import type { Folder } from './record.js';

/** Copies may each have graded late work. A shard has to know the whole class as the others do. */
export function refuseUnlike(first: Folder, folders: Folder[]): void {
  const basisOf = ({ store, record }: Folder) => ({
    assignment: assignmentFingerprint(store.assignment()),
    'number of shards': record.shard?.count ?? 1,
    'download or roster': record.shard && fingerprint(record.students),
  });
  const basis = new Map(Object.entries(basisOf(first)));
  for (const folder of folders) {
    const [differing] = Object.entries(basisOf(folder)).find(([what, value]) => basis.get(what) !== value) ?? [];
    if (differing) throw differ(first.store, folder.store, differing);
    if (!folder.record.finished) {
      throw new SamplerunError(`The run in ${folder.store.folder} was cut short. Run it again.`);
    }
  }
  refuseUnlikeRuns(folders);
}

function refuseUnlikeRuns(folders: Folder[]): void {
  const runs = folders.flatMap(({ store, record }) => {
    const id = store.ids().find((one) => record.students.some((student) => student.id === one) && store.result(one));
    const result = id === undefined ? undefined : store.result(id);
    return result ? [{ store, by: fingerprint(record.shard && result.fingerprints.harness, result.strict) }] : [];
  });
  const [one, other] = uniqueBy(runs, ({ by }) => by);
  if (one && other) throw differ(one.store, other.store, 'version of samplerun or --strict');
}

/** Shards that were graded with a new rubric replace the old one. Copies from before a change must not bring it back. */
export function refuseEarlierRubric(ours: Folder, theirs: Folder, rubric: string): void {
  const own = assignmentFingerprint(ours.store.assignment());
  const isLater =
    theirs.record.rubrics?.includes(own) || (theirs.record.shard && !ours.record.rubrics?.includes(rubric));
  if (own !== rubric && !isLater) throw differ(ours.store, theirs.store, 'assignment');
}

const differ = (one: Store, other: Store, what: string): SamplerunError =>
  new SamplerunError(`${one.folder} and ${other.folder} differ in the ${what}. Grade all of them from the same ones.`);
