import { existsSync, readdirSync } from 'node:fs';
import * as z from 'zod';
import { fingerprint } from '../../support/fingerprint.js';
import type { Store } from '../store/store.js';

const stamp = { by: z.string().optional(), at: z.string().optional() };

const markSchema = z.object({
  isDone: z.boolean(),
  notes: z.array(
    z.object({
      item: z.string().optional(),
      text: z.string().optional(),
      file: z.string().optional(),
      line: z.number().optional(),
      /** The text of that line, and the files that it was in. */
      code: z.string().optional(),
      submission: z.string().optional(),
      ...stamp,
    }),
  ),
  submission: z.string().optional(),
  attempt: z.string().optional(),
  ...stamp,
  /** Every state that it has had, its present one last, so that a merge can tell a later mark from a rival one. */
  revisions: z.array(z.object({ id: z.string(), state: z.string() })).default([]),
  /** Only until it is upgraded. */
  history: z.array(z.string()).optional(),
});

const fileSchema = z.object({ schema: z.literal(1), stages: z.record(z.string(), markSchema) });

/** How far a TA has got with one student's stage. */
export type Mark = z.infer<typeof markSchema>;

export type Note = Mark['notes'][number];

/** By student, and then by stage. A class has thousands, so each student's are in a file of their own. */
export type Marks = Map<string, Record<string, Mark>>;

export const UNMARKED: Mark = { isDone: false, notes: [], revisions: [] };

/** The same for two marks that say the same, whoever made them and when. */
export const stateOf = ({ isDone, notes, submission, attempt }: Mark): string =>
  fingerprint(
    notes.map((note) => [note.item, note.text, note.file, note.line, note.submission]),
    isDone && [submission, attempt],
  );

export function readMarks(store: Store): Marks {
  const names = existsSync(store.path('marks')) ? readdirSync(store.path('marks')) : [];
  const next = 'Put it back from a copy, or delete it and mark that student again.';
  const read = (name: string) => store.readChecked(`marks/${name}`, fileSchema, next)?.stages ?? {};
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

/** The students who have this item. */
export const usersOf = (item: string, marks: Marks): string[] =>
  [...marks]
    .filter(([, stages]) => Object.values(stages).some(({ notes }) => notes.some((note) => note.item === item)))
    .map(([student]) => student);
