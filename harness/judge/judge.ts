import { type Assignment, checksOf, readerOfKind } from '../assignment/assignment.js';
import { type Circumstances, type Result, totals } from '../result.js';
import { groupBy } from '../support/lists.js';
import { faultOf, type Transcript } from '../transcript.js';
import { describeScenarios, describeStage } from './score/describe.js';
import { OF_THE_WHOLE } from './score/policy.js';
import type { Ruling } from './score/rulings.js';
import { score } from './score/score.js';
import type { Setting } from './score/subjects.js';
import type { GoldenTurn } from './turn.js';
import { compare } from './turns/compare.js';
import { type GoldenRendering, learnGoldens, learnProgram } from './turns/learn.js';
import { pairTurns } from './turns/pairs.js';
import { readGoldens, readProgram } from './turns/read.js';
import { goldenScreens, playedScreens } from './turns/screens.js';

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

/** From transcripts to a score: learn, read, compare, score. It starts no process, so a class can be scored again. */
export function judge(assignment: Assignment, observation: Observation, rulings: Ruling[] = []): Result {
  const { transcripts, submission, driver, sandbox, strict, problem, findings, notes, timings } = observation;
  const { scenarios } = assignment;
  const { pairs, tries, conduct } = compareRuns(assignment, transcripts, strict);

  const unplayed = problem ? [] : scenarios.filter(({ id }) => !transcripts.has(id));
  const caveat =
    observation.caveat ??
    (unplayed.length > 0 ? 'The program was too slow for all scenarios to be played.' : undefined) ??
    ([...transcripts.values()].some(({ answersAtTheEnd }) => answersAtTheEnd) ? ANSWERS_AT_THE_END : undefined);
  const hasBoard = readerOfKind(assignment, 'grid') !== undefined;
  const setting = { checks: checksOf(assignment), hasBoard, pairs, conduct, transcripts, unplayed, rulings, caveat };
  const scores = score(assignment.stages, tries, {
    ...setting,
    credited: observation.credited,
    verdicts: observation.verdicts,
  });

  const [first] = transcripts.values();
  const atStart =
    first && !scenarios.some(({ before }) => before) && first.turns.length === 0 && faultOf(first)
      ? `Before any input was typed, the program ${faultOf(first)}.`
      : undefined;
  const ofTheWhole = scores.find(({ policy }) => policy.some((name) => OF_THE_WHOLE.includes(name)))?.reason;
  const stages = scores.map((one) => describeStage(one.reason === ofTheWhole ? { ...one, reason: undefined } : one));
  const { score: points, undecided, review } = totals(stages, findings);
  return {
    schema: 1,
    assignment: assignment.id,
    title: assignment.title,
    score: points,
    max: assignment.points,
    undecided,
    review,
    reason: problem?.message ?? atStart ?? ofTheWhole,
    stages,
    findings,
    notes,
    problem,
    diagnosis: observation.diagnosis,
    caveat,
    submission,
    driver,
    sandbox,
    strict,
    scenarios: describeScenarios(scenarios, scores, transcripts),
    timings,
  };
}

/** The first three steps: learn how the program shows things, read each turn, and compare it with the golden's. */
function compareRuns(assignment: Assignment, transcripts: Map<string, Transcript>, strict: boolean) {
  const goldens = goldensOf(assignment);
  const screens = assignment.scenarios.flatMap((scenario) => {
    const transcript = transcripts.get(scenario.id);
    return transcript ? playedScreens(scenario, transcript, goldens.turns.get(scenario.id) ?? []) : [];
  });
  const rendering = learnProgram(assignment, screens, goldens.rendering);
  const turns = readProgram(assignment, screens, rendering, goldens.rendering);
  const pairs = [...groupBy(turns, ({ scenario }) => scenario).values()].flatMap(pairTurns);
  const grid = goldens.rendering.grid ?? { rows: [], names: [], symbols: '' };
  return { pairs, ...compare({ assignment, grid, pairs }, strict) };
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
