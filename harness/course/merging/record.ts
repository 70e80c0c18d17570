import type { ClassRecord, Student } from '../../model/class.js';
import { uniqueBy } from '../../support/lists.js';
import { isInShard } from '../store/shard.js';
import type { Store } from '../store/store.js';

export interface Folder {
  store: Store;
  record: ClassRecord;
}

/** `named` are the folders that were named, and `all` has the one that they are merged into too. */
export function mergedRecord(
  first: ClassRecord,
  named: Folder[],
  all: Folder[],
  graded: Map<string, Student>,
  rubric: string,
): ClassRecord {
  // The shards' download is the latest. Copies may each have students whom the others lack.
  const listed = (first.shard ? named : [...named, ...all]).flatMap(({ record }) => record.students);
  const students = uniqueBy(listed, ({ id }) => id).map((student) => graded.get(student.id) ?? student);
  const failures = students.flatMap(({ id }) => {
    const owners = named.filter(({ record }) => isInShard(id, record.shard));
    const failure = owners.flatMap(({ record }) => record.failures).find(({ student }) => student === id);
    if (failure || graded.has(id)) return failure ?? [];
    const damage = owners.map(({ store }) => store.damageTo(id)).find(Boolean);
    if (damage) return { student: id, cause: `${damage} Grade that shard again.` };
    return owners.length === 0 ? { student: id, cause: 'Its shard was not among those merged.' } : [];
  });
  const rubrics = new Set(all.flatMap(({ record }) => record.rubrics ?? []).filter((one) => one !== rubric));
  return {
    ...first,
    shard: undefined,
    rubrics: [...rubrics, rubric],
    students,
    failures: failures.sort((a, b) => (a.student < b.student ? -1 : 1)),
  };
}
