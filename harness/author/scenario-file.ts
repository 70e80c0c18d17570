import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, visit } from 'yaml';
import type { Setup } from '../assignment/assignment.js';
import { formatGolden } from '../assignment/golden.js';
import { scenarioSchema } from '../assignment/schema.js';
import { SamplerunError } from '../errors.js';
import { END_OF_INPUT, type Transcript } from '../model/transcript.js';
import { writeAtomically } from '../support/atomic.js';
import { editorSchemaFolder, schemaComment } from './editor-schemas.js';

export interface Heading {
  name: string;
  sample?: true;
  hidden?: true;
  check?: string[];
  opening?: string;
  /** Its own date. The one in `setup` may be the assignment's. */
  date?: string;
  banner?: string;
  setup: Setup;
  /** The input is closed for a program that is still reading where the reference has ended. */
  closes?: boolean;
  /** More checks for the step at which the program ends. */
  atTheEnd: string[];
}

/** A name as an id, and so as a file's name on any system. */
export const idFrom = (name: string): string =>
  (
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .join('-')
    .slice(0, 60);

/** Writes a transcript as a scenario and its golden, and returns their paths. */
export function writeScenario(
  { folder, goldens }: { folder: string; goldens: string },
  id: string,
  transcript: Transcript,
  { atTheEnd, setup, closes, ...heading }: Heading,
): string[] {
  const lines = transcript.turns.map(({ typed }) => typed);
  if (closes && lines.at(-1) !== END_OF_INPUT) lines.push(END_OF_INPUT);
  const also = transcript.ending.kind === 'exited' ? atTheEnd : [];
  const steps = lines.map((typed, at) => {
    const isChecked = at === lines.length - 1 && also.length > 0;
    const step = typed === END_OF_INPUT ? { close: true } : isChecked && { type: typed };
    return step ? { ...step, ...(isChecked && { also }) } : typed;
  });
  const given = setup.files.map(({ path, bytes }) => ({ from: `files/${id}/${path}`, as: path, bytes }));
  const input = setup.input && { from: `input/${id}/${setup.input.path}`, bytes: setup.input.bytes };
  const keys = Object.entries({
    ...heading,
    also: steps.length === 0 && setup.exitCode !== undefined ? also : [],
    main: setup.main?.from,
    args: setup.args,
    files: given.map(({ from, as }) => ({ from, as })),
    input: input?.from,
    random: setup.random,
    steps,
    writes: setup.writes,
    'exit-code': setup.exitCode,
  });
  const scenario = Object.fromEntries(keys.filter(([, value]) => !Array.isArray(value) || value.length > 0));
  if (!scenarioSchema.safeParse(scenario).success) {
    throw new SamplerunError(
      'A scenario has at most 1000 lines and 100 arguments, each of 1000 characters and without ⟦ and ⟧. Type less.',
    );
  }
  const document = new Document(scenario);
  visit(document, {
    Pair(_, { key, value }) {
      if (/^(also|check|args|random|writes)$/.test(`${key}`)) Object.assign(value ?? {}, { flow: true });
    },
  });
  const comment = existsSync(editorSchemaFolder(folder)) ? `${schemaComment('scenario')}\n` : '';
  const files = [join(folder, `${id}.yaml`), join(goldens, `${id}.txt`)] as const;
  writeAtomically(files[1], formatGolden(transcript));
  for (const { from, bytes } of input ? [...given, input] : given) writeAtomically(join(folder, from), bytes);
  if (setup.main) copyIn(join(folder, setup.main.from), setup.main.bytes);
  writeAtomically(files[0], comment + document.toString({ lineWidth: 0, flowCollectionPadding: false }));
  return [...files];
}

/** The file may be the very one that the author keeps there. */
function copyIn(place: string, bytes: Uint8Array): void {
  if (!existsSync(place) || !readFileSync(place).equals(bytes)) writeAtomically(place, bytes);
}
