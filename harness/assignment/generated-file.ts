// The file in which `samplerun explore` keeps the reference's runs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Document, visit } from 'yaml';
import * as z from 'zod';
import { shellCommand } from '../text/shell.js';
import { readYaml } from '../yaml/file.js';
import { fields, flag, numeric, version } from '../yaml/types.js';
import { type Assignment, homesOf } from './assignment.js';
import { argument, drawSchema, id } from './schema.js';

export const GENERATED_FILE = 'generated/scenarios.yaml';
const MAX_BYTES = 8 * 1024 * 1024;

const runSchema = fields({
  /** The written scenario that it was made from, whose files it shares, and its draws unless it has its own. */
  from: z.string(),
  /** It is one of the examples that a person is shown. */
  shown: flag.optional(),
  allowed: flag.optional(),
  args: z.array(argument).optional(),
  random: z.array(drawSchema).optional(),
  'exit-code': numeric(z.int()).optional(),
  golden: z.string(),
});

const fileSchema = fields({
  format: version.default(1),
  /** Fingerprints of what it was made from, so that `explore` and `verify` can tell whether it is current. */
  basis: fields({ solution: z.string(), scenarios: z.string() }).optional(),
  replies: fields({
    memoryless: z.array(z.string()),
    other: z.array(z.string()),
    computed: z.array(z.string()).default([]),
  }).optional(),
  variations: z.array(fields({ id, title: z.string(), runs: z.array(runSchema) })),
});

export type GeneratedFile = z.infer<typeof fileSchema>;
export type StoredVariation = GeneratedFile['variations'][number];
export type Run = z.infer<typeof runSchema>;

/** An assignment that has none of its own uses its nearest base's. */
export const generatedPath = (assignment: Assignment): string | undefined =>
  homesOf(assignment)
    .map(({ folder }) => join(folder, GENERATED_FILE))
    .find(existsSync);

export function readGenerated(assignment: Assignment): GeneratedFile | undefined {
  const path = generatedPath(assignment);
  return path ? readYaml(path, fileSchema, { isCached: true, maxBytes: MAX_BYTES }).value : undefined;
}

export function formatGenerated(file: GeneratedFile): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  document.commentBefore = ' Written by "samplerun explore". Accept or reject each variation in assignment.yaml.';
  visit(document, {
    Pair(_, { key, value }) {
      if (/^(args|random)$/.test(`${key}`)) Object.assign(value ?? {}, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export const typedIn = ({ golden }: Run): string[] => [...golden.matchAll(/⟦(.*?)⟧/g)].map(([, line = '']) => line);

/** As in `sample-run: 2 left ⟦planet⟧`. No typed line or argument can hold the marks. */
export function inputOf(run: Run): string {
  const args = run.args?.length ? [shellCommand(run.args, 'linux')] : [];
  const draws = run.random ? [`(drawing ${run.random.join(', ')})`] : [];
  return [`${run.from}:`, ...draws, ...args, ...typedIn(run).map((line) => `⟦${line}⟧`)].join(' ');
}

export const runCounts = ({ shown, allowed }: Run, variation: string, { variations }: Assignment): boolean =>
  variations?.[variation] === 'accepted' && Boolean(shown || allowed);

export const isHiddenVariation = (variation: string, { 'hidden-variations': hidden = [] }: Assignment): boolean =>
  hidden.includes(variation) || hidden.includes('all');
