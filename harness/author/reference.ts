import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { loadUnverified } from '../assignment/load.js';
import type { Limits } from '../assignment/schema.js';
import { build } from '../build/build.js';
import type { Program } from '../build/program.js';
import { chooseMachine, type Machine, type MachineOptions } from '../drive/machine.js';
import { SamplerunError } from '../errors.js';
import { chooseSources } from '../intake/sources.js';
import { openSubmission, readSubmission } from '../intake/submission.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { unconfined } from '../process/unconfined.js';

/** Builds an assignment's reference as any submission is built, and lends it out. */
export async function withReference<T>(
  { reference, limits }: { reference?: string; limits: Limits },
  options: MachineOptions,
  use: (program: Program, machine: Machine) => Promise<T>,
): Promise<T> {
  if (!reference)
    throw new SamplerunError('This assignment names no reference. Set "reference" in its assignment.yaml.');
  if (!existsSync(reference)) throw new SamplerunError(`There is no reference at ${reference}. Check its spelling.`);
  const machine = await chooseMachine(options);
  const submission = readSubmission(reference);
  const sources = chooseSources(submission.name, (await openSubmission(submission)).files, () => false);
  return withTemporaryFolder(async (work) => {
    const site = { work, sandbox: machine.sandbox, portable: machine.driver.name === 'portable', limits, hidden: [] };
    const built = await build(sources, site);
    if ('problem' in built)
      throw new SamplerunError(`The reference does not build. Mend it first.\n${built.problem.detail}`);
    return use(built, machine);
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
