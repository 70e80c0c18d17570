import type { Comparison } from '../../../assignment/schema.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import { TRIANGLES } from '../examples.js';
import type { LineReading } from '../reading.js';

type DrawingFact = NonNullable<LineReading['drawing']>;
type Shape = NonNullable<DrawingFact['value']>[number];

export function compareDrawing(fact: DrawingFact, comparison: Comparison): Outcome {
  if (fact.is === 'unreadable') {
    return unsure('unreadable-drawing', 'The drawing has other symbols, so samplerun cannot compare it.');
  }
  const [expected, actual] = fact.value ?? [];
  if (!expected || !actual) return failed('missing-drawing', 'The drawing is missing.');
  return outcomeBy(DRAWING_FAULT_RULES, { expected, actual, comparison }) ?? PASSED;
}

const SPACED_OTHERWISE = 'The drawing has the right symbols, spaced in another way.';

export const DRAWING_FAULT_RULES: RuleList<{ expected: Shape; actual: Shape; comparison: Comparison }, Outcome> = {
  question: 'What is wrong with a drawing?',
  rules: [
    {
      name: 'row-has-other-symbols',
      reason: 'Each row must have the golden’s symbols, in their order.',
      example: { goldens: TRIANGLES, changes: [['****', '*****']], verdict: 'failed' },
      decide({ expected, actual }) {
        const rows = Math.max(expected.rows.length, actual.rows.length);
        const right = expected.rows.filter((row, at) => row === actual.rows[at]).length;
        return right < rows ? failed('wrong-drawing', 'The drawing differs.', { rightShare: right / rows }) : undefined;
      },
    },
    {
      name: 'outline-is-the-answer',
      reason: 'The outline is all that a drawing of one symbol says. With `exact: spacing` it always counts.',
      example: { goldens: TRIANGLES, changes: [['\n*\n', '\n *\n']], verdict: 'failed' },
      decide({ expected, actual, comparison }) {
        const counts = comparison.exact?.includes('spacing') || new Set(expected.rows.join('')).size === 1;
        return counts && expected.outline !== actual.outline ? failed('wrong-outline', SPACED_OTHERWISE) : undefined;
      },
    },
    {
      name: 'outline-may-be-style',
      reason: 'A drawing of several symbols may say the same with another outline, so a TA decides.',
      example: { goldens: ['Rows: ⟦2⟧\n/\\\n\\/\n'], changes: [['/\\\n', ' /\\\n']], verdict: 'unsure' },
      decide: ({ expected, actual }) =>
        expected.outline === actual.outline ? undefined : unsure('wrong-outline', SPACED_OTHERWISE),
    },
  ],
};
