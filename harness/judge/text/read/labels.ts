// Reads the words round a golden line's answers, on the program's lines that hold them.
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { Decided, RuleList } from '../../rule.js';
import { decidedBy } from '../../rule.js';
import { PASS_OR_FAIL, TWICE } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { lineKey } from '../learn/program/screen.js';
import { isAmong, otherCase } from './other-case.js';
import type { Found, Turn } from './turn.js';
import { hasAll, type Line, type Phrase, says } from './wording.js';

interface Label {
  goldenLine: GoldenLine;
  /** The lines that hold its answers, as one. */
  phrase: Phrase;
  /** The label is that of a case which does not belong here. */
  isOfOtherCase: boolean;
  /** Whether the turn has the golden line's conclusion anywhere. */
  hasConclusion: boolean;
  turn: Turn;
}

export function readLabel(goldenLine: GoldenLine, holders: Line[], turn: Turn): Decided<Found> {
  const clauses = holders.flatMap((holder) => holder.clauses);
  const phrase = { values: holders.flatMap(({ values }) => values), clauses, words: clauses.flat() };
  const hasConclusion = goldenLine.conclusion.every((word) => hasWord(phrase, turn, (one) => one === word));
  const isOfOtherCase = givesOtherCase(phrase, goldenLine, hasConclusion, turn);
  const { rule, decision } = decidedBy(LABEL_RULES, { goldenLine, phrase, isOfOtherCase, hasConclusion, turn });
  return { rule, decision: { wording: decision, lines: holders } };
}

/** Whether such a word is in the phrase, or anywhere else in the turn. */
const hasWord = (phrase: Phrase, { lines }: Turn, isSuch: (word: string) => boolean): boolean =>
  phrase.words.some(isSuch) || lines.some(({ words }) => words.some(isSuch));

function givesOtherCase(phrase: Phrase, goldenLine: GoldenLine, hasConclusion: boolean, turn: Turn): boolean {
  const other = otherCase(phrase, turn.language, goldenLine);
  if (!other || other.kind === goldenLine.kind) return false;

  // "Score: 60" is a part of "Score: 60 (pass)", and the rest may be on another line.
  const isPart = hasAll(goldenLine.words, other.words) && other.words.length < goldenLine.words.length;
  if (isPart && hasConclusion) return false;

  // Two of a turn's lines may be joined into one, but a bare row that has another row's mark is marked wrongly.
  const isMarkedWrongly = goldenLine.isListed && goldenLine.words.length === 0 && other.conclusion.length > 0;
  if (isMarkedWrongly || !isAmong(turn.goldenLines, other)) return true;
  const mayBeJoined = says(phrase, goldenLine) || !turn.lines.some((line) => says(line, goldenLine));
  return !mayBeJoined;
}

const DEPOSIT_OR_FEE = ['Amount: ⟦5 1⟧\nBalance: 15\n', 'Amount: ⟦7 1⟧\nBalance: 17\n', 'Amount: ⟦-4 1⟧\nFee: 2\n'];

export const LABEL_RULES: RuleList<Label, Found['wording']> = {
  question: 'Do the words round a line’s answers give the golden’s case?',
  rules: [
    {
      name: 'label-of-another-case',
      reason:
        'The answers have the words that the goldens give to another input. That is wrong if the words tell cases apart, or if the program has the right ones elsewhere.',
      example: { goldens: PASS_OR_FAIL, changes: [['fail', 'pass']], verdict: 'failed' },
      decide({ isOfOtherCase, goldenLine, turn: { style, screen } }) {
        if (!isOfOtherCase) return undefined;
        const knowsRightWords = style.lineTurns.countOf(lineKey(goldenLine.line, screen)) > 0;
        return goldenLine.caseWords.length > 0 || knowsRightWords ? known('other') : undefined;
      },
    },
    {
      name: 'label-perhaps-borrowed',
      reason:
        'A program that never has this line’s words may have taken another line’s for a label of its own, so a TA decides.',
      example: { goldens: DEPOSIT_OR_FEE, changes: [['Fee', 'Balance']], verdict: 'unsure' },
      decide: ({ isOfOtherCase }) => (isOfOtherCase ? UNREADABLE : undefined),
    },
    {
      name: 'label-in-the-goldens-words',
      reason: 'The lines that hold the answers have all the words of the golden’s line.',
      example: { goldens: TWICE, changes: [['Twice:', 'Twice as much:']], verdict: 'passed' },
      decide: ({ phrase, goldenLine }) => (says(phrase, goldenLine) ? known('golden') : undefined),
    },
    {
      name: 'conclusion-in-unknown-words',
      reason: 'The golden’s conclusion is not there, but words of the program’s own may stand for it, so a TA decides.',
      example: { goldens: PASS_OR_FAIL, changes: [['pass', 'good']], verdict: 'unsure' },
      decide({ hasConclusion, phrase, turn }) {
        const isUnknown = (word: string) => !turn.language.vocabulary.has(word);
        return !hasConclusion && hasWord(phrase, turn, isUnknown) ? UNREADABLE : undefined;
      },
    },
    {
      name: 'conclusion-left-out',
      reason: 'The golden draws a conclusion from its answers, and the program has no word for it.',
      example: { goldens: PASS_OR_FAIL, changes: [[' (pass)', '']], verdict: 'failed' },
      decide: ({ hasConclusion }) => (hasConclusion ? undefined : ABSENT),
    },
    {
      name: 'label-negated-otherwise',
      reason: 'Only one of the two has a "not", so the program’s own label may say the opposite. A TA decides.',
      example: { goldens: TWICE, changes: [['Twice:', 'Not doubled:']], verdict: 'unsure' },
      decide({ goldenLine, phrase, turn }) {
        const differs = goldenLine.words.includes('not')
          ? !hasWord(phrase, turn, (word) => word === 'not')
          : phrase.words.includes('not');
        return differs ? UNREADABLE : undefined;
      },
    },
    {
      name: 'label-in-own-words',
      reason: 'Answers may have any other label, or none.',
      example: { goldens: TWICE, changes: [['Twice:', 'Doubled:']], verdict: 'passed' },
      decide: () => known('own'),
    },
  ],
};
