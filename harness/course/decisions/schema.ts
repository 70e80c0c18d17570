import * as z from 'zod';
import type { DecisionKey } from '../../model/class.js';
import { clockTime, fields, flag, numeric, points, version } from '../../yaml/types.js';

const reason = z.string().trim().min(1, 'give a reason. The student will read it.').max(2000);

const stamp = {
  by: z.string().optional().describe('Written by samplerun: who decided.'),
  at: z.string().optional().describe('Written by samplerun: when.'),
};

const basis = {
  submission: z
    .string()
    .optional()
    .describe(
      'Written by samplerun: the files that it was decided on. Delete it to confirm the decision for new ones.',
    ),
  attempt: z.string().optional().describe('Written by samplerun: the attempt that it was decided on.'),
};

const overrideSchema = fields({
  student: z.string(),
  stage: z.string().optional().describe('A stage’s id. It goes with "points".'),
  points: points.optional(),
  rule: z.string().optional().describe('One of the assignment’s rules, or "other". It goes with "deduction".'),
  deduction: points.optional(),
  name: z.string().optional().describe('Tells several deductions of the rule "other" apart.'),
  reason,
  ...basis,
  max: points
    .optional()
    .describe('Written by samplerun: what the stage was worth. Delete it to confirm the override for a new maximum.'),
  ...stamp,
});

const rulingSchema = fields({
  check: z.string(),
  wording: z.string().describe('What the program printed.'),
  accept: flag.describe('True if this wording passes the check.'),
  reason,
  ...stamp,
});

const verdictSchema = fields({
  check: z.string(),
  student: z.string().optional().describe('Without one, it holds for the class.'),
  verdict: z
    .enum(['waived', 'accepted', 'rejected'])
    .describe('A waived check gets its lost points. The others settle its doubts.'),
  reason,
  ...basis,
  ...stamp,
});

const extensionSchema = fields({
  student: z.string(),
  until: clockTime.optional().describe('This student’s deadline.'),
  days: numeric(z.int().min(0)).optional().describe('How many days late the work is, whatever the download says.'),
  reason,
  ...basis,
  ...stamp,
});

const itemSchema = fields({
  id: z.string(),
  stage: z.string(),
  title: z.string().trim().min(1, 'give it a title. Students will read it.').max(2000),
  deduction: points,
  ...stamp,
});

const variationSchema = fields({
  variation: z.string(),
  verdict: z
    .enum(['accepted', 'closed', 'rejected'])
    .describe('"closed" drops its open scenarios, and "rejected" drops them all.'),
  inputs: z.array(z.string()).optional().describe('The scenarios that were seen and accepted.'),
  reason,
  ...stamp,
});

export const ENTRY_SCHEMAS = {
  overrides: overrideSchema,
  rulings: rulingSchema,
  verdicts: verdictSchema,
  extensions: extensionSchema,
  items: itemSchema,
  variations: variationSchema,
};

// A key with nothing after it is read as empty text.
const list = <Entry extends z.ZodType>(entry: Entry) =>
  z.preprocess((value) => (value === '' ? [] : value), z.array(entry)).default([]);

export const overridesSchema = fields({
  format: version.default(1),
  overrides: list(overrideSchema),
  rulings: list(rulingSchema),
  verdicts: list(verdictSchema),
  extensions: list(extensionSchema),
  items: list(itemSchema),
  variations: list(variationSchema),
});

export type List = DecisionKey['list'];
export type Entries = { [Name in List]: z.infer<(typeof ENTRY_SCHEMAS)[Name]> };
export type EntryLists = { [Name in List]: Entries[Name][] };
export type OverrideEntry = Entries['overrides'];
export type Extension = Entries['extensions'];
export type Item = Entries['items'];
export type CheckVerdict = Entries['verdicts'];
