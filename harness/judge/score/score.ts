// prices.ts says what each try earns. With no rule, a check earns the mean of its distinct tries, a check that is not
// reached earns nothing, and a stage earns what its checks have not lost. What is unsure is left for a TA to add.
// The rules in policy/ then apply, in the order of their files. The Result names each one that changed something.
import type { Check, Stage } from '../../assignment/schema.js';
import { sum } from '../../model/result.js';
import { groupBy, uniqueBy } from '../../support/lists.js';
import type { Try } from '../turns/compare.js';
import { DOUBT_RULES } from './policy/1-doubts.js';
import { ONCE_RULES } from './policy/2-once.js';
import { RUBRIC_RULES } from './policy/3-rubric.js';
import { CHECK_RULES } from './policy/4-checks.js';
import { STAGE_RULES } from './policy/5-stages.js';
import { priced } from './prices.js';
import { applyPolicy, type CheckScore, type Ruled, type Setting, type StageScore } from './subjects.js';
import { Tries } from './tries.js';

const WORST_FIRST = ['failed', 'unsure', 'passed'] as const;

const asTheyAre = <T>(all: T[]): T[] => all;
const firmness = (tries: Ruled[]) => ({ hasFirmTry: tries.some(({ isWeak }) => !isWeak) });

/** Applies the policy: to the tries, then to each check, then to the stages. */
export function score(stages: Stage[], tries: Try[], setting: Setting): StageScore[] {
  const untouched = tries.map((one): Ruled => ({ policy: [], ...one, ...priced(one) }));
  const doubted = applyPolicy(DOUBT_RULES, untouched, asTheyAre, setting);
  const charged = applyPolicy(ONCE_RULES, doubted, (all) => new Tries(all), setting);
  const byCheck = groupBy(charged, ({ check }) => check);
  const scores = new Map<Check, CheckScore>();
  function settle(check: Check, waiting: Check[] = []): CheckScore {
    const known = scores.get(check);
    if (known) return known;
    const named = (ids: string[]) =>
      setting.checks.filter((other) => ids.includes(other.id) && !waiting.includes(other));
    const verdictsOf = (ids: string[]) => named(ids).map((other) => settle(other, [...waiting, check]).verdict);
    const mean = meanOf(check, applyPolicy(RUBRIC_RULES, byCheck.get(check) ?? [], firmness, verdictsOf));
    const [settled = mean] = applyPolicy(CHECK_RULES, [mean], asTheyAre, setting);
    scores.set(check, settled);
    return settled;
  }
  const checksOf = ({ checks }: Stage) => checks.map((check) => settle(check));
  const sums = stages.map((stage) => sumOf(stage, checksOf(stage)));
  return applyPolicy(STAGE_RULES, sums, asTheyAre, setting);
}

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
    verdict: WORST_FIRST.find((verdict) => tries.some((one) => one.verdict === verdict)) ?? 'not-reached',
    proven: mean(({ credit }) => credit),
    possible: mean(({ verdict, credit, open }) => (verdict === 'unsure' ? 1 : credit + open)),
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
