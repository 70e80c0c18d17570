import { isDeepStrictEqual } from 'node:util';
import type { Assignment, Scenario } from '../assignment/assignment.js';
import { type Program, withEnv } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { playScenarios, scriptOf } from '../drive/play-scenarios.js';
import { rehearse } from '../drive/rehearse.js';
import type { Result } from '../model/result.js';
import type { Transcript } from '../model/transcript.js';
import { seesOwnTime } from '../process/own-time.js';
import { uniqueBy } from '../support/lists.js';
import { withInputGivenOtherwise } from './other-input.js';

type Transcripts = Map<string, Transcript>;

export interface Trial {
  assignment: Assignment;
  machine: Machine;
  judge(transcripts: Transcripts, notes: string[]): Promise<Result>;
}

/** One way of running the program, played through once. */
interface Attempt {
  program: Program;
  notes: string[];
  transcripts: Transcripts;
  rehearsed: Transcripts;
  result: Result;
}

const lostNothing = ({ stages }: Result) => stages.every(({ points, max }) => points === max);

/** Plays and judges a program. A point is lost only on a run that had a process of its own, and that was repeated. */
export async function tryProgram(program: Program, trial: Trial): Promise<{ result: Result; played: Program }> {
  let best = await attempt(program, [], trial);
  if (program.alternative && !lostNothing(best.result)) {
    const other = await attempt(withEnv(program, program.alternative.env), [program.alternative.note], trial);
    if (other.result.score > best.result.score) best = other;
  }
  return { result: await withInputGivenOtherwise(await confirm(best, trial), best, trial), played: best.program };
}

async function attempt(program: Program, notes: string[], { assignment, machine, judge }: Trial): Promise<Attempt> {
  const { scenarios, limits } = assignment;
  const rehearsed = await provenRehearsal(program, assignment, machine);
  const rest = scenarios.filter(({ id }) => !rehearsed.has(id));
  const own = await playScenarios(program, machine, limits, rest);
  const transcripts: Transcripts = new Map();
  for (const { id } of scenarios) {
    const transcript = rehearsed.get(id) ?? own.get(id);
    if (transcript) transcripts.set(id, transcript);
  }
  return { program, notes, transcripts, rehearsed, result: await judge(transcripts, notes) };
}

/** A host starts a program in its own way. Its runs count only if the first goes the same in a process of its own. */
export async function provenRehearsal(
  program: Program,
  { scenarios, limits }: Pick<Assignment, 'scenarios' | 'limits'>,
  machine: Machine,
): Promise<Transcripts> {
  const rehearsed = await rehearse(
    program,
    machine,
    limits,
    scenarios.map((one) => scriptOf(one)),
  );
  const first = scenarios.find(({ id }) => rehearsed.has(id));
  if (!first) return rehearsed;
  const alone = await playScenarios(program, machine, limits, [first]);
  return isDeepStrictEqual(alone.get(first.id), rehearsed.get(first.id)) ? rehearsed : alone;
}

async function confirm({ program, notes, transcripts, rehearsed, result }: Attempt, trial: Trial): Promise<Result> {
  if (lostNothing(result)) return result;
  const { assignment, machine, judge } = trial;
  const timedOut = ({ id }: Scenario) => transcripts.get(id)?.ending.kind === 'timeout';
  const played = assignment.scenarios.filter(({ id }) => transcripts.has(id));
  const failing = played.filter(({ id }) => result.scenarios.some((one) => one.id === id && one.verdict !== 'passed'));
  // A time-out that was the program's own needs no second wait.
  const unproven = (failing.length > 0 ? failing : played).filter(
    (one) => !(seesOwnTime && timedOut(one)) || rehearsed.has(one.id),
  );
  // Scenarios that a program left before their input differed were rehearsals of one and the same run.
  const suspects = uniqueBy(unproven, ({ id }) => JSON.stringify(rehearsed.get(id) ?? id));
  const purpose = suspects.some(timedOut) ? 'alone' : 'grading';
  const again = await playScenarios(program, machine, assignment.limits, suspects, purpose);
  const changed = suspects.filter(({ id }) => !isDeepStrictEqual(again.get(id), transcripts.get(id)));
  if (changed.length === 0) return result;
  if (changed.some(({ id }) => rehearsed.has(id))) {
    return confirm(await attempt({ ...program, host: undefined }, notes, trial), trial);
  }

  // Two runs may differ, as in a date that they print, and fail alike.
  const second = await judge(new Map([...transcripts, ...again]), notes);
  const lostIn = ({ stages }: Result) => stages.flatMap(({ checks }) => checks.map(({ lost }) => lost));
  const [lostFirst, lostSecond] = [lostIn(result), lostIn(second)];
  if (lostFirst.every((lost, at) => lost <= (lostSecond[at] ?? 0)) && second.score <= result.score) return result;
  const settled = new Map(transcripts);
  for (const one of changed) {
    const [first, other] = [transcripts.get(one.id), again.get(one.id)];
    // A time-out that does not come again alone was the machine's.
    if (first && other) settled.set(one.id, timedOut(one) ? other : { ...first, unsteady: true });
  }
  return judge(settled, notes);
}
