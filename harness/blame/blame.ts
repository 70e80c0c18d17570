// The burden of proof. A program that gives no answer keeps its 0 only where the evidence points at its own code.
import { type Assignment, checksOf } from '../assignment/assignment.js';
import { isWellFormed } from '../build/newer.js';
import { type Program, withLaunch } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { playScenarios } from '../drive/play-scenarios.js';
import { codeOf, type SourceFile } from '../intake/language.js';
import type { Result } from '../model/result.js';
import { END_OF_INPUT, faultOf, type Transcript } from '../model/transcript.js';
import { isOwnFault, outsideCause } from './crash.js';
import { needsLateAnnotations } from './names.js';
import { unmetRequest } from './reach.js';

const MORE_MEMORY = 4;

export interface Case {
  assignment: Assignment;
  machine: Machine;
  program: Program;
  /** A command has none. */
  sources: SourceFile[];
}

/** Why the machine, and not the program, may have cost these points. All who share a cause get the same words. */
export async function caveatAbout(result: Result, known: Case): Promise<string | undefined> {
  if (result.stages.every(({ points, max }) => points === max)) return undefined;
  const runs = result.scenarios.flatMap(({ hidden, transcript }) =>
    transcript && !transcript.unplayable ? [{ hidden, transcript }] : [],
  );
  // What a hidden scenario makes a program ask for is not for students to read.
  const [outside] = runs.flatMap(({ hidden, transcript }) => {
    const cause = outsideCause(transcript, known.sources);
    return cause ? (hidden ? 'needs something that this machine lacks' : cause) : [];
  });
  if (outside) return `The program ${outside}.`;
  const first = runs[0]?.transcript;
  if (!first) return undefined;
  if (known.sources.length === 0 && isHeldBack(first)) {
    return 'The command printed nothing before it waited. It may hold its output back when it has no terminal.';
  }
  const cause = hasAnswered(result, known.assignment) ? undefined : await causeOfSilence(first, known);
  return cause && `The program ${cause}.`;
}

const isHeldBack = ({ opening, turns }: Transcript): boolean =>
  opening === '' && turns[0]?.output === '' && turns.at(-1)?.typed !== END_OF_INPUT;

/** A banner, a prompt or an end is no answer. */
function hasAnswered({ stages }: Result, assignment: Assignment): boolean {
  const answers = checksOf(assignment).flatMap(({ id, kind }) => (['flow', 'shows', 'clean'].includes(kind) ? [] : id));
  return stages.some(({ checks }) => checks.some(({ id, passes }) => passes > 0 && answers.includes(id)));
}

async function causeOfSilence(first: Transcript, known: Case): Promise<string | undefined> {
  const { assignment, program, sources } = known;
  const { kind } = first.ending;
  // One that is still asking is alive, and what it says is its own.
  if (kind === 'waiting') return undefined;
  const files = assignment.scenarios.flatMap(({ setup }) => [
    ...(setup?.files.map(({ path }) => path) ?? []),
    ...(setup?.writes ?? []),
  ]);
  const request = unmetRequest(sources, [...(program.dataPaths ?? []), ...files]);
  if (request) return request;
  if (kind === 'timeout' && sources.some((source) => /sleep/i.test(codeOf(source))) && first.turns.length === 0) {
    return 'may only be pausing for longer than samplerun waits';
  }
  if (kind !== 'crashed') return undefined;
  if (await livesWithMoreMemory(first, known)) return 'needs more memory than samplerun allows';
  const fault = faultOf(first) ?? '';
  if (await needsLateAnnotations(fault, sources)) return 'may need Python 3.14, which does not work out annotations';
  const isSlip = fault.includes('(SyntaxError') && !(await Promise.all(sources.map(isWellFormed))).every(Boolean);
  if (isSlip || isOwnFault(first, sources)) return undefined;
  const name = /\(([\w.]+)(?::|\)$)/.exec(fault)?.[1];
  return `stops before its first answer${name ? ` with ${name}` : ''}, and the cause may lie outside its code`;
}

/** A crash does not say that a limit caused it, so the first scenario is played again with more room. */
async function livesWithMoreMemory(first: Transcript, { assignment, machine, program }: Case): Promise<boolean> {
  if (machine.sandbox.name === 'none' || !/segmentation|abort|killed|MemoryError/.test(faultOf(first) ?? ''))
    return false;
  const roomy = withLaunch(program, ({ caps, ...launch }) => ({
    ...launch,
    caps: { ...caps, memoryMb: caps.memoryMb * MORE_MEMORY },
  }));
  const [again] = (await playScenarios(roomy, machine, assignment.limits, assignment.scenarios.slice(0, 1))).values();
  return again !== undefined && !faultOf(again);
}
