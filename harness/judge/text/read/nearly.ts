// Whether words of a program's own are near enough to a golden line's.
import { firstRule, type RuleList } from '../../rule.js';
import { HALF_OR_REFUSAL, ODD_OR_EVEN } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { hasAll, negatesAlike, shareIn } from './wording.js';

interface Rewording {
  words: string[];
  goldenLine: GoldenLine;
  /** The golden line's case words, less a "not". */
  caseWords: string[];
}

export const NEARNESS_RULES: RuleList<Rewording, boolean> = {
  question: 'Are a program’s words near enough to those of the golden’s line?',
  rules: [
    {
      name: 'negated-in-one-line-only',
      reason: 'If only one of the two has a "not", they are not near, however many words they share.',
      example: { goldens: ODD_OR_EVEN, changes: [['odd', 'not odd']], verdict: 'unsure' },
      decide: ({ words, goldenLine }) => (negatesAlike(words, goldenLine) ? undefined : false),
    },
    {
      name: 'all-words-that-tell-the-case',
      reason: 'It is enough to have all the words that set the golden’s line apart from lines like it.',
      example: { goldens: ODD_OR_EVEN, changes: [['The number is', 'Parity:']], verdict: 'passed' },
      decide: ({ words, caseWords }) => (caseWords.length > 0 && hasAll(words, caseWords)) || undefined,
    },
    {
      name: 'goldens-line-shortened',
      reason:
        'A line of two or more words may be cut from the golden’s, if it keeps half of its words and most of those that tell its case.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['Negative values get', 'Negative,']], verdict: 'passed' },
      decide({ words, goldenLine, caseWords }) {
        const isCut = words.length > 1 && hasAll(goldenLine.words, words) && shareIn(words, goldenLine.words) >= 0.5;
        return (isCut && (caseWords.length === 0 || shareIn(words, caseWords) > 0.5)) || undefined;
      },
    },
    {
      name: 'most-of-the-goldens-words',
      reason: 'Where the goldens have no line like it, more than half of the line’s words are enough.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['values', 'inputs']], verdict: 'passed' },
      decide: ({ words, goldenLine, caseWords }) =>
        (caseWords.length === 0 && shareIn(words, goldenLine.words) > 0.5) || undefined,
    },
  ],
};

export function isNearly(words: string[], goldenLine: GoldenLine): boolean {
  const caseWords = goldenLine.caseWords.filter((word) => word !== 'not');
  return firstRule(NEARNESS_RULES, { words, goldenLine, caseWords })?.decision ?? false;
}
