import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import type { Setup } from '../../assignment/assignment.js';
import { RUBRIC_FILE } from '../../assignment/locate.js';
import type { OwnFile } from '../../assignment/own-files.js';
import { SCENARIO_NAME } from '../../assignment/scenario-files.js';
import { defaultLimits, drawSchema, MOST_OUTPUT_KB } from '../../assignment/schema.js';
import type { Program } from '../../build/program.js';
import type { MachineOptions } from '../../drive/machine.js';
import { play, type Typist } from '../../drive/play.js';
import { SamplerunError } from '../../errors.js';
import { echoOf, outputsOf } from '../../model/transcript.js';
import { diffTranscripts, isBlank } from '../../report/diff.js';
import { writeEditorSchemas } from '../editor-schemas.js';
import { dateOf, valuesOf } from '../given.js';
import { readToProvide, writeProvided } from '../provide.js';
import { withReference } from '../reference.js';
import { idFrom, writeScenario } from '../scenario-file.js';
import type { Draft } from './drafts.js';
import type { Run } from './follow.js';
import { answersInOpening, bannerOf } from './opening.js';
import { draftPairs } from './pairs.js';
import { ENDS_CHECK, firstRubric } from './rubric.js';
import { draftSession } from './session.js';
import { type Played, whyUnsteady } from './unsteady.js';

export interface InitOptions extends MachineOptions {
  from: string;
  reference: string;
  provide?: string[];
  title?: string;
  points: number;
  date?: string;
  random?: string[];
  allowed?: string;
}

/** Writes an assignment from a pasted sample run and a solution. Returns what to tell its author. */
export async function init(folder: string, options: InitOptions): Promise<string[]> {
  const { reference, allowed, points } = options;
  if (allowed && !existsSync(allowed))
    throw new SamplerunError(`There is no program at ${allowed}. Check its spelling.`);
  const taken = (existsSync(folder) ? readdirSync(folder) : []).find(
    (name) => name === 'golden' || SCENARIO_NAME.test(name),
  );
  if (taken) throw new SamplerunError(`${folder} already holds ${taken}, so nothing was written. Name a new folder.`);
  const { provides, provided } = readToProvide(folder, options.provide ?? [], reference);
  const { drafts, unsteady } = await draft(options, provided);

  const name = basename(resolve(folder));
  const pathTo = (program: string) => relative(folder, program).replaceAll(sep, '/') || '.';
  const outline = {
    id: idFrom(name) || 'assignment',
    title: options.title ?? name,
    points,
    reference: pathTo(reference),
    allowed: allowed && pathTo(allowed),
    provides,
    date: dateOf(options.date),
    outputBytes: Math.max(...drafts.map(({ played }) => Buffer.byteLength(outputsOf(played).join('')))),
    asks: drafts.some(({ golden }) => golden.turns.length > 0),
    ends: drafts.some(
      ({ golden }) => golden.ending.kind === 'exited' && (golden.turns.length > 0 || golden.exitCode !== undefined),
    ),
  };
  mkdirSync(folder, { recursive: true });
  writeProvided(folder, provided);
  writeEditorSchemas(folder);
  const ids: string[] = [];
  const told = drafts.flatMap((one, at) => {
    const title = one.name ?? (at === 0 ? 'Sample run' : `Sample run ${at + 1}`);
    const id = ['', 'assignment', ...ids].includes(idFrom(title))
      ? `${idFrom(title)}-${at + 1}`.replace(/^-/, '')
      : idFrom(title);
    ids.push(id);
    const files = writeScenario({ folder, goldens: join(folder, 'golden') }, id, one.golden, {
      name: title,
      sample: !one.name || at === 0 || undefined,
      opening: one.opening,
      banner: bannerOf(one),
      setup: one.setup,
      closes: one.closes && one.golden.turns.length > 0,
      atTheEnd: outline.ends ? [ENDS_CHECK] : [],
    });
    return [
      ...(one.name ? [] : [...whatItDoes(title, one), ...differencesIn(one)]),
      `Wrote ${files.join(' and ')}.`,
      ...(one.name ? [] : ['']),
    ];
  });
  writeFileSync(join(folder, RUBRIC_FILE), firstRubric(outline));
  return [...told, ...(unsteady ? [unsteady, ''] : [])];
}

async function draft(options: InitOptions, provided: OwnFile[]): Promise<{ drafts: Draft[]; unsteady?: string }> {
  const { from, reference } = options;
  const random = valuesOf('random', drawSchema, options.random);
  const draftAll = statSync(from).isDirectory() ? draftPairs : draftSession;
  const limits = { ...defaultLimits(), 'output-kb': MOST_OUTPUT_KB };
  return withReference({ reference, limits, provided }, options, async (program, machine) => {
    const playerOf = (one: Program, setup: Setup) => (typist: Typist) => play(one, machine, limits, typist, { setup });
    const plays: Played[] = [];
    const playWith = (setup: Setup) => async (typist: Typist) => {
      const transcript = await playerOf(program, setup)(typist);
      plays.push({ setup, transcript, at: Date.now() });
      return transcript;
    };
    const whyItVaries = () => {
      const telling = plays.findLast(({ transcript }) => transcript.unsteered) ?? plays.at(-1);
      return telling && whyUnsteady(program, telling, playerOf);
    };
    const drafts = await draftAll({
      from,
      reference,
      random,
      date: dateOf(options.date),
      provided: provided.map(({ path }) => path),
      playWith,
    }).catch(async (error: unknown) => {
      const cause = error instanceof SamplerunError && (await whyItVaries());
      throw cause ? new SamplerunError(`${cause}\n${error.message}`) : error;
    });
    if (random.length > 0 && !drafts.some(({ played }) => played.draws)) {
      throw new SamplerunError(
        'The reference makes no draw that --random can steer. Draw with rand(), nextInt or randint.',
      );
    }
    const unsteady = await whyItVaries();
    for (const one of drafts) one.opening = await answersInOpening(one, provided, playWith);
    return { drafts, unsteady };
  });
}

function whatItDoes(title: string, { golden, setup, opening }: Draft): string[] {
  const typed = golden.turns.map((turn) => echoOf(turn.typed) || '(an empty line)');
  const parts = {
    'has the arguments': setup.args,
    'is given': setup.files.map(({ path }) => path),
    'must open with': opening?.split('\n') ?? [],
    reads: setup.input ? [setup.input.path] : [],
    types: typed,
    writes: setup.writes,
  };
  const said = Object.entries(parts).flatMap(([does, what]) =>
    what.length > 0 ? `${title} ${does}:  ${what.join(',  ')}` : [],
  );
  return said.length > 0 ? said : [`${title} has no arguments, and types nothing.`];
}

function differencesIn({ golden, played }: Run): string[] {
  const lines = diffTranscripts(golden, played)
    .flat()
    .filter((line) => line.side !== 'both' && !isBlank(line))
    .map(
      ({ side, text, typed }) => `  ${side === 'golden' ? '-' : '+'} ${text}${typed === undefined ? '' : `⟦${typed}⟧`}`,
    );
  if (lines.length === 0) return ['The reference prints the same as the sample.'];
  return ['The two differ here (- sample, + reference). The golden keeps the sample’s lines.', ...lines];
}
