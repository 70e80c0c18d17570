// What the goldens show of one slot holds for every answer in it.
import type { Replies } from '../../../assignment/assignment.js';
import { textKey } from '../../../text/spelling.js';
import { decimalsOf } from '../../../text/tokens.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Answer, Value } from '../facts.js';
import { echoable } from '../notation.js';
import { OPTIONAL_VALUE_RULES } from './optional.js';
import { type Slot, standsAlone, type Use } from './slots.js';

/** With more decimals than this, a number was printed as it came and not rounded. */
const MOST_FIXED_DECIMALS = 6;
/** A count of turns rises by one, or by two where players take turns. */
const LARGEST_STEP_OF_A_COUNT = 2;

export const EXACT_RULES: RuleList<Slot, Answer['exact']> = {
  question: 'Is the spelling of a single word part of the answer?',
  rules: [
    {
      name: 'typed-word-in-another-case',
      reason: 'If a typed word comes back in another letter case as all that follows a label, its case is the answer.',
      example: {
        goldens: ['State: ⟦ny⟧\nCode: Ny\n', 'State: ⟦tx⟧\nCode: Tx\n'],
        changes: [['Ny', 'ny']],
        verdict: 'failed',
      },
      decide: ({ first, uses }) =>
        first.value.kind === 'text' && uses.some((use) => standsAlone(use) && isRecased(use)) ? ['case'] : undefined,
    },
  ],
};

const isRecased = ({ value, sample }: Use): boolean =>
  echoable(sample.screen.given).some(
    (typed) => typed.length > 1 && typed !== value.text && textKey(typed) === value.key,
  );

export const DECIMALS_RULES: RuleList<Slot, number> = {
  question: 'Do the goldens fix the decimals of a number?',
  rules: [
    {
      name: 'always-the-same-decimals',
      reason:
        'If the goldens always give a whole number here, or always the same count of decimals up to six, every digit must be right.',
      example: {
        goldens: ['Number: ⟦1000⟧\nSquare: 1000000\n', 'Number: ⟦3⟧\nSquare: 9\n'],
        changes: [['1000000', '1000001']],
        verdict: 'failed',
      },
      decide({ first, uses }) {
        const decimals = decimalsOf(first.value.text);
        if (first.value.kind !== 'number' || decimals > MOST_FIXED_DECIMALS) return undefined;
        const isFixed = uses.every(({ value: { text } }) => decimalsOf(text) === decimals && !/e/i.test(text));
        return isFixed ? decimals : undefined;
      },
    },
  ],
};

export const PROMPT_VALUE_RULES: RuleList<Slot, true> = {
  question: 'Is a number in a prompt an answer?',
  rules: [
    {
      name: 'figure-in-a-prompt',
      reason: 'A prompt’s number that leaps within a scenario, as a balance does, must be right if it is shown.',
      example: {
        goldens: ['Spend (100 left): ⟦10⟧\nPaid.\nSpend (90 left): ⟦25⟧\nPaid.\nSpend (65 left): ⟦0⟧\n'],
        changes: [['65', '75']],
        verdict: 'failed',
      },
      decide({ first, uses }) {
        const leaps = ({ value, nthInScenario }: Use, at: number) => {
          // A new scenario or a new round starts again from the first value.
          if (nthInScenario === 1 || value.key === first.value.key) return false;
          return Math.abs(Number(value.key) - Number(uses[at - 1]?.value.key)) > LARGEST_STEP_OF_A_COUNT;
        };
        return uses.some(leaps) || undefined;
      },
    },
  ],
};

export function traitsOf(slot: Slot, explored?: Replies): Omit<Answer, keyof Value> {
  const { data, sample } = slot.first;
  // The rule that found a line's data has said what is exact in it.
  const spelling = data ? undefined : firstRule(EXACT_RULES, slot);
  const exact = data?.exact ?? spelling?.decision ?? [];
  const isInPrompt = sample.need === 'prompt';
  const figure = isInPrompt ? firstRule(PROMPT_VALUE_RULES, slot) : undefined;
  const optional = firstRule(OPTIONAL_VALUE_RULES, { exact, explored, ...slot });
  const decimals = firstRule(DECIMALS_RULES, slot);
  return {
    slot: slot.key,
    exact,
    varies: isInPrompt ? figure !== undefined : slot.varies,
    isOptional: optional !== undefined,
    decimals: decimals?.decision,
    rules: [figure, optional, spelling, decimals].flatMap((decided) => decided?.rule ?? []),
  };
}
