import { SamplerunError } from '../../errors.js';
import { type Mark, type Marks, stateOf, UNMARKED } from '../decisions/marks.js';
import type { Store } from '../store/store.js';
import type { Side } from './decisions.js';
import { type Comparing, reconciled } from './reconcile.js';

const COMPARING: Comparing<Mark['revisions'][number]> = {
  contentOf: (revision) => revision?.state ?? stateOf(UNMARKED),
  agree: (one, other) => one?.state === other?.state,
};

/** Each stage's latest marks over all the folders. Two TAs who marked one stage differently stop it. */
export function mergedMarks(sides: Side[]): Marks {
  const marks: Marks = new Map();
  const sources = new Map<Mark, Store>();
  for (const { store, decisions } of sides) {
    for (const [student, stages] of decisions.marks) {
      for (const [stage, theirs] of Object.entries(stages)) {
        const ours = marks.get(student)?.[stage];
        const mark = ours ? reconciled(ours, theirs, COMPARING) : theirs;
        if (!mark) {
          const [one, other] = [ours && sources.get(ours), store].map((from) => from?.path('marks', `${student}.json`));
          throw new SamplerunError(
            `${student}’s "${stage}" is marked differently in ${one} and ${other}. Delete one of the two.`,
          );
        }
        if (mark !== ours) sources.set(mark, store);
        marks.set(student, { ...marks.get(student), [stage]: mark });
      }
    }
  }
  return marks;
}
