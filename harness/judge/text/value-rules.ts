// What is taken for a value, in a golden's line and in a program's alike. All else is wording.
import { senseOf, type Token } from '../../text/tokens.js';
import { isTypo } from '../../text/words.js';
import type { RuleList } from '../rule.js';
import type { Value } from './facts.js';
import { type Notation, wasTyped } from './notation.js';

/** A shorter piece of an answer is in too many other words. */
const SHORTEST_PIECE = 4;

const GRADES = ['Score: ⟦95⟧\nGrade: A\n', 'Score: ⟦85⟧\nGrade: B\n'];

export const TYPED_WHOLE_RULES: RuleList<string, string[]> = {
  question: 'Which parts of a typed line are one value wherever they come back?',
  rules: [
    {
      name: 'typed-sentence-is-one-value',
      reason: 'A typed line of several words is one value, so a number inside its echo is no answer.',
      example: {
        goldens: ['Text: ⟦buy 12 eggs⟧\nWords: 3\n', 'Text: ⟦go home⟧\nWords: 2\n'],
        changes: [['Words: 3', 'Words in buy 12 eggs: 3']],
        verdict: 'passed',
      },
      decide: (typed) => /^\p{L}+ .*\p{L}{2}.*/u.exec(typed)?.slice(0, 1),
    },
    {
      name: 'typed-name-with-digits',
      reason: 'A typed name such as `B2` is one value, and its digits are no number.',
      example: {
        goldens: ['Seat: ⟦B2⟧\nSeat B2 costs 30\n', 'Seat: ⟦C7⟧\nSeat C7 costs 45\n'],
        changes: [['Seat B2 costs', 'It costs']],
        verdict: 'passed',
      },
      decide: (typed) => typed.match(/\b\p{L}+\d\w*/gu) ?? undefined,
    },
  ],
};

/** A place where a text that is looked for stands, in some spelling. */
interface Match {
  found: string;
  at: number;
  allLines: string;
  isAnswer: boolean;
}

export const MATCH_RULES: RuleList<Match, 'value' | 'wording'> = {
  question: 'Is a text that is looked for a value where it stands, or wording by chance?',
  rules: [
    {
      name: 'article-before-a-word',
      reason: 'A small `a` before a word or a capital is the article, and not the answer `A`.',
      example: { goldens: GRADES, changes: [['Grade: A', 'Grade: a fail']], verdict: 'failed' },
      decide: ({ found, at, allLines }) =>
        found === 'a' && /^a (\p{L}{2}|\p{Lu})/u.test(allLines.slice(at, at + 4)) ? 'wording' : undefined,
    },
    {
      name: 'echo-keeps-to-one-line',
      reason: 'A typed sentence whose words come back on several lines has been taken apart, and is no echo.',
      example: {
        goldens: ['Text: ⟦buy fresh eggs⟧\nWords: 3\n', 'Text: ⟦go home⟧\nWords: 2\n'],
        changes: [['Words: 2', 'go\nhome\nWords: 2']],
        verdict: 'passed',
      },
      decide: ({ found, isAnswer }) => (found.includes('\n') && !isAnswer ? 'wording' : undefined),
    },
    {
      name: 'text-in-any-spelling',
      reason: 'An answer in text, or a typed text, is found in any letter case and with any separators.',
      example: { goldens: GRADES, changes: [['Grade: B', 'Grade: b']], verdict: 'passed' },
      decide: () => 'value',
    },
  ],
};

/** What is known of the turn in which a token stands. */
export interface Surroundings {
  notation: Notation;
  typed: string[];
  /** The keys of the golden's answers that are one word of four letters or more. */
  answerWords: string[];
}

interface TokenInLine {
  token: Token;
  isLast: boolean;
  turn: Surroundings;
}

export const TOKEN_RULES: RuleList<TokenInLine, Value['kind']> = {
  question: 'Is a single number, word or symbol a value?',
  rules: [
    {
      name: 'every-number-is-a-value',
      reason: 'Any number may be an answer.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice: 6\n', 'Number: ⟦4⟧\nTwice: 8\n'],
        changes: [['8', '9']],
        verdict: 'failed',
      },
      decide: ({ token }) => (token.kind === 'number' ? 'number' : undefined),
    },
    {
      name: 'answer-of-some-golden',
      reason: 'A word or symbol that is an answer in some golden is a value in every turn, and may be a wrong one.',
      example: { goldens: GRADES, changes: [['Grade: A', 'Grade: B']], verdict: 'failed' },
      decide({ token: { kind, key, text }, turn }) {
        // A run of one symbol, such as `***`, is one token.
        const single = kind === 'symbol' ? key.charAt(0) : key;
        return text !== 'a' && turn.notation.texts.has(single) ? 'text' : undefined;
      },
    },
    {
      name: 'typed-a-ends-the-line',
      reason: 'A typed `a` that comes back at the end of a line is no article.',
      example: {
        goldens: ['Letter: ⟦a⟧\nYou chose a\n', 'Letter: ⟦k⟧\nYou chose k\n'],
        changes: [['chose a', 'chose k']],
        verdict: 'failed',
      },
      decide: ({ token, isLast, turn }) =>
        token.text === 'a' && isLast && turn.typed.includes('a') ? 'text' : undefined,
    },
    {
      name: 'typed-word-comes-back',
      reason: 'A word that a program prints only after it was typed is a value.',
      example: {
        goldens: ['Names: ⟦Ann Christine⟧\nChristine wins\n', 'Names: ⟦Bartholomew Eve⟧\nBartholomew wins\n'],
        changes: [['Christine wins', 'Ann wins']],
        verdict: 'failed',
      },
      decide: ({ token: { key }, turn }) =>
        !turn.notation.vocabulary.has(key) && senseOf(key) && wasTyped(key, turn.typed) ? 'text' : undefined,
    },
    {
      name: 'nearly-the-answer',
      reason: 'A word that is one letter off an answer, or is a piece of it, is a wrong value and no wording.',
      example: {
        goldens: ['Word: ⟦stone⟧\nReversed: enots\n', 'Word: ⟦plant⟧\nReversed: tnalp\n'],
        changes: [['enots', 'enot']],
        verdict: 'failed',
      },
      decide({ token: { key }, turn }) {
        const isNear = (answer: string) =>
          isTypo(key, answer) || (key.length >= SHORTEST_PIECE && answer.includes(key));
        return turn.answerWords.some(isNear) ? 'text' : undefined;
      },
    },
  ],
};
