// Puts together what the program has for one golden line: its wording, and a fact for each answer.
import { asWritten, type Spelling, spellingOf, textKey } from '../../../text/spelling.js';
import { wordsOf } from '../../../text/words.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import { type Decided, decidedBy, firstRule, type RuleList } from '../../rule.js';
import { GREETING, TWICE } from '../examples.js';
import type { Answer, GoldenLine } from '../facts.js';
import type { LineReading } from '../reading.js';
import type { Found, Turn } from './turn.js';
import { hasAll } from './wording.js';

type AnswerFact = LineReading['answers'][number];

interface AnswerSearch extends Found {
  answer: Answer;
  goldenLine: GoldenLine;
  turn: Turn;
}

export function lineReading(goldenLine: GoldenLine, { rule, decision }: Decided<Found>, turn: Turn): LineReading {
  const { wording, lines } = decision;
  const answers = goldenLine.answers.map((answer) => readAnswer({ answer, goldenLine, wording, lines, turn }));
  return {
    goldenLine,
    wording,
    answers: answers.map((answer) => answer.decision),
    lines,
    spellings: wording.value && spellingsOf(goldenLine.line, lines.map(({ text }) => text).join('\n'), turn),
    rules: { wording: rule, answers: answers.map((answer) => answer.rule) },
  };
}

const spellingsOf = (expected: string, actual: string, { style }: Turn): [Spelling, Spelling] => [
  spellingOf(expected, actual),
  spellingOf(actual, expected, style.commas),
];

function readAnswer(search: AnswerSearch): Decided<AnswerFact> {
  const { answer, turn } = search;
  const doubt = firstRule(DOUBTED_TEXT_RULES, search);
  if (doubt) return doubt;
  const located = turn.located.get(answer);
  if (!located) return decidedBy(MISSING_ANSWER_RULES, search);
  const { value, rule } = located;
  const { lines, input } = turn.screen;
  const written = value.kind === 'text' ? asWritten(value, lines[value.line] ?? '', input) : value.text;
  const after = lines[value.line]?.slice(value.at + value.text.length);
  return { rule, decision: known({ spellings: spellingsOf(answer.text, written, turn), after, ...value }) };
}

/** In some turn, the program has the right value for this slot. */
const isEverRight = ({ answer, turn }: Pick<AnswerSearch, 'answer' | 'turn'>): boolean =>
  turn.style.timesRight.has(answer.slot);

/** One of the lines has no value, and a word that the golden's line lacks. */
const hasOwnWords = ({ lines, goldenLine }: AnswerSearch): boolean =>
  lines.some(({ words, values }) => values.length === 0 && !hasAll(goldenLine.words, words));

const mayBeInWords = (search: AnswerSearch): boolean => search.wording.value !== 'other' && hasOwnWords(search);

export const DOUBTED_TEXT_RULES: RuleList<AnswerSearch, AnswerFact> = {
  question: 'What is a program’s answer in text, if it never has the right one?',
  rules: [
    {
      name: 'another-string',
      reason:
        'Where the answer is a typed text worked over and all that its line has, a bare text in its place is a wrong one.',
      example: {
        goldens: ['Word: ⟦lantern⟧\nnternla\n', 'Word: ⟦workshop⟧\nhopworks\n'],
        changes: [
          ['nternla', 'ntern'],
          ['hopworks', 'hop'],
        ],
        verdict: 'failed',
      },
      decide({ answer, goldenLine, lines: [line, second], turn }) {
        if (!line || second || goldenLine.words.length > 0 || !answer.rules.includes('typed-line-worked-over'))
          return undefined;
        const text = line.text.trim();
        if (
          textKey(text) === answer.key ||
          wordsOf(text).length > wordsOf(answer.text).length ||
          isEverRight({ answer, turn })
        )
          return undefined;
        const value = { ...answer, text, key: textKey(text), line: line.index };
        return known({ spellings: spellingsOf(answer.text, text, turn), ...value });
      },
    },
    {
      name: 'text-in-a-form-of-its-own',
      reason:
        'A text that the program never has right, and does not put under the golden’s label either, may be there in a form of its own. A TA decides.',
      example: {
        goldens: ['Mark: ⟦95⟧\nGrade: A\n', 'Mark: ⟦85⟧\nGrade: B\n'],
        program: ['Mark: ⟦95⟧\nExcellent work\n', 'Mark: ⟦85⟧\nGood work\n'],
        verdict: 'unsure',
      },
      decide(search) {
        const { answer, goldenLine, wording, lines } = search;
        if (answer.kind !== 'text' || answer.isOptional || lines.length === 0) return undefined;
        const hasKnownLabel = wording.value === 'other' || (wording.value === 'golden' && goldenLine.words.length > 0);
        return hasKnownLabel || isEverRight(search) ? undefined : UNREADABLE;
      },
    },
  ],
};

export const MISSING_ANSWER_RULES: RuleList<AnswerSearch, AnswerFact> = {
  question: 'Is an answer for which no value was found absent, or may it be there in words?',
  rules: [
    {
      name: 'another-word-for-an-echo',
      reason: 'A program that gives this echo in other turns, and has another word here, may have it wrong.',
      example: { goldens: GREETING, changes: [['Bob', 'stranger']], verdict: 'unsure' },
      decide(search) {
        const { answer, wording } = search;
        const isEcho = answer.kind === 'text' && answer.isOptional;
        const isReplaced = isEcho && isEverRight(search) && wording.value === 'golden' && hasOwnWords(search);
        return isReplaced ? UNREADABLE : undefined;
      },
    },
    {
      name: 'optional-value-left-out',
      reason: 'An echo, a running number or a constant may be left out.',
      example: {
        goldens: GREETING,
        changes: [
          [', Ann', ''],
          [', Bob', ''],
        ],
        verdict: 'passed',
      },
      decide: ({ answer }) => (answer.isOptional ? ABSENT : undefined),
    },
    {
      name: 'words-for-a-fixed-number',
      reason: 'Words may stand for a number that never varies in the goldens, so a TA decides.',
      example: { goldens: ['Number: ⟦1⟧\nPrime factors: 0\n'], changes: [[': 0', ': none']], verdict: 'unsure' },
      decide(search) {
        const { kind, varies } = search.answer;
        return kind === 'number' && !varies && mayBeInWords(search) ? UNREADABLE : undefined;
      },
    },
    {
      name: 'words-for-a-symbol',
      reason: 'Words may stand for a symbol that the program never has, such as a dash, so a TA decides.',
      example: {
        goldens: ['Number: ⟦5⟧\nSign: +\n', 'Number: ⟦-5⟧\nSign: -\n'],
        program: ['Number: ⟦5⟧\nSign: positive\n', 'Number: ⟦-5⟧\nSign: negative\n'],
        verdict: 'unsure',
      },
      decide(search) {
        const isSymbol = search.answer.kind === 'text' && !/\p{L}/u.test(search.answer.text);
        return isSymbol && !isEverRight(search) && mayBeInWords(search) ? UNREADABLE : undefined;
      },
    },
    {
      name: 'no-value-for-the-answer',
      reason: 'Nothing stands in the answer’s place, and the right value is nowhere else.',
      example: { goldens: TWICE, changes: [['Twice: 8', 'Twice:']], verdict: 'failed' },
      decide: () => ABSENT,
    },
  ],
};
