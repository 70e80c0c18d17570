import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checksOf, checksOfEveryEnd, type Setup } from '../assignment/assignment.js';
import { cleanChecksOf } from '../assignment/clean.js';
import { loadUnverified } from '../assignment/load.js';
import { builtInAssignments } from '../assignment/locate.js';
import { innerPath } from '../assignment/own-files.js';
import { drawSchema } from '../assignment/schema.js';
import type { MachineOptions } from '../drive/machine.js';
import { play } from '../drive/play.js';
import { SamplerunError } from '../errors.js';
import { END_OF_INPUT, echoOf, faultOf, outputsOf, type Transcript } from '../model/transcript.js';
import { suggest } from '../text/words.js';
import { dateOf, fileAt, mainAt, valuesOf } from './given.js';
import { withReference } from './reference.js';
import { idFrom, writeScenario } from './scenario-file.js';

export interface RecordOptions extends MachineOptions {
  hidden?: boolean;
  check?: string[];
  main?: string;
  args?: string[];
  file?: string[];
  random?: string[];
  date?: string;
  writes?: string[];
  /** Students' programs must end with the reference's exit code. */
  exitCode?: boolean;
}

/** The person who plays. `ask` gives nothing when they stop. */
export interface Player {
  ask(output: string): Promise<string | undefined>;
  show(output: string): void;
}

/** Saves a game against the reference as a new scenario with its golden, and returns their paths. */
export async function record(path: string, name: string, player: Player, options: RecordOptions): Promise<string[]> {
  if (builtInAssignments().includes(path)) {
    throw new SamplerunError(
      `"${path}" is built in, and must score the same for everyone. Name an assignment’s folder. One whose assignment.yaml says "extends: ${path}" builds on it.`,
    );
  }
  const assignment = loadUnverified(path);
  const id = idFrom(name);
  if (!id) throw new SamplerunError(`"${name}" cannot name a file. Put some letters from a to z or digits in it.`);
  const places = [`${id}.yaml`, `${id}.yml`].map((file) => join(assignment.folder, file));
  const taken = [...places, join(assignment.goldens, `${id}.txt`)].find(existsSync);
  if (taken) throw new SamplerunError(`${taken} exists. Choose another name, or delete the scenario and its golden.`);
  if (assignment.scenarios.some((scenario) => scenario.id === id)) {
    throw new SamplerunError(`The base has a scenario "${id}", which this one would replace. Choose another name.`);
  }
  const known = checksOf(assignment).map((check) => check.id);
  const unknown = options.check?.find((check) => !known.includes(check));
  if (unknown !== undefined) throw new SamplerunError(`There is no check "${unknown}". ${suggest(unknown, known)}`);
  const clean = options.check?.find((check) => cleanChecksOf(assignment).includes(check));
  if (clean) throw new SamplerunError(`The check "${clean}" is tried in every scenario. Leave it out of --check.`);

  const date = dateOf(options.date);
  const setup: Setup = {
    main: options.main === undefined ? undefined : mainAt(options.main, assignment.folder, id),
    args: options.args ?? [],
    files: options.file?.map((place) => fileAt(place)) ?? [],
    random: valuesOf('random', drawSchema, options.random),
    date: date ?? assignment.date,
    writes: valuesOf('writes', innerPath, options.writes),
    // Any code will do to have the real one noted.
    exitCode: options.exitCode ? 0 : undefined,
  };
  const latest = (transcript: Transcript) => outputsOf(transcript).at(-1) ?? '';
  const typist = async (soFar: Transcript) => {
    const line = await player.ask(latest(soFar));
    return line === echoOf(END_OF_INPUT) ? END_OF_INPUT : line;
  };
  const transcript = await withReference({ ...assignment, scenarios: [{ setup }] }, options, (program, machine) =>
    play(program, machine, assignment.limits, typist, { setup }),
  );
  const isWaiting = transcript.ending.kind === 'waiting';
  if (!isWaiting) player.show(latest(transcript));
  const fault = faultOf(transcript);
  if (fault) throw new SamplerunError(`The reference ${fault}, so nothing was saved. Mend it first.`);
  if (isWaiting && transcript.turns.length === 0) throw new SamplerunError('No line was typed, so nothing was saved.');
  if (isWaiting && options.exitCode) {
    throw new SamplerunError('The reference has not ended, so it has no exit code. Play to its end.');
  }
  const lacking = transcript.written?.find(({ lack }) => lack);
  if (lacking) throw new SamplerunError(`${lacking.name} ${lacking.lack}, so nothing was saved. Check its name.`);
  return writeScenario(assignment, id, transcript, {
    name,
    hidden: options.hidden || undefined,
    check: options.check,
    date,
    setup: { ...setup, exitCode: transcript.exitCode },
    atTheEnd: setup.main ? [] : checksOfEveryEnd(assignment),
  });
}
