import type { Verdict } from '../../../model/result.js';
import { ANSWERS, DOUBLING, rubric, stage, WRONG_ONCE } from '../examples.js';
import { type Policy, type Ruled, SET_ASIDE } from '../subjects.js';

const withSecondCheck = (keys: Record<string, unknown>) =>
  rubric(['answers', 'more'], stage('all', [ANSWERS, { ...ANSWERS, id: 'more', ...keys }]));

/** The tries of one check, once the checks that it names are settled. */
export const RUBRIC_RULES: Policy<Ruled, Ruled[], (ids: string[]) => Verdict[]> = {
  question: 'Does this try count for its check?',
  rules: [
    {
      name: 'needs',
      reason: 'A check counts only once the checks that it needs have passed.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: withSecondCheck({ needs: 'answers' }),
        verdict: 'failed',
      },
      decide({ one, context: verdictsOf }) {
        if (verdictsOf(one.check.needs).some((verdict) => verdict !== 'passed')) return SET_ASIDE;
      },
    },
    {
      name: 'excused-by',
      reason: 'A failure does not count where the rubric says that another check’s failure explains it.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: withSecondCheck({ 'excused-by': 'answers' }),
        verdict: 'failed',
      },
      decide({ one: { check, verdict }, context: verdictsOf }) {
        const isExcused = verdictsOf(check['excused-by']).some((other) => other === 'failed' || other === 'unsure');
        if (isExcused && verdict !== 'passed') return SET_ASIDE;
      },
    },
  ],
};
