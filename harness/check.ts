import type { Assignment } from './assignment/assignment.js';
import { loadAssignment } from './assignment/load.js';
import { build } from './build/build.js';
import { commandProgram } from './build/command.js';
import type { Program } from './build/program.js';
import { chooseMachine, type Machine, type MachineOptions } from './drive/machine.js';
import { playScenarios } from './drive/play-scenarios.js';
import { SubmissionError } from './errors.js';
import { matchesName } from './intake/file-name.js';
import { chooseSources, type Sources } from './intake/sources.js';
import { openSubmission, readSubmission, type Submission } from './intake/submission.js';
import { checkTurnIn } from './intake/turn-in.js';
import { judge, type Observation } from './judge/judge.js';
import type { Ruling } from './judge/rulings.js';
import { checkSourceRules } from './judge/source-rules.js';
import { PACKAGE_ROOT } from './package.js';
import { withTemporaryFolder } from './process/cleanup.js';
import type { Result } from './result.js';
import { faultOf, type Transcript } from './transcript.js';

export interface CheckOptions extends MachineOptions {
  /** A check also needs its lines to match to the letter. */
  strict?: boolean;
  /** The student's netid, where the file's name must hold it. */
  netid?: string;
}

export interface Grading extends CheckOptions {
  rulings?: Ruling[];
  /** More paths to keep out of the program's sight. */
  hidden?: string[];
  /** Is shown what will be built. */
  onSources?(sources: Sources): void;
}

/**
 * Grades a source file, a folder, an archive or a command. What is wrong with the submission is in the Result.
 * What is wrong with the assignment or the machine is thrown as a SamplerunError.
 */
export async function check(
  assignment: Assignment | string,
  target: string | { command: string[] },
  options: CheckOptions = {},
): Promise<Result> {
  const loaded = typeof assignment === 'string' ? loadAssignment(assignment) : assignment;
  if (typeof target !== 'string') return checkCommand(loaded, target.command, options);
  const isOwn = (path: string) => path === loaded.folder || path === PACKAGE_ROOT;
  const read = () => ({ ...readSubmission(target, isOwn), netid: options.netid });
  return checkSubmission(loaded, target, read, options);
}

/** One submission's whole way: intake, build, drive, judge. */
export async function checkSubmission(
  assignment: Assignment,
  name: string,
  read: () => Submission | Promise<Submission>,
  options: Grading,
): Promise<Result> {
  const started = performance.now();
  const machine = await chooseMachine(options);
  const seen = nothingSeen(assignment, name, machine, options);
  try {
    const submission = await read();
    seen.submission.name = submission.name;
    const contents = await openSubmission(submission);
    const { file } = assignment;
    const sources = chooseSources(
      submission.name,
      contents.files,
      (name) => !!file && matchesName(file, name, submission.netid),
    );
    options.onSources?.(sources);
    Object.assign(seen.submission, { language: sources.main.language, main: sources.main.path });

    return await withTemporaryFolder(async (work) => {
      const hidden = [
        ...secretsOf(assignment),
        assignment.folder,
        assignment.reference ?? [],
        options.hidden ?? [],
      ].flat();
      const site = {
        work,
        sandbox: machine.sandbox,
        portable: machine.driver.name === 'portable',
        limits: assignment.limits,
        hidden,
      };
      const [built, inSource] = await Promise.all([build(sources, site), checkSourceRules(assignment, sources)]);
      const turnIn = checkTurnIn(assignment, submission, contents, sources.main.path);
      seen.findings = [...turnIn.findings, ...inSource.findings];
      seen.notes.push(...(sources.note ? [sources.note] : []), ...turnIn.notes, ...inSource.notes);
      seen.doubt = built.doubt ?? sources.doubt;
      seen.timings.buildMs = Math.round(performance.now() - started);
      if ('problem' in built) return judge(assignment, { ...seen, problem: built.problem });
      return playAndJudge(assignment, built, machine, seen, options);
    });
  } catch (error) {
    if (!(error instanceof SubmissionError)) throw error;
    const problem = { kind: 'unreadable' as const, message: error.message, detail: '', diagnostics: [] };
    return judge(assignment, { ...seen, problem });
  }
}

async function checkCommand(assignment: Assignment, command: string[], options: CheckOptions): Promise<Result> {
  const machine = await chooseMachine(options);
  const program = commandProgram(command, assignment.limits, secretsOf(assignment));
  const seen = nothingSeen(assignment, command.join(' '), machine, options);
  seen.notes.push(...(await checkSourceRules(assignment)).notes);
  return playAndJudge(assignment, program, machine, seen, options);
}

async function playAndJudge(
  assignment: Assignment,
  program: Program,
  machine: Machine,
  seen: Observation,
  options: Grading,
): Promise<Result> {
  const started = performance.now();
  const run = async (env: Record<string, string>, notes: string[]) => {
    const launch = { ...program.launch, env: { ...program.launch.env, ...env } };
    const transcripts = await playScenarios({ ...program, launch }, machine, assignment.limits, assignment.scenarios);
    const timings = { ...seen.timings, playMs: Math.round(performance.now() - started) };
    const doubt = seen.doubt ?? doubtAbout([...transcripts.values()][0], seen);
    return judge(
      assignment,
      { ...seen, transcripts, timings, doubt, notes: [...seen.notes, ...notes] },
      options.rulings,
    );
  };
  const result = await run({}, []);
  if (!program.alternative || result.stages.every(({ points, max }) => points === max)) return result;
  const other = await run(program.alternative.env, [program.alternative.note]);
  return other.score > result.score ? other : result;
}

/** Signs that the machine, and not the program, is at fault. */
function doubtAbout(first: Transcript | undefined, { submission }: Observation): string | undefined {
  if (!first) return undefined;
  if (/ModuleNotFoundError|Cannot find (module|package)|EOF when|\/dev\/(tty|stdin)/.test(faultOf(first) ?? '')) {
    return 'The program needs a library or a terminal that it does not have here.';
  }
  const heldBack =
    !submission.language && first.opening === '' && first.turns.length > 0 && first.turns[0]?.output === '';
  return heldBack
    ? 'The command printed nothing before it waited. It may hold its output back when it has no terminal.'
    : undefined;
}

const secretsOf = ({ goldens, scenarios }: Assignment): string[] => [goldens, ...scenarios.map(({ file }) => file)];

const nothingSeen = (
  { notice }: Assignment,
  name: string,
  { driver, sandbox }: Machine,
  { strict = false }: CheckOptions,
): Observation => ({
  submission: { name },
  driver: driver.name,
  sandbox: sandbox.name,
  strict,
  findings: [],
  notes: notice ? [notice] : [],
  transcripts: new Map(),
  timings: { buildMs: 0, playMs: 0 },
});
