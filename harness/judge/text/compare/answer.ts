// One of the golden's answers, beside the value that the program has for it.
import type { Comparison } from '../../../assignment/schema.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import { TWICE } from '../examples.js';
import { type Answer, NUMBERS_THE_ROWS } from '../facts.js';
import type { LineReading } from '../reading.js';
import { agreement } from '../values.js';
import { followsFrom, halfBetween, isExactInBinary } from './halves.js';

type AnswerFact = LineReading['answers'][number];

interface TwoValues {
  answer: Answer;
  shown: NonNullable<AnswerFact['value']>;
  agrees: ReturnType<typeof agreement>;
  comparison: Comparison;
  /** All that was typed up to this turn. */
  given: string[];
}

export function compareAnswer(
  answer: Answer,
  fact: AnswerFact | undefined,
  comparison: Comparison,
  given: string[],
): Outcome {
  if (fact?.is === 'unreadable') return unsure('unreadable-value', '');
  if (!fact?.value)
    return answer.isOptional
      ? PASSED
      : failed('missing-value', `It lacks the ${answer.kind === 'text' ? `"${answer.text}"` : answer.text}.`);
  const agrees = agreement(answer, fact.value.key, comparison.tolerance);
  return outcomeBy(ANSWER_FAULT_RULES, { answer, shown: fact.value, agrees, comparison, given }) ?? PASSED;
}

/** It follows another part of a time, a date or a fraction. */
const isLaterPart = ({ isOptional, kind, gap }: Answer): boolean =>
  !isOptional && kind === 'number' && [':', '/', '-'].includes(gap);

const ROOTS = ['Number: ⟦2⟧\nRoot: 1.41\n', 'Number: ⟦3⟧\nRoot: 1.73\n'];
const AMOUNTS = ['Kilos: ⟦1⟧\nPrice: 2.50\n', 'Kilos: ⟦3⟧\nPrice: 7.50\n'];
const TIMES = ['Minutes: ⟦65⟧\nTime: 1:05\n', 'Minutes: ⟦150⟧\nTime: 2:30\n'];

export const ANSWER_FAULT_RULES: RuleList<TwoValues, Outcome> = {
  question: 'What is wrong with the value that a program has for an answer?',
  rules: [
    {
      name: 'exact-half',
      reason: 'Where the typed numbers give an exact half, languages round in different ways, and either passes.',
      example: {
        goldens: ['Bill: ⟦81⟧\nPeople: ⟦8⟧\nEach: 10.12\n', 'Bill: ⟦30⟧\nPeople: ⟦4⟧\nEach: 7.50\n'],
        changes: [['10.12', '10.13']],
        verdict: 'passed',
      },
      decide({ answer, shown, agrees, given }) {
        const half = agrees === 'other' ? halfBetween(answer, shown) : undefined;
        return half !== undefined && followsFrom(half, given) ? PASSED : undefined;
      },
    },
    {
      name: 'perhaps-an-exact-half',
      reason:
        'A number that is one higher in its last decimal may be a half, rounded up as Java does. A TA decides. One that is lower was more likely cut off.',
      example: { goldens: ROOTS, changes: [['1.41', '1.42']], verdict: 'unsure' },
      decide({ answer, shown, agrees }) {
        const half = agrees === 'other' ? halfBetween(answer, shown) : undefined;
        if (half === undefined || !(Math.abs(Number(shown.key)) > Math.abs(half) || isExactInBinary(half)))
          return undefined;
        return unsure('rounded-otherwise', `It has ${shown.text} for ${answer.text}, which may be an exact half.`);
      },
    },
    {
      name: 'row-numbered-otherwise',
      reason:
        'The rows of a list must have the golden’s numbers if they have any. A wrong one costs less than a wrong row.',
      example: {
        goldens: ['Pack: ⟦rope tent⟧\n1. rope\n2. tent\n', 'Pack: ⟦map cup⟧\n1. cup\n2. map\n'],
        changes: [
          ['1. ', '0. '],
          ['2. ', '1. '],
        ],
        verdict: 'failed',
      },
      decide: ({ answer, shown, agrees }) =>
        agrees === 'other' && answer.varies && answer.rules.includes(NUMBERS_THE_ROWS)
          ? failed('wrong-row-number', `It should be number ${answer.text}, and is number ${shown.text}.`)
          : undefined,
    },
    {
      name: 'another-kind-of-value',
      reason: 'A word where a number is due belongs to something else. The answer is missing.',
      example: {
        goldens: ['Item: ⟦milk⟧\nIn stock: 3\n', 'Item: ⟦tea⟧\nIn stock: 5\n'],
        changes: [[': 3', ': MILK']],
        verdict: 'failed',
      },
      decide: ({ answer, shown, agrees }) =>
        agrees === 'other' && answer.kind === 'number' && !/\d/.test(shown.text)
          ? failed('missing-value', `It lacks the ${answer.text}.`)
          : undefined,
    },
    {
      name: 'another-value',
      reason: 'The value is not the golden’s.',
      example: { goldens: TWICE, changes: [['8', '9']], verdict: 'failed' },
      decide({ answer, shown, agrees }) {
        if (agrees !== 'other') return undefined;
        const offBy = answer.kind === 'number' ? Number(shown.key) - Number(answer.key) : undefined;
        return failed('wrong-value', `It should have ${answer.text}, and has ${shown.text}.`, { offBy });
      },
    },
    {
      name: 'rounded-too-far',
      reason: 'The number is the golden’s, rounded to fewer decimals, so a part of the answer is lost.',
      example: { goldens: ROOTS, changes: [['1.41', '1.4']], verdict: 'failed' },
      decide: ({ shown, agrees }) =>
        agrees === 'shorter' ? failed('too-few-decimals', `${shown.text} has too few decimals.`) : undefined,
    },
    {
      name: 'decimals-are-asked-for',
      reason: 'With `exact: decimals`, a number must have as many decimals as the golden’s.',
      example: {
        goldens: AMOUNTS,
        changes: [['2.50', '2.5']],
        rubric: { compare: { exact: 'decimals' } },
        verdict: 'failed',
      },
      decide({ answer, shown: { text, spellings }, comparison }) {
        if (answer.kind !== 'number' || !comparison.exact?.includes('decimals')) return undefined;
        if (spellings[0].decimals === spellings[1].decimals) return undefined;
        return failed('other-decimals', `The decimals of "${text}" must be as in "${answer.text}".`);
      },
    },
    {
      name: 'garbage-after-a-text',
      reason:
        'Bytes that are no text, straight after an answer in text, show a string that lacks its end. A TA decides.',
      example: {
        goldens: ['Word: ⟦kite⟧\nBackwards: etik\n', 'Word: ⟦harbour⟧\nBackwards: ruobrah\n'],
        changes: [['etik', 'etik\ufffd@']],
        verdict: 'unsure',
      },
      decide({ answer, shown: { text, gap, after = '' } }) {
        // A quotation mark in another encoding is no text either, and then one stands before the answer too.
        const isGarbage = /^\S*\ufffd/.test(after) && !gap.endsWith('\ufffd');
        return answer.kind === 'text' && !answer.isOptional && isGarbage
          ? unsure('garbled-value', `Garbage follows "${text}".`)
          : undefined;
      },
    },
    {
      name: 'spelling-is-the-answer',
      reason: 'Where the goldens show that case, punctuation or spacing is part of an answer, it must be the same.',
      example: {
        goldens: ['Text: ⟦red fox⟧\nLoud: RED FOX\n', 'Text: ⟦old owl⟧\nLoud: OLD OWL\n'],
        changes: [['RED FOX', 'Red fox']],
        verdict: 'failed',
      },
      decide({ answer, shown: { text, spellings } }) {
        const aspect = answer.kind === 'text' && answer.exact.find((one) => spellings[0][one] !== spellings[1][one]);
        return aspect
          ? failed('misspelt-value', `The ${aspect} of "${text}" must be as in "${answer.text}".`)
          : undefined;
      },
    },
    {
      name: 'typed-zeros-are-kept',
      reason:
        'Where the golden gives back a bare number without the zeros that were typed before it, that may be the task. A TA decides.',
      example: {
        goldens: ['Numbers: ⟦007 12⟧\n7\n12\n', 'Numbers: ⟦40 3⟧\n40\n3\n'],
        changes: [['\n7', '\n007']],
        verdict: 'unsure',
      },
      decide({ answer: { kind, text, wordsBefore, wordsAfter }, shown, given }) {
        const isBare = kind === 'number' && wordsBefore.length + wordsAfter.length === 0;
        const wasTyped = given.some((line) => line.split(/\s+/).includes(shown.text));
        if (!isBare || !wasTyped || !/^0\d/.test(shown.text) || shown.text === text) return undefined;
        return unsure('misspelt-value', `It has ${shown.text}, as it was typed, for ${text}.`);
      },
    },
    {
      name: 'more-decimals-than-the-golden',
      reason: 'The number is right and not rounded. A TA decides whether the handout asks for rounding.',
      example: { goldens: ROOTS, changes: [['1.41', '1.41421']], verdict: 'unsure' },
      decide: ({ shown, agrees }) =>
        agrees === 'longer' ? unsure('not-rounded', `${shown.text} is not rounded.`) : undefined,
    },
    {
      name: 'part-without-its-zero',
      reason: '`1:5` reads as another time than `1:05`. In a date or a fraction, a TA decides about the zero.',
      example: { goldens: TIMES, changes: [['1:05', '1:5']], verdict: 'failed' },
      decide({ answer, shown: { text, gap } }) {
        if (!isLaterPart(answer) || gap.trim() !== answer.gap || text.length >= answer.text.length) return undefined;
        const found = answer.gap === ':' ? failed : unsure;
        return found('no-leading-zero', `${text} lacks its leading zero.`);
      },
    },
    {
      name: 'parts-joined-by-another-sign',
      reason: 'The parts of a time, a date or a fraction may be joined by the golden’s sign or by words.',
      example: { goldens: TIMES, changes: [['2:30', '2::30']], verdict: 'unsure' },
      decide: ({ answer, shown: { gap } }) =>
        isLaterPart(answer) && gap.trim() !== answer.gap && !/\p{L}/u.test(gap)
          ? unsure('joined-otherwise', 'The parts are right, but are put together otherwise.')
          : undefined,
    },
  ],
};
