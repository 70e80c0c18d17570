import { type Assignment, checksOf, type Generated, readerOfKind, type Scenario } from '../assignment/assignment.js';
import { type Circumstances, type Result, totals } from '../model/result.js';
import { faultOf, type Transcript } from '../model/transcript.js';
import { verdictsAlone } from './alone.js';
import { observe } from './observe.js';
import { describeScenarios, describeStage } from './score/describe.js';
import { OF_THE_WHOLE } from './score/policy/5-stages.js';
import type { Ruling } from './score/rulings.js';
import { ruledGenerated, score } from './score/score.js';
import { type Ruled, type Setting, type StageScore, variationOf } from './score/subjects.js';
import { describeGenerated, sortGenerated, type VariationRuling, variationFindings } from './score/variations.js';
import { conductOf } from './turns/conduct.js';
import { isGoldenRun } from './turns/screens.js';

const ANSWERS_AT_THE_END =
  'The program answers only when its input has ended, and the sample run answers as the lines are typed.';

export interface Observation extends Circumstances {
  /** By scenario id. */
  transcripts: Map<string, Transcript>;
  timings: Result['timings'];
  /** The stages in which a TA has given points. */
  credited?: string[];
  verdicts?: Setting['verdicts'];
  variations?: VariationRuling[];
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
  const { transcripts, problem, strict, credited, verdicts, variations = [] } = observation;
  const { tries, ...written } = observe(assignment, [], transcripts, strict);
  const unplayed = problem ? [] : assignment.scenarios.filter(({ id }) => !transcripts.has(id));
  const caveat = observation.caveat ?? caveatAbout(transcripts, unplayed);
  const setting: Setting = {
    checks: checksOf(assignment),
    hasBoard: readerOfKind(assignment, 'grid') !== undefined,
    conduct: conductOf(written.pairs),
    replies: assignment.replies,
    alone: verdictsAlone(assignment, transcripts),
    ...{ ...written, transcripts, unplayed, rulings, caveat, credited, verdicts },
  };

  // Each set is observed without the later ones, so that no generated run changes how a written one is read, and no open
  // run how one that counts is. The reference's wording may not be the handout's, so --strict is not for them.
  function triesIn(own: Generated[], earlier: Generated[]): Ruled[] {
    if (own.every((scenario) => isGoldenRun(scenario, transcripts.get(scenario.id)))) return [];
    const { tries: all, ...observed } = observe(assignment, [...earlier, ...own], transcripts, false);
    return ruledGenerated(all, own, { ...setting, ...observed });
  }
  const { counting, open } = sortGenerated(assignment, variations);
  const counted = triesIn(counting, []);
  const uncounted = triesIn(open, counting);

  const scores = score(assignment.stages, tries, counted, setting);
  const findings = [
    ...observation.findings.filter(({ rule }) => rule !== 'variation'),
    ...variationFindings(uncounted, scores, counting),
  ];
  const result = resultOf(assignment, { ...observation, caveat, findings }, scores);
  const misses = [...counted, ...uncounted].filter(({ verdict }) => verdict !== 'passed');
  result.scenarios.push(...describeGenerated(assignment, counting, misses, transcripts));
  if (misses.length > 0) result.missedVariations = [...new Set(misses.flatMap((one) => variationOf(one) ?? []))];
  return { result, scores };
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
