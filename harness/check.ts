import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Assignment, allScenarios, filesGivenBy, homesOf, mainsOf } from './assignment/assignment.js';
import { handMarksNotice, withoutHandMarks } from './assignment/by-hand.js';
import { cleanChecksOf } from './assignment/clean.js';
import { loadAssignment } from './assignment/load.js';
import { type Case, caveatAbout } from './blame/blame.js';
import { commandProgram } from './build/command.js';
import { lackingInPlay } from './build/lacking.js';
import { buildWithMains } from './build/mains.js';
import { diagnoseFirst } from './diagnose/first.js';
import { type Examined, withMemory, withMemorySeen } from './diagnose/memory.js';
import type { Machine } from './drive/driver.js';
import { chooseMachine, type MachineOptions } from './drive/machine.js';
import { scriptOf } from './drive/play-scenarios.js';
import { rehearsable } from './drive/rehearse.js';
import { orUnreadable, takeIn, type Unreadable } from './intake/intake.js';
import { readSubmission, type Submission } from './intake/submission.js';
import { judge, type Observation, observationOf } from './judge/judge.js';
import { goldensOf } from './judge/observe.js';
import type { Ruling } from './judge/score/rulings.js';
import type { SourceText } from './model/class.js';
import type { Result } from './model/result.js';
import type { Transcript } from './model/transcript.js';
import { PACKAGE_ROOT } from './package.js';
import { temporaryFolder } from './process/cleanup.js';
import { checkSourceRules } from './source/rules.js';
import { withStepsAlone } from './trial/alone.js';
import { Checkers, withCheckers } from './trial/checkers.js';
import { tryGenerated } from './trial/generated.js';
import { notesOnHiddenMisfits } from './trial/misfits.js';
import { wasInputClosed } from './trial/other-input.js';
import { tryProgram } from './trial/trial.js';

export interface CheckOptions extends MachineOptions {
  /** A check also needs its lines to match to the letter. */
  strict?: boolean;
  /** With false, every scenario has a process of its own. That is slower, and gives the same score. */
  fastPath?: boolean;
  /** The student's netid, where the file's name must hold it. */
  netid?: string;
  /** The error about a broken checker may show a hidden scenario's input. */
  showHidden?: boolean;
}

export interface Grading extends CheckOptions {
  rulings?: Ruling[];
  /** More paths to keep out of the program's sight. */
  hidden?: string[];
}

export interface Graded {
  result: Result;
  /** What was built. */
  sources: SourceText[];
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
  const withNotice = (result: Result) => ({ ...result, notes: [...handMarksNotice(loaded), ...result.notes] });
  if (typeof target !== 'string')
    return withNotice(await checkCommand(withoutHandMarks(loaded), target.command, options));
  const isOwn = (path: string) => homesOf(loaded).some(({ folder }) => path === folder) || path === PACKAGE_ROOT;
  const submission = await orUnreadable(target, () => ({ ...readSubmission(target, isOwn), netid: options.netid }));
  return withNotice((await checkSubmission(loaded, submission, options)).result);
}

/** One submission's whole way: intake, build, drive, judge. */
export async function checkSubmission(
  whole: Assignment,
  submission: Submission | Unreadable,
  options: Grading,
): Promise<Graded> {
  const started = performance.now();
  const assignment = withoutHandMarks(whole);
  const machine = await chooseMachine(options);
  const unplayed = beforePlay(assignment, submission.name, machine, options);

  const intake = 'unreadable' in submission ? submission : await takeIn(assignment, submission);
  if ('unreadable' in intake) {
    const problem = { kind: 'unreadable' as const, message: intake.unreadable, detail: '', diagnostics: [] };
    return { result: judge(assignment, { ...unplayed, problem }), sources: [] };
  }
  const { main, companions } = intake.sources;

  const work = temporaryFolder();
  const checkers = new Checkers(assignment, machine, options.showHidden);
  try {
    const own = homesOf(assignment).flatMap(({ folder, reference, allowed }) => [
      folder,
      reference ?? [],
      allowed ?? [],
    ]);
    const hidden = [...secretsOf(assignment), ...own, checkers.folders, options.hidden ?? []];
    const { sandbox, driver } = machine;
    const wantsHost =
      options.fastPath !== false &&
      rehearsable(
        allScenarios(assignment).map((one) => scriptOf(one)),
        machine,
      ).length > 0;
    const portable = driver.name === 'portable';
    const site = { work: work.path, sandbox, portable, wantsHost, limits: assignment.limits, hidden: hidden.flat() };
    const course = { provided: assignment.provided, mains: mainsOf(assignment.scenarios) };
    const [built, inSource] = await Promise.all([
      buildWithMains(intake.sources, site, course),
      // By the next turn the compiler has been started, so this is done while it runs.
      nextTurn()
        .then(() => goldensOf(assignment))
        .then(() => checkSourceRules(assignment, intake.sources)),
    ]);
    const observation: Observation = {
      ...unplayed,
      submission: {
        name: submission.name,
        language: main.language,
        main: main.path,
        lacks: 'problem' in built ? built.lacks : undefined,
      },
      findings: [...intake.findings, ...inSource.findings],
      notes: [
        ...unplayed.notes,
        ...intake.notes,
        ...inSource.notes,
        ...('note' in built && built.note ? [built.note] : []),
      ],
      caveat: built.caveat ?? intake.sources.caveat,
      timings: { buildMs: Math.round(performance.now() - started), playMs: 0 },
    };
    const rebuild = (folder: string) =>
      buildWithMains(intake.sources, { ...site, work: folder, wantsHost: false, instrument: 'memory' }, course);
    const result =
      'problem' in built
        ? judge(assignment, { ...observation, problem: built.problem })
        : await playAndJudge(
            { assignment, machine, checkers, program: built, sources: [main, ...companions], rebuild },
            observation,
            options.rulings,
          );
    const program = 'problem' in built ? undefined : built;
    const diagnosis = await diagnoseFirst(result, { assignment, machine, sources: intake.sources, site, program });
    return {
      result: { ...result, diagnosis },
      sources: [main, ...companions].map(({ path, text }) => ({ path, text })),
    };
  } finally {
    work.remove();
    checkers.remove();
  }
}

async function checkCommand(assignment: Assignment, command: string[], options: CheckOptions): Promise<Result> {
  const machine = await chooseMachine(options);
  const unplayed = beforePlay(assignment, command.join(' '), machine, options);
  const { notes } = await checkSourceRules(assignment);
  return withCheckers({ assignment, machine, showHidden: options.showHidden }, (checkers) => {
    const program = commandProgram(command, assignment, [...secretsOf(assignment), ...checkers.folders]);
    return playAndJudge(
      { assignment, machine, checkers, program, sources: [] },
      { ...unplayed, notes: [...unplayed.notes, ...notes] },
    );
  });
}

async function playAndJudge(
  known: Case & Examined & { checkers: Checkers },
  observation: Observation,
  rulings?: Ruling[],
): Promise<Result> {
  const { assignment, machine, checkers, program } = known;
  const started = performance.now();
  const hasCleanCheck = cleanChecksOf(assignment).length > 0;
  const judgeAll = async (unchecked: Map<string, Transcript>, notes: string[]) => {
    const runs = await checkers.withVerdicts(unchecked);
    // Memory is watched once it is settled which runs count. Until then, no run is to be repeated for its sake.
    const transcripts = hasCleanCheck ? withMemory(runs, () => ({ is: 'collected' })) : runs;
    const timings = { ...observation.timings, playMs: Math.round(performance.now() - started) };
    // What a hidden scenario makes the program open is not for students to read.
    const shown = assignment.scenarios.flatMap(({ id, hidden }) => (hidden ? [] : (transcripts.get(id) ?? [])));
    const submission = { ...observation.submission, lacks: lackingInPlay(shown) };
    const misfits = notesOnHiddenMisfits(assignment, transcripts);
    const seen = { submission, transcripts, timings, notes: [...observation.notes, ...notes, ...misfits] };
    return judge(assignment, { ...observation, ...seen }, rulings);
  };
  const { result, played } = await tryProgram(program, { assignment, machine, judge: judgeAll });
  const caveat = observation.caveat ? undefined : await caveatAbout(result, known);
  const settled = { ...observationOf(result), caveat: caveat ?? result.caveat };
  if (hasCleanCheck) {
    const examined = { ...known, program: played, closesInput: wasInputClosed(result) };
    settled.transcripts = await withMemorySeen(settled.transcripts, examined);
  }
  const written = caveat || hasCleanCheck ? judge(assignment, settled, rulings) : result;
  const setting = { assignment, machine, checkers, rulings };
  const whole = await tryGenerated(await withStepsAlone(written, played, setting), played, setting);
  return { ...whole, timings: { ...whole.timings, playMs: Math.round(performance.now() - started) } };
}

function secretsOf(assignment: Assignment): string[] {
  const given = assignment.scenarios.flatMap(({ setup }) => filesGivenBy(setup));
  const paths = [...given.map(({ from }) => from), ...assignment.checkers.map(({ path }) => path)];
  return [
    ...homesOf(assignment).flatMap(({ folder, goldens }) => [goldens, ...paths.map((path) => join(folder, path))]),
    ...new Set(allScenarios(assignment).map(({ file }) => file)),
  ];
}

const beforePlay = (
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
