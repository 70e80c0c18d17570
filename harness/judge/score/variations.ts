// What the generated scenarios show: those that count lower a score, and the open ones raise a question.
import { type Assignment, type Generated, isGenerated } from '../../assignment/assignment.js';
import type { Finding, ScenarioResult } from '../../model/result.js';
import type { Transcript } from '../../model/transcript.js';
import { groupBy, maxBy } from '../../support/lists.js';
import { evidenceOf, shortestOf } from './describe.js';
import { type Ruled, type StageScore, scenarioOf, variationOf } from './subjects.js';

/** A TA's decision on a variation. `closed` keeps what counts and drops the rest, and `rejected` drops all. */
export interface VariationRuling {
  variation: string;
  verdict: 'accepted' | 'closed' | 'rejected';
  /** The inputs that the TA has seen and accepted. */
  inputs?: string[];
}

export function sortGenerated({ generated }: Assignment, rulings: VariationRuling[]) {
  function standingOf({ variation, counts, input }: Generated) {
    const { verdict, inputs = [] } = rulings.findLast((one) => one.variation === variation.id) ?? {};
    if (verdict === 'rejected') return 'dropped';
    if (counts || inputs.includes(input)) return 'counts';
    return verdict === 'closed' ? 'dropped' : 'open';
  }
  const sorted = groupBy(generated, standingOf);
  return { counting: sorted.get('counts') ?? [], open: sorted.get('open') ?? [] };
}

/** One for each variation with an open scenario that fails, in a check that the program otherwise passes. */
export function variationFindings(open: Ruled[], scores: StageScore[], counting: Generated[]): Finding[] {
  const passed = scores.flatMap(({ checks, possible, stage }) =>
    possible > 0 || stage.points === 0
      ? checks.flatMap(({ check, verdict }) => (verdict === 'passed' ? check : []))
      : [],
  );
  const failures = open.filter(({ verdict, check }) => verdict === 'failed' && passed.includes(check));
  return [...groupBy(failures, variationOf).values()].flatMap((own) => {
    const shortest = shortestOf(own) ?? own[0];
    const scenario = scenarioOf(shortest);
    if (!isGenerated(scenario)) return [];
    const { variation, input } = scenario;
    return {
      rule: 'variation',
      deduction: 0,
      review: true,
      message: `${variation.title}.`,
      places: [],
      variation: { ...variation, partlyCounts: counting.some((one) => one.variation.id === variation.id) },
      evidence: evidenceOf(shortest),
      input,
    };
  });
}

/** In each variation that has lowered a check, the run that lost the most. */
export function runsThatSetAPrice(scores: StageScore[]): string[] {
  const checks = scores.flatMap((stage) => stage.checks).filter(({ isLowered }) => isLowered);
  const misses = checks.map(({ generated }) => generated.filter(({ verdict }) => verdict !== 'passed'));
  return misses
    .flatMap((tries) => [...groupBy(tries, variationOf).values()])
    .map((own) => scenarioOf(maxBy(own, ({ credit }) => -credit) ?? own[0]).id);
}

/** Those that were played. One that a TA has dropped keeps its transcript, since that can be undone. */
export function describeGenerated(
  { generated }: Assignment,
  counting: Generated[],
  misses: Ruled[],
  transcripts: Map<string, Transcript>,
): ScenarioResult[] {
  const missesIn = groupBy(misses, scenarioOf);
  const counted = new Set(counting);
  return generated.flatMap((scenario) => {
    const { id, name, hidden, variation } = scenario;
    const transcript = transcripts.get(id);
    const verdicts = missesIn.get(scenario)?.map(({ verdict }) => verdict) ?? [];
    const verdict = verdicts.includes('failed') ? 'failed' : (verdicts[0] ?? 'passed');
    const counts = counted.has(scenario);
    return transcript ? { id, name, hidden, verdict, variation: variation.id, counts, transcript } : [];
  });
}
