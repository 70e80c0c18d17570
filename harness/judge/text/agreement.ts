// Whether a value that a program shows is the golden's.
import { firstRule, type RuleList } from '../rule.js';
import type { Answer } from './facts.js';

/** Half a unit of the sixth digit, as a share of the number. */
const SIXTH_DIGIT = 5 / 10 ** 6;
const FLOAT_NOISE = 1e-12;

/** `longer` and `shorter` are the golden's number, given to more or to fewer decimals. */
type Agreement = 'same' | 'longer' | 'shorter' | 'other';

/** Two numbers whose keys differ. */
interface TwoNumbers {
  answer: Answer;
  shown: string;
  distance: number;
  tolerance: number;
}

const decimalsIn = (key: string): number => key.split('.')[1]?.length ?? 0;

const isWithin = (share: number, { answer, distance }: TwoNumbers): boolean =>
  distance <= Math.max(share * Math.abs(Number(answer.key)), FLOAT_NOISE);

export const AGREEMENT_RULES: RuleList<TwoNumbers, Agreement> = {
  question: 'Is a number that differs from the golden’s right all the same?',
  rules: [
    {
      name: 'agrees-to-six-digits',
      reason: 'Where the goldens keep to no count of decimals, six digits must agree, as many languages print no more.',
      example: {
        goldens: ['Number: ⟦1⟧\nThird: 0.333333333\n', 'Number: ⟦6⟧\nThird: 2\n'],
        changes: [['0.333333333', '0.333333']],
        verdict: 'passed',
      },
      decide: (numbers) =>
        numbers.answer.decimals === undefined && isWithin(SIXTH_DIGIT, numbers) ? 'same' : undefined,
    },
    {
      name: 'differs-by-float-noise',
      reason: 'A difference in the twelfth digit of a fraction comes from how computers store it.',
      example: {
        goldens: ['Number: ⟦0.1⟧\nThrice: 0.3\n', 'Number: ⟦0.5⟧\nThrice: 1.5\n'],
        changes: [['0.3', '0.30000000000000004']],
        verdict: 'passed',
      },
      decide(numbers) {
        const hasFraction = numbers.answer.key.includes('.') || numbers.shown.includes('.');
        return hasFraction && isWithin(FLOAT_NOISE, numbers) ? 'same' : undefined;
      },
    },
    {
      name: 'within-the-tolerance',
      reason: 'The assignment’s `tolerance` says how far a number may be from the golden’s.',
      example: {
        goldens: ['Number: ⟦2⟧\nRoot: 1.41\n', 'Number: ⟦3⟧\nRoot: 1.73\n'],
        changes: [['1.41', '1.43']],
        rubric: { compare: { tolerance: 0.05 } },
        verdict: 'passed',
      },
      decide: ({ distance, tolerance }) => (tolerance > 0 && distance <= tolerance + FLOAT_NOISE ? 'same' : undefined),
    },
    {
      name: 'rounds-alike',
      reason: 'If one number is the other one rounded, the value is right and only its count of decimals differs.',
      example: {
        goldens: ['Number: ⟦2⟧\nRoot: 1.41\n', 'Number: ⟦3⟧\nRoot: 1.73\n'],
        changes: [['1.41', '1.4142']],
        verdict: 'unsure',
      },
      decide({ answer, shown, distance }) {
        const shownDecimals = decimalsIn(shown);
        const goldenDecimals = answer.decimals ?? decimalsIn(answer.key);
        const fewest = Math.min(shownDecimals, goldenDecimals);
        const roundsAlike = fewest > 0 && distance <= 0.5 / 10 ** fewest + FLOAT_NOISE;
        if (!roundsAlike) return undefined;
        return shownDecimals > goldenDecimals ? 'longer' : 'shorter';
      },
    },
  ],
};

/** `shown` is the key of a program's value. A text must be equal, and so must a number for which no rule speaks. */
export function agreement(answer: Answer, shown: string, tolerance = 0): Agreement {
  if (answer.key === shown) return 'same';
  if (answer.kind === 'text') return 'other';
  const distance = Math.abs(Number(answer.key) - Number(shown));
  return firstRule(AGREEMENT_RULES, { answer, shown, distance, tolerance })?.decision ?? 'other';
}
