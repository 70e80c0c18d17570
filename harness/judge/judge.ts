import { type Assignment, checksOf, readerOfKind, type Scenario } from '../assignment/assignment.js';
import { type Circumstances, type Result, totals } from '../model/result.js';
import { faultOf, type Transcript } from '../model/transcript.js';
import { groupBy } from '../support/lists.js';
import { describeScenarios, describeStage } from './score/describe.js';
import { OF_THE_WHOLE } from './score/policy/5-stages.js';
import type { Ruling } from './score/rulings.js';
import { score } from './score/score.js';
import type { Setting, StageScore } from './score/subjects.js';
import type { GoldenTurn } from './turn.js';
import { compare } from './turns/compare.js';
import { conductOf } from './turns/conduct.js';
import { type GoldenRendering, learnGoldens, learnProgram } from './turns/learn.js';
import { pairTurns } from './turns/pairs.js';
import { readGoldens, readProgram } from './turns/read.js';
import { goldenScreens, playedScreens } from './turns/screens.js';

const NO_GRID = { rows: [], names: [], symbols: '' };
const ANSWERS_AT_THE_END =
  'The program answers only when its input has ended, and the sample run answers as the lines are typed.';

export interface Observation extends Circumstances {
  /** By scenario id. */
  transcripts: Map<string, Transcript>;
  timings: Result['timings'];
  /** The stages in which a TA has given points. */
  credited?: string[];
  verdicts?: Setting['verdicts'];
}

/** What a Result was judged from, for judging it again. */
export const observationOf = (result: Result): Observation => ({
  ...result,
  transcripts: new Map(result.scenarios.flatMap(({ id, transcript }) => (transcript ? [[id, transcript]] : []))),
});

/** From transcripts to a score. It starts no process, so a class can be scored again. */
export const judge = (assignment: Assignment, observation: Observation, rulings: Ruling[] = []): Result =>
  judgeInDetail(assignment, observation, rulings).result;

/** Learn, read, compare, score. `scores` has every try, for `samplerun explain`. */
export function judgeInDetail(
  assignment: Assignment,
  observation: Observation,
  rulings: Ruling[] = [],
): { result: Result; scores: StageScore[] } {
  const { transcripts, problem, strict, credited, verdicts } = observation;
  const goldens = goldensOf(assignment);
  const screens = assignment.scenarios.flatMap((scenario) => {
    const transcript = transcripts.get(scenario.id);
    return transcript ? playedScreens(scenario, transcript, goldens.turns.get(scenario.id) ?? []) : [];
  });

  const rendering = learnProgram(assignment, screens, goldens.rendering);
  const turns = readProgram(assignment, screens, rendering, goldens.rendering);
  const turnsOf = new Map(
    [...groupBy(turns, ({ scenario }) => scenario)].map(([scenario, own]) => [scenario, pairTurns(own)]),
  );
  const pairs = [...turnsOf.values()].flat();
  const tries = compare({ assignment, grid: goldens.rendering.grid ?? NO_GRID, pairs }, strict);

  const unplayed = problem ? [] : assignment.scenarios.filter(({ id }) => !transcripts.has(id));
  const caveat = observation.caveat ?? caveatAbout(transcripts, unplayed);
  const scores = score(assignment.stages, tries, {
    checks: checksOf(assignment),
    hasBoard: readerOfKind(assignment, 'grid') !== undefined,
    conduct: conductOf(pairs),
    ...{ pairs, turnsOf, transcripts, unplayed, rulings, caveat, credited, verdicts },
  });
  return { result: resultOf(assignment, { ...observation, caveat }, scores), scores };
}

function caveatAbout(transcripts: Map<string, Transcript>, unplayed: Scenario[]): string | undefined {
  if (unplayed.length > 0) return 'The program was too slow for all scenarios to be played.';
  return [...transcripts.values()].some(({ answersAtTheEnd }) => answersAtTheEnd) ? ANSWERS_AT_THE_END : undefined;
}

function resultOf(
  { id, title, points: max, scenarios }: Assignment,
  observation: Observation,
  scores: StageScore[],
): Result {
  const { transcripts, submission, driver, sandbox, strict, problem, diagnosis, caveat, findings, notes, timings } =
    observation;
  const [first] = transcripts.values();
  const crash = first?.turns.length === 0 && !scenarios.some(({ before }) => before) && faultOf(first);
  const atStart = crash ? `Before any input was typed, the program ${crash}.` : undefined;
  const ofTheWhole = scores.find(({ policy }) => policy.some((name) => OF_THE_WHOLE.includes(name)))?.reason;
  const stages = scores.map((one) => describeStage(one.reason === ofTheWhole ? { ...one, reason: undefined } : one));
  const { score: points, undecided, review } = totals(stages, findings);
  return {
    schema: 1,
    assignment: id,
    title,
    score: points,
    max,
    undecided,
    review,
    reason: problem?.message ?? atStart ?? ofTheWhole,
    stages,
    findings,
    notes,
    problem,
    diagnosis,
    caveat,
    submission,
    driver,
    sandbox,
    strict,
    scenarios: describeScenarios(scenarios, scores, transcripts),
    timings,
  };
}

export interface Goldens {
  rendering: GoldenRendering;
  /** By scenario id. */
  turns: Map<string, GoldenTurn[]>;
}

const learned = new WeakMap<Assignment, Goldens>();

/** The goldens are learned and read once for a whole class. */
export function goldensOf(assignment: Assignment): Goldens {
  const known = learned.get(assignment);
  if (known) return known;
  const screens = assignment.scenarios.flatMap(goldenScreens);
  const rendering = learnGoldens(assignment, screens);
  const turns = groupBy(readGoldens(assignment, screens, rendering), ({ scenario }) => scenario.id);
  learned.set(assignment, { rendering, turns });
  return { rendering, turns };
}
