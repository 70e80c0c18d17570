import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { mainsOf, type Scenario } from '../assignment/assignment.js';
import { loadUnverified } from '../assignment/load.js';
import type { OwnFile } from '../assignment/own-files.js';
import type { Limits } from '../assignment/schema.js';
import type { BuildFailure } from '../build/failure.js';
import { buildWithMains } from '../build/mains.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { chooseMachine, type MachineOptions } from '../drive/machine.js';
import { SamplerunError } from '../errors.js';
import { familyOf } from '../intake/language.js';
import { chooseSources, type Sources } from '../intake/sources.js';
import { openSubmission, readSubmission } from '../intake/submission.js';
import { temporaryFolder } from '../process/cleanup.js';
import { unconfined } from '../process/unconfined.js';

export const PROVIDE_IT =
  'If it is the course’s, name it under "provides" in assignment.yaml, or with init’s --provide.';

/** A program of the course's does not build. `caveat` says why that may be this machine's doing. */
export class DoesNotBuild extends SamplerunError {
  constructor(
    message: string,
    readonly caveat?: string,
  ) {
    super(message);
  }
}

interface WithReference {
  reference?: string;
  limits: Limits;
  provided: OwnFile[];
  /** It is also built with the `main` of each. */
  scenarios?: Pick<Scenario, 'setup'>[];
}

/** A build with the sanitizers, if the language and the compiler have them. */
type Sanitize = () => Promise<Program | undefined>;
/** A build in that folder, for a `clean` check. */
type Rebuild = (work: string) => Promise<Program | BuildFailure>;

/** Builds an assignment's reference as any submission is built, and lends it out. */
export async function withReference<T>(
  { reference: path, limits, provided, scenarios }: WithReference,
  options: MachineOptions,
  use: (program: Program, machine: Machine, sources: Sources, sanitize: Sanitize, rebuild: Rebuild) => Promise<T>,
): Promise<T> {
  if (!path) throw new SamplerunError('This assignment names no reference. Set "reference" in its assignment.yaml.');
  return withProgram(
    { path, role: 'reference', limits, provided, scenarios },
    options,
    ({ program, machine, sources, sanitize, rebuild }) => use(program, machine, sources, sanitize, rebuild),
  );
}

/** The same for any program of the course's. Its `role` names it in errors. */
export async function withProgram<T>(
  { path, role, limits, provided, scenarios = [] }: Omit<WithReference, 'reference'> & { path: string; role: string },
  options: MachineOptions,
  use: (built: {
    program: Program;
    machine: Machine;
    sources: Sources;
    sanitize: Sanitize;
    rebuild: Rebuild;
  }) => Promise<T>,
): Promise<T> {
  if (!existsSync(path)) throw new SamplerunError(`There is no ${role} at ${path}. Check its spelling.`);
  const machine = await chooseMachine(options);
  const submission = readSubmission(path);
  const sources = chooseSources(submission.name, (await openSubmission(submission)).files, () => false, provided);
  const folders: ReturnType<typeof temporaryFolder>[] = [];
  function buildWith(instrument?: 'sanitizers') {
    const folder = temporaryFolder();
    folders.push(folder);
    return buildIn(folder.path, instrument);
  }
  const rebuild = (work: string) => buildIn(work, 'memory');
  function buildIn(work: string, instrument?: 'sanitizers' | 'memory') {
    const { sandbox, driver } = machine;
    const portable = driver.name === 'portable';
    const site = { work, sandbox, portable, wantsHost: true, instrument, limits, hidden: [] };
    return buildWithMains(sources, site, { provided, mains: mainsOf(scenarios) });
  }
  async function sanitize() {
    const built = familyOf(sources.main.language) === 'c' ? await buildWith('sanitizers') : undefined;
    return built && !('problem' in built) ? built : undefined;
  }
  try {
    const built = await buildWith();
    if (!('problem' in built)) return await use({ program: built, machine, sources, sanitize, rebuild });
    const next = built.lacks
      ? `It needs ${built.lacks}, which students would not get. ${PROVIDE_IT}`
      : 'Mend it first.';
    throw new DoesNotBuild(`The ${role} does not build. ${next}\n${built.problem.detail}`, built.caveat);
  } finally {
    for (const { remove } of folders) remove();
  }
}

/** Hands the terminal to the reference, and returns its exit code. */
export function playReference(nameOrPath: string): Promise<number> {
  return withReference({ ...loadUnverified(nameOrPath), scenarios: [] }, { sandbox: 'off' }, async ({ launch }) => {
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
