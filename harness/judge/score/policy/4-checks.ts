import { checksTriedBy } from '../../../assignment/assignment.js';
import type { Verdict } from '../../../model/result.js';
import { ANSWERS, ASKS, DOUBLING, doubling, rubric, stage, WRONG_ONCE } from '../examples.js';
import type { CheckScore, Policy } from '../subjects.js';

const MOST_CREDIT_WITH_A_FAULT = 0.8;
const AS_GOOD_AS_LUCK = 0.5;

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
        const settled = tries.map((one) => ({ ...one, verdict: settle(one.verdict), open: 0 }));
        return { verdict: settle(verdict), tries: settled, proven: credit, possible: credit, ruling: decided.reason };
      },
    },
  ],
};
