import { checksTriedBy } from '../../../assignment/assignment.js';
import { sum, type Verdict } from '../../../model/result.js';
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { LEAK, withMemorySeen } from '../../memory/examples.js';
import { ANSWERS, ASKS, DOUBLING, doubling, rubric, stage, WRONG_ONCE } from '../examples.js';
import { type CheckScore, type Policy, type Ruled, variationOf } from '../subjects.js';

const MOST_CREDIT_WITH_A_FAULT = 0.8;
const AS_GOOD_AS_LUCK = 0.5;

/** There are at most so many variations, unless an `allowed` program answers for them. */
const VARIATIONS_IN_A_CHECK = 15;

const mean = (values: number[]) => sum(values) / values.length;

/** The share of a check that these tries of generated scenarios leave. More tries can only lower it. */
function leftAfter(misses: Ruled[]): number {
  if (misses.length === 0) return 1;
  const losses = [...groupBy(misses, variationOf).values()].map(
    (own) => 1 - Math.min(...own.map(({ credit }) => credit)),
  );
  return Math.max(0, Math.min(MOST_CREDIT_WITH_A_FAULT, 1 - sum(losses) / VARIATIONS_IN_A_CHECK));
}

export const CHECK_RULES: Policy<CheckScore> = {
  question: 'What does a check earn, other than the mean of its tries?',
  rules: [
    {
      name: 'any-try',
      reason: 'The rubric may say that one passing try is enough.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: rubric(['answers'], stage('all', [{ ...ANSWERS, pass: 'any-try' }])),
        verdict: 'passed',
      },
      decide({ one: { check, verdict, tries } }) {
        const best = (['passed', 'unsure'] as const).find((one) => tries.some((other) => other.verdict === one));
        if (check.pass !== 'any-try' || !best || best === verdict) return;
        return { verdict: best, proven: best === 'passed' ? 1 : 0, possible: 1 };
      },
    },
    {
      name: 'out-of-time',
      reason: 'A check has not passed while some of its scenarios could not be played in time.',
      example: { goldens: DOUBLING, program: DOUBLING.slice(0, 2), verdict: 'unsure' },
      decide({ one: { check, verdict }, context }) {
        const isOpen = verdict === 'not-reached' || (verdict === 'passed' && check.pass === 'every-try');
        const isMissed = context.unplayed.some((scenario) => checksTriedBy(scenario).includes(check.id));
        if (isOpen && isMissed) return { verdict: 'unsure', possible: 1 };
      },
    },
    {
      name: 'clean-throughout',
      reason:
        'Memory is clean or it is not. One scenario with a fault costs the whole check, and one in doubt leaves it to a TA.',
      example: { ...withMemorySeen({ is: 'clean' }), seenIn: { 1: { memory: LEAK } }, verdict: 'failed' },
      decide({ one: { check, verdict, proven, possible } }) {
        if (check.kind !== 'clean' || verdict === 'passed') return;
        if (verdict === 'failed' && possible > 0) return { proven: 0, possible: 0 };
        if (proven > 0) return { proven: 0 };
      },
    },
    {
      name: 'luck',
      reason: 'Where a try is all or nothing, half of them can pass by luck in a stage that was never built.',
      example: {
        goldens: [doubling(3), doubling(25)],
        program: [doubling(3), 'Number: ⟦25⟧\nTwice that is 50.\n'],
        rubric: rubric(['asks'], stage('all', [ASKS])),
        verdict: 'failed',
      },
      decide({ one: { tries, proven, possible } }) {
        const isAllOrNothing = tries.some((one) => one.verdict !== 'passed' && one.isAllOrNothing);
        if (!isAllOrNothing || proven === 0 || proven > AS_GOOD_AS_LUCK) return;
        return { proven: 0, possible: possible > AS_GOOD_AS_LUCK ? possible : 0 };
      },
    },
    {
      name: 'least-price',
      reason: 'A fault costs at least a fifth of its check, however seldom the scenarios meet it. So might a doubt.',
      example: { goldens: [...DOUBLING, doubling(40, 17, 9)], changes: WRONG_ONCE, verdict: 'failed' },
      decide({ one: { verdict, proven, possible } }) {
        const most = MOST_CREDIT_WITH_A_FAULT;
        if (verdict === 'failed' && possible > most) return { proven: Math.min(proven, most), possible: most };
        if (verdict === 'unsure' && proven > most) return { proven: most };
      },
    },
    {
      name: 'fails-variations',
      reason:
        'Each variation that fails costs up to a fifteenth of the check, as much as its worst try lost, and all together at least a fifth. The check earns that or what the written scenarios give, whichever is less.',
      example: {
        goldens: DOUBLING,
        generated: { zero: [doubling(0)] },
        changes: [['is 0', 'is 1']],
        verdict: 'failed',
      },
      decide({ one }) {
        const { check, verdict, generated } = one;
        const misses = generated.filter((other) => other.verdict !== 'passed');
        if (misses.length === 0 || verdict === 'not-reached' || check.pass === 'any-try') return;
        const failures = misses.filter((other) => other.verdict === 'failed');
        const proven = leftAfter(misses);
        const possible = leftAfter(failures);
        return {
          verdict: verdict === 'failed' || failures.length > 0 ? 'failed' : 'unsure',
          tries: [...one.tries, ...uniqueBy(generated, ({ pair }) => pair.actual.route)],
          proven: Math.min(one.proven, proven),
          possible: Math.min(one.possible, possible),
          isLowered: proven < one.proven,
        };
      },
    },
    {
      name: 'right-only-as-written',
      reason:
        'A program that fails in every variation, and gets most new answers wrong, has learned the written scenarios by heart. It earns only its share of the new answers.',
      example: {
        goldens: DOUBLING,
        generated: { zero: [doubling(0)], large: [doubling(400)] },
        changes: [
          ['is 0', 'is 6'],
          ['800', '6'],
        ],
        verdict: 'failed',
      },
      decide({ one, context }) {
        if (!one.policy.includes('fails-variations')) return;
        const written = new Set(context.pairs.map(({ golden }) => golden.printed.whole));
        const novel = one.generated.filter(({ pair, isWeak }) => !isWeak && !written.has(pair.golden.printed.whole));
        const variations = [
          ...groupBy(
            uniqueBy(novel, ({ pair }) => pair.actual.route),
            variationOf,
          ).values(),
        ];
        if (variations.length < 2 || !variations.every((own) => own.some(({ verdict }) => verdict === 'failed')))
          return;
        const share = (creditOf: (other: Ruled) => number) => mean(variations.map((own) => mean(own.map(creditOf))));
        const possible = share(({ verdict, credit }) => (verdict === 'failed' ? credit : 1));
        if (possible >= Math.min(AS_GOOD_AS_LUCK, one.possible)) return;
        const proven = share(({ verdict, credit }) => (verdict === 'passed' ? 1 : credit));
        return { proven: Math.min(one.proven, proven), possible, isLowered: true };
      },
    },
    {
      name: 'ta-verdict',
      reason: 'A TA may settle a check’s doubts one way.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        seen: { unsteady: true },
        told: { verdicts: [{ check: 'answers', accept: true, reason: 'It was the machine.' }] },
        verdict: 'passed',
      },
      decide({ one: { check, verdict, tries, proven, possible }, context: { verdicts = [] } }) {
        const decided = verdicts.findLast((one) => one.check === check.id);
        if (!decided || verdict === 'passed') return;
        const to = decided.accept ? 'passed' : 'failed';
        const settle = <Old extends Verdict>(old: Old) => (old === 'unsure' ? to : old);
        const credit = decided.accept ? possible : proven;
        const settled = tries.map((one) => ({ ...one, verdict: settle(one.verdict) }));
        return { verdict: settle(verdict), tries: settled, proven: credit, possible: credit, ruling: decided.reason };
      },
    },
  ],
};
