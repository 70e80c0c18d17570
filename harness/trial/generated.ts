// Plays the generated scenarios, once the written ones are judged. They have a budget of their own.

import { isDeepStrictEqual } from 'node:util';
import type { Assignment, Generated, Scenario } from '../assignment/assignment.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { playScenarios } from '../drive/play-scenarios.js';
import { playedToTheEnd, type Transcripts } from '../drive/reads-to-end.js';
import { judgeInDetail, observationOf } from '../judge/judge.js';
import type { Ruling } from '../judge/score/rulings.js';
import { runsThatSetAPrice } from '../judge/score/variations.js';
import { citedIn, type Result } from '../model/result.js';
import { seesOwnTime } from '../process/own-time.js';
import { groupBy } from '../support/lists.js';
import { plural } from '../text/words.js';
import type { Checkers } from './checkers.js';
import { wasInputClosed } from './other-input.js';
import { provenRehearsal } from './trial.js';

/** Fixed, so that the same scenarios are played on every machine. */
const BATCH = 5;
const MOST_HANGS = 2;

export interface Setting {
  assignment: Assignment;
  machine: Machine;
  checkers: Checkers;
  rulings?: Ruling[];
}

export async function tryGenerated(written: Result, program: Program, setting: Setting): Promise<Result> {
  const { assignment, machine, checkers, rulings } = setting;
  if (assignment.generated.length === 0 || written.stages.every(({ points, undecided }) => points + undecided === 0)) {
    return written;
  }
  const { limits } = assignment;
  const groups = [true, false].map((counts) => inTurns(assignment.generated.filter((one) => one.counts === counts)));
  const playAlone = ownProcesses(program, wasInputClosed(written), setting);
  const rehearsed: Transcripts = wasInputClosed(written)
    ? new Map()
    : await provenRehearsal(program, { scenarios: groups.flat(), limits }, machine);
  const played = new Map(rehearsed);
  for (const group of groups) await playUntilItHangs(group, played, playAlone);

  const observation = observationOf(written);
  const unplayed = assignment.generated.filter(({ id, counts }) => counts && !played.has(id)).length;
  const why = `The program hangs or is slow, so ${plural(unplayed, 'generated scenario')} could not be played.`;
  const notes = unplayed > 0 ? [...written.notes, why] : written.notes;

  // As with a written scenario, a failure stands only once it has come again in a process of its own.
  const isOwnHang = (id: string) => seesOwnTime && !rehearsed.has(id) && played.get(id)?.ending.kind === 'timeout';
  const repeated = new Set<string>();
  for (;;) {
    const transcripts = new Map([...observation.transcripts, ...(await checkers.withVerdicts(played))]);
    const { result, scores } = judgeInDetail(assignment, { ...observation, transcripts, notes }, rulings);
    const decisive = [...runsThatSetAPrice(scores), ...citedIn(result)];
    const suspects = assignment.generated.filter(
      ({ id }) => decisive.includes(id) && !repeated.has(id) && !isOwnHang(id),
    );
    const again = await ownProcesses(program, wasInputClosed(written), setting)(suspects);
    const changed = suspects.filter(({ id }) => again.has(id) && !isDeepStrictEqual(again.get(id), played.get(id)));
    if (changed.length === 0) return result;
    if (program.host && changed.some(({ id }) => rehearsed.has(id))) {
      return tryGenerated(written, { ...program, host: undefined }, setting);
    }
    for (const { id } of suspects) repeated.add(id);
    // Two runs may differ, as in garbage that they print, and fail alike.
    const second = judgeInDetail(
      assignment,
      { ...observation, transcripts: new Map([...transcripts, ...(await checkers.withVerdicts(again))]) },
      rulings,
    );
    const stillFails = (id: string) => second.result.scenarios.some((one) => one.id === id && one.verdict !== 'passed');
    const flukes = changed.filter(({ id }) => !stillFails(id));
    if (flukes.length === 0) return result;
    for (const { id } of flukes) {
      const [first, other] = [played, again].map((runs) => runs.get(id));
      if (first && other) played.set(id, first.ending.kind === 'timeout' ? other : { ...first, unsteady: true });
    }
  }
}

/** The first of each variation, then the second, and so on, so that a short budget still reaches them all. */
function inTurns(scenarios: Generated[]): Generated[] {
  const variations = [...groupBy(scenarios, ({ variation }) => variation.id).values()];
  const ranked = variations.flatMap((own) => own.map((scenario, rank) => ({ scenario, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ scenario }) => scenario);
}

/** Returns a function that plays scenarios as the written ones were played. All its calls share one budget of time. */
function ownProcesses(program: Program, closesInput: boolean, { assignment: { limits }, machine }: Setting) {
  const spent = { seconds: 0 };
  return async (scenarios: Scenario[]): Promise<Transcripts> => {
    const played = await playScenarios(program, machine, limits, scenarios, 'grading', spent);
    if (!closesInput) return played;
    const replay = (some: Scenario[]) => playScenarios(program, machine, limits, some, 'recording', spent);
    const all = [...new Map([...played, ...(await playedToTheEnd(scenarios, played, replay))])];
    return new Map(all.filter(([, { answersAtTheEnd }]) => !answersAtTheEnd));
  };
}

/** Adds the missing transcripts to `played`. A variation ends at its first hang, and all end after a few. */
async function playUntilItHangs(
  scenarios: Generated[],
  played: Transcripts,
  play: (scenarios: Scenario[]) => Promise<Transcripts>,
): Promise<void> {
  const hung = new Set<string>();
  let left = scenarios.filter(({ id }) => !played.has(id));
  while (left.length > 0 && hung.size < MOST_HANGS) {
    const batch = left.slice(0, BATCH);
    for (const [id, transcript] of await play(batch)) played.set(id, transcript);
    for (const { id, variation } of batch) if (played.get(id)?.ending.kind === 'timeout') hung.add(variation.id);
    left = left.slice(BATCH).filter(({ variation }) => !hung.has(variation.id));
  }
}
