// A checker was asked when the program was played. What it said is in the Transcript, so nothing is learned or read.
import type { CheckOf } from '../../assignment/schema.js';
import type { Checked } from '../../model/transcript.js';
import { type Context, failed, type Outcome, PASSED, unsure } from '../outcome.js';
import { decidedBy, type RuleList } from '../rule.js';
import { compareFlow, faultOfTheTurn } from '../text/compare/compare.js';
import { shareOf } from '../text/compare/shares.js';
import type { TurnPair } from '../turns/pairs.js';
import { factoring } from './examples.js';
import { inquiryAt } from './questions.js';

export const CHECKER_RULES: RuleList<Checked | undefined, Outcome> = {
  question: 'What did the checker say of this turn?',
  rules: [
    {
      name: 'checker-accepts',
      reason: 'The assignment’s checker has exited with 0 for this very output.',
      example: { ...factoring('12 = 2 x 6\nDivisors: 6\n', { passes: true }), verdict: 'passed' },
      decide: (checked) => (checked?.passes ? PASSED : undefined),
    },
    {
      name: 'checker-rejects',
      reason: 'The assignment’s checker has exited with 1 for this very output, and has said why.',
      example: {
        ...factoring('12 = 2 x 5\nDivisors: 6\n', { passes: false, reason: 'They do not multiply.' }),
        verdict: 'failed',
      },
      decide: (checked) => checked && failed('rejected-answer', `The checker says: ${checked.reason}`),
    },
    {
      name: 'checker-not-asked',
      reason: 'A verdict counts only for the checker and the output that it was given for. Without one, a TA decides.',
      example: { ...factoring('12 = 2 x 6\nDivisors: 6\n'), verdict: 'unsure' },
      decide: () =>
        unsure('unchecked-answer', 'This checker was not asked about this answer. Grade the program again.'),
    },
  ],
};

export function checker(check: CheckOf<'checker'>, pair: TurnPair, context: Context): Outcome | undefined {
  const { assignment, transcripts } = context;
  const { golden, actual } = pair;
  const { hasTheWhole } = shareOf(check, pair, assignment);
  // The golden's answer is only one of the right ones, so it is not shown as the expected one.
  const seen = { expected: [], actual: actual.lines };
  const broken = faultOfTheTurn(pair, hasTheWhole);
  if (broken) return { ...seen, ...broken };
  const inquiry = inquiryAt(check, actual, assignment);
  if (!inquiry) return undefined;

  const checked = transcripts.get(golden.scenario.id)?.checked?.find(({ key }) => key === inquiry.key);
  const { rule, decision } = decidedBy(CHECKER_RULES, checked);
  const answer = { rule, ...decision };
  const flow = hasTheWhole ? compareFlow(pair, context) : PASSED;
  if (answer.verdict === 'passed' && flow.verdict === 'passed') return answer;
  const { verdict, reason } = answer.verdict === 'failed' || flow.verdict === 'passed' ? answer : flow;
  return { ...seen, verdict, reason, fault: 'faulty-lines', text: { lines: [answer], extraLines: [], whole: [flow] } };
}
