import { withMemorySeen } from '../../memory/examples.js';
import { type Policy, type Ruled, SET_ASIDE } from '../subjects.js';

/** A banner, a prompt or an end is no answer. */
const isAnswer = ({ check, isWeak }: Ruled) => check.kind !== 'flow' && check.kind !== 'shows' && !isWeak;

const CLEAN = withMemorySeen({ is: 'clean' });

/**
 * For the tries of `clean` checks, beside all other tries. The rules of doubts and of charging once are not for them:
 * a fault of memory is the program's own, whatever it has printed.
 */
export const WORK_RULES: Policy<Ruled> = {
  question: 'Has the program done enough for its clean memory to count?',
  rules: [
    {
      name: 'clean-for-doing-nothing',
      reason: 'A program that does nothing leaks nothing. Some answer must be right, at least in part, or be for a TA.',
      example: { ...CLEAN, program: ['Number: ⟦3⟧\n', 'Number: ⟦5⟧\n'], verdict: 'failed' },
      decide({ one, all }) {
        const answers = all.filter(isAnswer);
        if (one.verdict === 'failed' || answers.some(({ verdict, credit }) => verdict === 'passed' || credit > 0))
          return;
        if (!answers.some(({ verdict }) => verdict === 'unsure')) return SET_ASIDE;
        const reason =
          'No fault of memory was found, but no answer is known to be right, so the program may do too little.';
        if (one.verdict === 'passed') return { verdict: 'unsure', reason, credit: 0 };
      },
    },
  ],
};
