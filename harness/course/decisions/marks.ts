import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import type { Stage } from '../../assignment/schema.js';
import { SamplerunError } from '../../errors.js';
import { type HandNote, round, type StageResult, sum } from '../../result.js';
import { fingerprint } from '../../support/fingerprint.js';
import type { Store } from '../store/store.js';
import type { Item } from './schema.js';

const stamp = { by: z.string().optional(), at: z.string().optional() };

const markSchema = z.object({
  isDone: z.boolean(),
  notes: z.array(
    z.object({
      item: z.string().optional(),
      text: z.string().optional(),
      file: z.string().optional(),
      line: z.number().optional(),
      ...stamp,
    }),
  ),
  submission: z.string().optional(),
  ...stamp,
  /** The revisions that this one grew from, so that a merge can tell a later mark from a rival one. */
  history: z.array(z.string()),
});

const fileSchema = z.object({ schema: z.literal(1), stages: z.record(z.string(), markSchema) });

/** How far a TA has got with one student's stage. */
export type Mark = z.infer<typeof markSchema>;

/** By student, and then by stage. A class has thousands, so each student's are in a file of their own. */
export type Marks = Map<string, Record<string, Mark>>;

export const UNMARKED: Mark = { isDone: false, notes: [], history: [] };

export const revisionOf = ({ isDone, notes, submission }: Mark): string =>
  fingerprint(
    isDone,
    notes.map(({ item, text, file, line }) => [item, text, file, line]),
    isDone && submission,
  );

export function readMarks(store: Store): Marks {
  const names = existsSync(store.path('marks')) ? readdirSync(store.path('marks')) : [];
  const read = (name: string) => {
    try {
      return fileSchema.parse(JSON.parse(readFileSync(store.path('marks', name), 'utf8'))).stages;
    } catch {
      const next = 'Put it back from a copy, or delete it and mark that student again.';
      throw new SamplerunError(`${store.path('marks', name)} is damaged, or from a later samplerun. ${next}`);
    }
  };
  return new Map(
    names
      .filter((name) => /^[^.].*\.json$/s.test(name))
      .map((name) => [name.slice(0, -5).normalize('NFC'), read(name)]),
  );
}

export function saveMark(store: Store, marks: Marks, student: string, stage: string, mark: Mark): void {
  const stages = { ...marks.get(student), [stage]: mark };
  store.write(`marks/${student}.json`, `${JSON.stringify({ schema: 1, stages }, undefined, 2)}\n`);
  marks.set(student, stages);
}

const growsFrom = (later: Mark, earlier: Mark): boolean =>
  [...earlier.history, revisionOf(earlier)].every((revision, at) => later.history[at] === revision);

/** The marks of other folders that are later than the first one's. Two TAs who marked one stage differently stop it. */
export function laterMarks(into: Store, others: Store[]): { student: string; stage: string; mark: Mark }[] {
  const latest = new Map<string, { student: string; stage: string; mark: Mark; from: Store }>();
  for (const from of [into, ...others]) {
    for (const [student, stages] of readMarks(from)) {
      for (const [stage, mark] of Object.entries(stages)) {
        const key = JSON.stringify([student, stage]);
        const own = latest.get(key);
        if (own && (revisionOf(own.mark) === revisionOf(mark) || growsFrom(own.mark, mark))) continue;
        if (own && !growsFrom(mark, own.mark)) {
          const [one, other] = [own.from, from].map((store) => store.path('marks', `${student}.json`));
          throw new SamplerunError(
            `${student}’s "${stage}" is marked differently in ${one} and ${other}. Delete one of the two.`,
          );
        }
        latest.set(key, { student, stage, mark, from });
      }
    }
  }
  return [...latest.values()].filter(({ from }) => from !== into);
}

/** A stage that is marked by hand is a TA's to decide until it is marked, and then has what its items leave. */
export function markedStage(
  { id, title, points: max }: Stage,
  mark: Mark,
  items: Item[],
  submission: string,
): StageResult {
  const notes = mark.notes.map(({ item, text, file, line }): HandNote => {
    const applied = items.find((one) => one.id === item);
    return {
      text: [applied?.title ?? [], text ?? []].flat().join(': '),
      deduction: applied?.deduction ?? 0,
      item,
      file,
      line,
    };
  });
  const { isDone } = mark;
  const points = isDone ? round(Math.max(0, max - sum(notes.map(({ deduction }) => deduction)))) : 0;
  const byHand = { isMarked: isDone, stale: isDone && mark.submission !== submission, notes };
  return { id, title, points, max, undecided: isDone ? 0 : max, review: !isDone, checks: [], byHand };
}
