import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { loadUnverified } from '../assignment/load.js';
import type { OwnFile } from '../assignment/own-files.js';
import type { Limits } from '../assignment/schema.js';
import { build } from '../build/build.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { chooseMachine, type MachineOptions } from '../drive/machine.js';
import { SamplerunError } from '../errors.js';
import { chooseSources, type Sources } from '../intake/sources.js';
import { openSubmission, readSubmission } from '../intake/submission.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { unconfined } from '../process/unconfined.js';

export const PROVIDE_IT =
  'If it is the course’s, name it under "provides" in assignment.yaml, or with init’s --provide.';

interface WithReference {
  reference?: string;
  limits: Limits;
  provided: OwnFile[];
}

/** Builds an assignment's reference as any submission is built, and lends it out. */
export async function withReference<T>(
  { reference, limits, provided }: WithReference,
  options: MachineOptions,
  use: (program: Program, machine: Machine, sources: Sources) => Promise<T>,
): Promise<T> {
  if (!reference)
    throw new SamplerunError('This assignment names no reference. Set "reference" in its assignment.yaml.');
  if (!existsSync(reference)) throw new SamplerunError(`There is no reference at ${reference}. Check its spelling.`);
  const machine = await chooseMachine(options);
  const submission = readSubmission(reference);
  const sources = chooseSources(submission.name, (await openSubmission(submission)).files, () => false, provided);
  return withTemporaryFolder(async (work) => {
    const site = { work, sandbox: machine.sandbox, portable: machine.driver.name === 'portable', limits, hidden: [] };
    const built = await build(sources, site);
    if (!('problem' in built)) return use(built, machine, sources);
    const next = built.lacks
      ? `It needs ${built.lacks}, which students would not get. ${PROVIDE_IT}`
      : 'Mend it first.';
    throw new SamplerunError(`The reference does not build. ${next}\n${built.problem.detail}`);
  });
}

/** Hands the terminal to the reference, and returns its exit code. */
export function playReference(nameOrPath: string): Promise<number> {
  return withReference(loadUnverified(nameOrPath), { sandbox: 'off' }, async ({ launch }) => {
    const {
      command: [file = '', ...args],
      env,
      cwd,
      release,
    } = unconfined.prepare(launch);
    const { exitCode } = await execa(file, args, { env, cwd, extendEnv: false, stdio: 'inherit', reject: false });
    release?.();
    return exitCode ?? 1;
  });
}
