// prices.ts says what each try earns. With no rule, a check earns the mean of its distinct tries, a check that is not
// reached earns nothing, and a stage earns what its checks have not lost. What is unsure is left for a TA to add.
// The rules in policy/ then apply, in the order of their files. The Result names each one that changed something.
import type { Scenario } from '../../assignment/assignment.js';
import type { Check, Stage } from '../../assignment/schema.js';
import { sum } from '../../model/result.js';
import { groupBy, uniqueBy } from '../../support/lists.js';
import type { Try } from '../turns/compare.js';
import { DOUBT_RULES } from './policy/1-doubts.js';
import { ONCE_RULES } from './policy/2-once.js';
import { WORK_RULES } from './policy/2-work.js';
import { RUBRIC_RULES } from './policy/3-rubric.js';
import { CHECK_RULES } from './policy/4-checks.js';
import { STAGE_RULES } from './policy/5-stages.js';
import { priced } from './prices.js';
import { applyPolicy, type CheckScore, type Ruled, type Setting, type StageScore } from './subjects.js';
import { Tries } from './tries.js';

const WORST_FIRST = ['failed', 'unsure', 'passed'] as const;

const asTheyAre = <T>(all: T[]): T[] => all;

function ruled(tries: Try[], setting: Setting): Ruled[] {
  const untouched = tries.map((one): Ruled => ({ policy: [], ...one, ...priced(one) }));
  const ofTurns = untouched.filter(({ check }) => check.kind !== 'clean');
  const ofMemory = untouched.filter(({ check }) => check.kind === 'clean');
  const doubted = applyPolicy(DOUBT_RULES, ofTurns, asTheyAre, setting);
  const once = applyPolicy(ONCE_RULES, doubted, (all) => new Tries(all), setting);
  return [...once, ...applyPolicy(WORK_RULES, ofMemory, () => once, setting)];
}

/** The tries of these scenarios that stand. */
export function ruledGenerated(tries: Try[], scenarios: Scenario[], setting: Setting): Ruled[] {
  const own = new Set(scenarios);
  return ruled(tries, setting).filter(({ pair, isSetAside }) => own.has(pair.actual.scenario) && !isSetAside);
}

/** Applies the policy: to the tries, then to each check, then to the stages. */
export function score(stages: Stage[], tries: Try[], generated: Ruled[], setting: Setting): StageScore[] {
  const byCheck = groupBy(ruled(tries, setting), ({ check }) => check);
  const means = new Map<Check, CheckScore>();
  const settled = (mean: CheckScore) => applyPolicy(CHECK_RULES, [mean], asTheyAre, setting)[0] ?? mean;

  /** The checks that this one names count as the written scenarios leave them. */
  function counted(check: Check, own: Ruled[], waiting: Check[] = []): Ruled[] {
    const named = (ids: string[]) => setting.checks.filter((one) => ids.includes(one.id) && !waiting.includes(one));
    const verdictsOf = (ids: string[]) =>
      named(ids).map((one) => settled(writtenMean(one, [...waiting, check])).verdict);
    return applyPolicy(RUBRIC_RULES, own, asTheyAre, verdictsOf);
  }
  function writtenMean(check: Check, waiting: Check[] = []): CheckScore {
    const mean = means.get(check) ?? meanOf(check, counted(check, byCheck.get(check) ?? [], waiting));
    means.set(check, mean);
    return mean;
  }
  function stagesWith(more: Ruled[]): StageScore[] {
    const moreByCheck = groupBy(more, ({ check }) => check);
    function scoreOf(check: Check): CheckScore {
      const mean = writtenMean(check);
      const own = counted(check, moreByCheck.get(check) ?? []).filter(({ isSetAside }) => !isSetAside);
      return settled({ ...mean, generated: own });
    }
    const sums = stages.map((stage) => sumOf(stage, stage.checks.map(scoreOf)));
    return applyPolicy(STAGE_RULES, sums, asTheyAre, setting);
  }

  const written = stagesWith([]);
  return generated.length === 0 ? written : stagesWith(generated).map((one, at) => atMost(one, written[at] ?? one));
}

/** A failure can wake a rule that gives points, as `out-of-reach` does. No generated scenario may raise a score so. */
const atMost = (one: StageScore, written: StageScore): StageScore => ({
  ...one,
  proven: Math.min(one.proven, written.proven),
  possible: Math.min(one.possible, written.possible),
});

function meanOf(check: Check, all: Ruled[]): CheckScore {
  const standing = all.filter(({ isSetAside }) => !isSetAside);
  const firm = standing.filter(({ isWeak }) => !isWeak);
  // Scenarios share their first steps, and the same try must not weigh more for that. Nor must a common move.
  const tries = uniqueBy(firm.length > 0 ? firm : standing, ({ verdict, pair }) => `${verdict} ${pair.actual.route}`);
  const weighed = check.kind === 'change' ? uniqueBy(tries, ({ verdict, pair }) => verdict + pair.actual.input) : tries;
  const mean = (creditOf: (one: Ruled) => number) =>
    sum(weighed.map((one) => (one.verdict === 'passed' ? 1 : creditOf(one)))) / Math.max(1, weighed.length);
  return {
    check,
    tries,
    generated: [],
    verdict: WORST_FIRST.find((verdict) => tries.some((one) => one.verdict === verdict)) ?? 'not-reached',
    proven: mean(({ credit }) => credit),
    possible: mean(({ verdict, credit }) => (verdict === 'unsure' ? 1 : credit)),
    policy: [...new Set(all.flatMap(({ policy }) => policy))],
  };
}

/** What a check costs at the least (`possible`) or at the most (`proven`). */
export function costOf(one: CheckScore, share: 'proven' | 'possible'): number {
  const deducts = one.verdict === 'failed' || (one.verdict === 'unsure' && share === 'proven');
  return one.check.points * (1 - one[share]) + (deducts ? one.check.deducts : 0);
}

const sumOf = (stage: Stage, checks: CheckScore[]): StageScore => ({
  stage,
  checks,
  proven: stage.points - sum(checks.map((one) => costOf(one, 'proven'))),
  possible: stage.points - sum(checks.map((one) => costOf(one, 'possible'))),
  unreached: sum(checks.map(({ check, verdict }) => (verdict === 'not-reached' ? check.points : 0))),
  policy: [],
});
