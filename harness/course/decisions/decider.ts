import { userInfo } from 'node:os';
import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import type { Summary } from '../../model/class.js';
import { attempt } from '../../process/proc.js';
import type { Store } from '../store/store.js';
import { type Stamp, stampFor } from './changes.js';
import type { Decisions } from './decisions.js';
import { suggestStudent } from './file.js';

/** Who decides, and about what class. */
export interface Decider {
  store: Store;
  assignment: Assignment;
  decisions: Decisions;
  stamp: Stamp;
  ids(): string[];
  resultOf(id: string): Summary | undefined;
}

export const deciderIn = (store: Store, assignment: Assignment, decisions: Decisions, by?: string): Decider => ({
  store,
  assignment,
  decisions,
  // A container's user may have no name.
  stamp: stampFor(by ?? attempt(() => userInfo().username)),
  ids: () => store.ids(),
  resultOf: (id) => store.result(id),
});

/** `wanted` is a student's id, netid or name. */
export function findStudent({ store, ids }: Decider, wanted: string): string {
  const all = ids();
  if (all.includes(wanted.normalize('NFC'))) return wanted.normalize('NFC');
  const isMeant = (one?: string) => one?.toLowerCase() === wanted.toLowerCase();
  const [found, rival] = store
    .record()
    .students.filter(({ id, netid, name }) => all.includes(id) && [id, netid, name].some(isMeant));
  if (found && !rival) return found.id;
  if (found && rival) throw new SamplerunError(`"${wanted}" could be ${found.id} or ${rival.id}. Name one of those.`);
  throw new SamplerunError(`There is no result for "${wanted}". ${suggestStudent(wanted, all)}`);
}

export function findResult(decider: Decider, wanted: string): Summary {
  const id = findStudent(decider, wanted);
  const result = decider.resultOf(id);
  if (result) return result;
  throw new SamplerunError(`${decider.store.damageTo(id)} Run "samplerun grade" again first.`);
}
