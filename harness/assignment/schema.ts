import * as z from 'zod';
import { clockTime, fields, flag, numeric, points, startTime, version } from '../yaml/types.js';
import { innerPath } from './own-files.js';
import { readerSchema } from './readers-schema.js';

export const id = z.string().regex(/^[a-z0-9][a-z0-9_-]*$/i, 'expected letters, digits, "-" and "_"');
const ids = z.union([z.array(id), id.transform((one) => [one])]);
const positive = (max: number) => numeric(z.number().positive().max(max));

export const MOST_OUTPUT_KB = 4096;

const aspect = z.enum(['case', 'punctuation', 'spacing', 'decimals']);

const compareSchema = fields({
  exact: z
    .union([
      z.array(aspect),
      z
        .string()
        .transform((one) => [one])
        .pipe(z.array(aspect)),
    ])
    .optional()
    .describe('What must be just as in the golden, and is otherwise free.'),
  tolerance: numeric(z.number().min(0)).optional().describe('How far a number may be from the golden’s.'),
  order: z.enum(['same', 'any']).optional().describe('Whether the answers of one turn may come in any order.'),
}).describe('How text checks compare. A check’s own keys win over the assignment’s.');

const everyCheck = {
  id,
  title: z.string().describe('What a passing program does, in words for a student.'),
  hint: z
    .string()
    .trim()
    .min(1, 'expected a sentence for the student.')
    .max(500, 'expected a sentence or two, of at most 500 characters.')
    .optional()
    .describe('Your own words, shown when it fails, also in a hidden scenario.'),
  points: points.default(0).describe('Its share of the stage.'),
  deducts: points.default(0).describe('What it takes from the stage when it fails. Use it in place of points.'),
  at: z.enum(['steps', 'opening']).default('steps').describe('Tried where scenarios name it, or before any input.'),
  pass: z.enum(['every-try', 'any-try']).default('every-try'),
  needs: ids.default([]).describe('Checks that must pass for this one to count.'),
  'excused-by': ids.default([]).describe('Checks whose failure explains a failure of this one.'),
};

const linePattern = z.string().trim().min(1, 'expected a line of a golden, with [..] for each part that varies.');

const linePatterns = z
  .union([z.array(linePattern).min(1, 'expected at least one line.'), linePattern.transform((one) => [one])])
  .describe('The golden lines that it owns, wherever they appear. [..] stands for any text.');

const checkSchema = z.discriminatedUnion('kind', [
  fields({ ...everyCheck, kind: z.literal('text'), lines: linePatterns.optional(), compare: compareSchema.optional() }),
  fields({ ...everyCheck, kind: z.literal('flow'), want: z.enum(['asks', 'prompts', 'redraws', 'ends']) }),
  fields({ ...everyCheck, kind: z.literal('shows'), want: z.enum(['text', 'grid', 'labels', 'header']) }),
  fields({ ...everyCheck, kind: z.literal('change'), cells: z.enum(['all', 'typed-1', 'typed-2', 'rest']) }),
  fields({ ...everyCheck, kind: z.literal('refuses') }),
  fields({ ...everyCheck, kind: z.literal('clean') }),
  fields({
    ...everyCheck,
    kind: z.literal('checker'),
    checker: innerPath.describe('A program in the assignment’s folder that says whether one turn’s answer is right.'),
    lines: linePatterns.optional(),
  }),
  fields({ ...everyCheck, kind: z.literal('says'), unlike: z.enum(['other-input', 'other-outcome']) }),
  fields({ ...everyCheck, kind: z.literal('same'), reader: z.string() }),
]);

const stageSchema = fields({
  id,
  title: z.string(),
  points,
  behaviour: flag.default(true).describe('False if a program that ignores its input can earn this stage.'),
  essential: flag.default(false).describe('True if a program that earns nothing here gets 0 in all.'),
  'by-hand': flag.optional().describe('True if a TA marks this stage. It has no checks.'),
  checks: z.array(checkSchema).default([]),
});

const limitsSchema = fields({
  'turn-seconds': positive(600).default(6).describe('The time to answer one typed line.'),
  'total-seconds': positive(3600).default(90).describe('The time for all scenarios together.'),
  'build-seconds': positive(600).default(30),
  'output-kb': positive(MOST_OUTPUT_KB).default(256).describe('The output of one scenario.'),
  'memory-mb': positive(65_536).default(256).describe('For each process, in the sandbox.'),
  processes: positive(4096).default(40).describe('Processes and threads at once, in the sandbox.'),
  'file-mb': positive(4096).default(4).describe('The size of one written file, in the sandbox.'),
  'scratch-mb': positive(4096).default(16).describe('All written files together, in the sandbox.'),
});

const rulesSchema = fields({
  'turn-in': fields({ deduction: points }).optional().describe('The file must be zipped by itself, under its name.'),
  'file-name': fields({ deduction: points.default(0) })
    .optional()
    .describe('The source file must have its name.'),
  'no-arrays': fields({
    deduction: points.default(0),
    collections: flag.default(false).describe('Also mark a collection that is written by position.'),
  }).optional(),
});

const variationState = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['accepted', 'rejected', 'open']));

export const assignmentSchema = fields({
  format: version.default(1),
  extends: z.string().optional().describe('The assignment to build on: a built-in’s name, or a path from this file.'),
  id,
  title: z.string(),
  points: points.describe('Full marks.'),
  file: z.string().optional().describe('The name of the file to hand in. It may hold {netid}.'),
  reference: z.string().optional().describe('The solution: a source file or a folder, relative to this file.'),
  goldens: z.string().default('golden').describe('The folder of golden transcripts, relative to this file.'),
  provides: z
    .array(innerPath)
    .default([])
    .describe('The course’s files and folders, built with and put beside every submission.'),
  withheld: z
    .array(fields({ name: z.string(), checks: ids }))
    .default([])
    .describe('Written by "samplerun bundle": the hidden scenarios that this copy lacks.'),
  variations: z
    .preprocess((value) => (value === '' ? {} : value), z.record(id, variationState))
    .optional()
    .describe('Written by "samplerun explore": whether the handout asks for each kind of generated scenario.'),
  'hidden-variations': ids.optional().describe('The variations whose input students do not see, or "all".'),
  allowed: z.string().optional().describe('A program that says which input the handout allows, relative to this file.'),
  limits: limitsSchema.prefault({}),
  rules: rulesSchema.prefault({}),
  words: z.record(z.string(), z.array(z.string())).default({}).describe('A place to define word lists as anchors.'),
  readers: z.record(z.string(), readerSchema).default({}),
  due: clockTime.optional().describe('When the work is due, on the clock that the LMS download uses.'),
  late: fields({
    'per-day': z
      .string()
      .regex(/^(\d+\.?\d*|\.\d+) ?%?$/, 'expected a share of full marks such as 10%, or points such as 5.')
      .describe('What each day late costs, or part of one: "10%" of full marks, or points.'),
  }).optional(),
  date: startTime.optional().describe('What the program’s clock shows at its start, as 2024-03-01 09:00.'),
  compare: compareSchema.optional(),
  ordinary: ids.default([]).describe('The checks of every step that names none.'),
  stages: z.array(stageSchema).min(1),
});

const typed = z
  .string()
  .max(1000)
  .regex(/^[^\n\r⟦⟧]*$/, 'expected one line, without the marks ⟦ and ⟧');

const stepSchema = fields({
  type: typed.optional().describe('The line to type.'),
  close: flag.default(false).describe('True to close the input, as Ctrl-D does, in place of typing.'),
  check: ids.optional().describe('The checks of this step, in place of the ordinary ones.'),
  also: ids.default([]).describe('Checks on top of the ordinary ones.'),
  expect: z.string().optional().describe('For text checks: the lines to look for, in place of the golden’s.'),
  absent: z.array(z.string()).default([]).describe('For text checks: lines that must not appear.'),
});

export const drawSchema = z
  .string()
  .overwrite((draw) => draw.trim().replace(/\s+of\s+/i, ' of '))
  .refine(
    (draw) => {
      const [, nth, outcomes] = /^([1-9]\d{0,8}) of ([1-9]\d{0,8})$/.exec(draw) ?? [];
      return Number(nth) <= Number(outcomes);
    },
    { error: ({ input }) => `expected "K of N" with K from 1 to N, such as 300 of 1000, found "${input}".` },
  );

export const argument = z
  .string()
  .max(1000)
  .regex(/^[^\0\n\r⟦⟧]*$/, 'expected one line, without the marks ⟦ and ⟧');

const fileSchema = fields({
  from: innerPath.describe('A file in the assignment’s folder.'),
  as: innerPath.describe('Its name in the program’s working folder.'),
});

const writeSchema = fields({ file: innerPath, check: ids.describe('The text checks that compare it.') });

export const scenarioSchema = fields({
  name: z.string(),
  sample: flag.default(false).describe('True for the handout’s own run, whose golden is never recorded again.'),
  hidden: flag.default(false).describe('True if students see only its name and verdict.'),
  check: ids.optional().describe('The checks of its plain steps, in place of the ordinary ones.'),
  also: ids.default([]).describe('More checks for what the program does before any input.'),
  opening: z.string().optional().describe('For text checks: lines that the program must print before it first asks.'),
  banner: z.string().optional().describe('Lines of the opening that only the sample has, or only the reference.'),
  main: innerPath
    .optional()
    .describe('A course’s program that this scenario starts, and that calls the student’s functions.'),
  args: z.array(argument).max(100).default([]).describe('The program’s arguments.'),
  files: z
    .array(z.union([innerPath, fileSchema]))
    .default([])
    .describe('Files to put in its working folder.'),
  input: innerPath.optional().describe('A file that is its whole standard input, byte for byte.'),
  random: z.array(drawSchema).max(1000).default([]).describe('How each random draw comes out, as "300 of 1000".'),
  date: startTime.optional().describe('What its clock shows at its start, in place of the assignment’s date.'),
  steps: z
    .array(z.union([typed, stepSchema]))
    .max(1000)
    .default([]),
  writes: z
    .array(z.union([innerPath, writeSchema]))
    .max(20)
    .default([])
    .describe('Files that it must write.'),
  'exit-code': numeric(
    z.int('expected a whole number from 0 to 255.').min(0).max(255, 'expected a whole number from 0 to 255.'),
  )
    .optional()
    .describe('The code that it must end with.'),
});

export type AssignmentFile = z.infer<typeof assignmentSchema>;
export type ScenarioFile = z.infer<typeof scenarioSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Check = z.infer<typeof checkSchema>;
export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>;
export type VariationState = z.infer<typeof variationState>;
export type Aspect = z.infer<typeof aspect>;
export type Comparison = z.infer<typeof compareSchema>;
export type Limits = z.infer<typeof limitsSchema>;

export const defaultLimits = (): Limits => limitsSchema.parse({});
