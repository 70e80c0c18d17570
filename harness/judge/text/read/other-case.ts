// Whether a program's words are what the goldens say to some other input.
import { bestBy, sameItems } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import { ODD_OR_EVEN } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { areSiblings } from '../learn/goldens.js';
import { casesWithin, type Language, likeness, type Phrase, says } from './wording.js';

const NEARLY_THE_SAME = 0.75;

/** The phrase has all the words of `other`. `due` is the golden's line that it is being read for, if any. */
interface Resemblance {
  phrase: Phrase;
  other: GoldenLine;
  due?: GoldenLine;
}

export const OTHER_CASE_RULES: RuleList<Resemblance, boolean> = {
  question: 'Does a line that has all the words of one of the goldens’ cases give that case?',
  rules: [
    {
      name: 'case-words-without-their-value',
      reason: 'A line with no value does not give a case that needs one.',
      example: {
        goldens: ['Number: ⟦8⟧\nHalf: 4\n', 'Number: ⟦6⟧\nHalf: 3\n'],
        changes: [['Half', 'Half\nHalf']],
        verdict: 'passed',
      },
      decide({ phrase, other }) {
        const needsValue = other.answers.some(({ isOptional }) => !isOptional);
        return needsValue && phrase.values.length === 0 ? false : undefined;
      },
    },
    {
      name: 'sign-among-other-values',
      reason: 'A sign tells a case only between as many values as that case has. In a longer sum it says nothing.',
      example: {
        goldens: ['Number: ⟦8⟧\n8 = 2^3\n', 'Number: ⟦6⟧\n6 = 2 * 3\n', 'Number: ⟦24⟧\n24 = 2^3 * 3\n'],
        changes: [['3 * 3', '3, 3']],
        verdict: 'passed',
      },
      decide({ phrase, other }) {
        const isToldBySigns = other.caseWords.length > 0 && other.caseWords.every((word) => !/\p{L}/u.test(word));
        return isToldBySigns && phrase.values.length > other.answers.length && other.answers.length > 1
          ? false
          : undefined;
      },
    },
    {
      name: 'case-words-and-few-more',
      reason: 'A line gives a case if it has all of that case’s words and few others.',
      example: { goldens: ODD_OR_EVEN, changes: [['odd', 'even']], verdict: 'failed' },
      decide: ({ phrase, other }) => likeness(phrase, other) >= NEARLY_THE_SAME || undefined,
    },
    {
      name: 'case-words-of-an-alternative',
      reason:
        'Even among many other words, those of an alternative to the golden’s line give that alternative, if nothing that sets the golden’s line apart is there too.',
      example: {
        goldens: ODD_OR_EVEN,
        changes: [['The number is odd', 'My careful test shows that the number is even']],
        verdict: 'failed',
      },
      decide({ phrase, other, due }) {
        if (!due) return undefined;
        const isAlternative = due.words.length > 0 ? areSiblings(due.words, other.words) : other.caseWords.length > 0;
        const tellsDue = (word: string) => word !== 'not' && !other.words.includes(word) && phrase.words.includes(word);
        return (isAlternative && !due.caseWords.some(tellsDue)) || undefined;
      },
    },
  ],
};

/** The case that the phrase plainly gives, if any, unless it is better read as the line that is `due`. */
export function otherCase(phrase: Phrase, language: Language, due?: GoldenLine): GoldenLine | undefined {
  const given = casesWithin(phrase.words, language).filter(
    (other) => says(phrase, other) && firstRule(OTHER_CASE_RULES, { phrase, other, due })?.decision,
  );
  const other = bestBy(given, [({ words }) => sameItems(words, phrase.words), ({ words }) => words.length]);
  const saysBoth = other && due && says(phrase, due);
  return saysBoth && !fitsBetter(phrase, other, due) ? undefined : other;
}

/** The other case explains more of the phrase's words, beyond a mere "not", or it alone has them in their order. */
function fitsBetter({ words }: Phrase, other: GoldenLine, due: GoldenLine): boolean {
  const added = other.words.filter((word) => !due.words.includes(word));
  if (added.length > 0) return !sameItems(added, ['not']);
  return sameItems(other.words, words) && !sameItems(due.words, words);
}

export const isAmong = (goldenLines: GoldenLine[], one?: GoldenLine): boolean =>
  goldenLines.some(({ kind }) => kind === one?.kind);
