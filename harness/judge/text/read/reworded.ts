// Looks for a golden line that the program has neither the words nor a computed answer of.
import { isRule } from '../../../text/lines.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { Decided, RuleList } from '../../rule.js';
import { decidedBy } from '../../rule.js';
import { GREETING, HALF_OR_REFUSAL, ODD_OR_EVEN, TWICE } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { lineKey } from '../learn/program/screen.js';
import { isNearly } from './nearly.js';
import { otherCase } from './other-case.js';
import type { Found, Turn } from './turn.js';
import { hasAll, type Line, negatesAlike } from './wording.js';

interface Search {
  goldenLine: GoldenLine;
  /** The lines that may still stand for it. */
  spare: Line[];
  turn: Turn;
}

export function findReworded(goldenLine: GoldenLine, turn: Turn): Decided<Found> {
  function isSpare(line: Line): boolean {
    if (turn.style.constantLines.has(line.text)) return false;
    // A line that stands for one of the golden's may say another too, if it has words left over.
    const first = turn.used.get(line);
    return first ? !hasAll(first.words, line.words) : !isRule(line.text);
  }
  return decidedBy(REWORDED_LINE_RULES, { goldenLine, spare: turn.lines.filter(isSpare), turn });
}

const lineOfOtherCase = ({ goldenLine, spare, turn }: Search): Line | undefined =>
  spare.find((line) => !turn.used.has(line) && otherCase(line, turn.language, goldenLine));

/** A line that mostly comes with other cases does not tell this one. */
function linesOfThisCase({ goldenLine: { kind, line }, spare, turn: { style, screen } }: Search): Line[] {
  const golden = { kind, key: lineKey(line, screen) };
  return spare.filter(({ text }) => style.lineTurns.shareWith(lineKey(text, screen), golden) >= 0.5);
}

const REFUSAL = 'Negative values get rejected here.';

export const REWORDED_LINE_RULES: RuleList<Search, Found> = {
  question: 'Does the program say the golden’s line in other words?',
  rules: [
    {
      name: 'free-line-not-looked-for',
      reason: 'A prompt, or a line that may be left out, is not looked for in other words.',
      example: { goldens: TWICE, changes: [['Number:', 'Type something:']], verdict: 'passed' },
      decide: ({ goldenLine: { need } }) =>
        need === 'optional' || need === 'prompt' ? { wording: ABSENT, lines: [] } : undefined,
    },
    {
      name: 'line-in-nearly-the-goldens-words',
      reason: 'A line whose words are near the golden’s, and are no other case’s, stands for it.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['values', 'inputs']], verdict: 'passed' },
      decide(search) {
        const near = search.spare.filter(({ words }) => isNearly(words, search.goldenLine));
        if (near.length === 0) return undefined;
        const other = lineOfOtherCase(search);
        const line = near.find((one) => one !== other);
        return line && { wording: known('own'), lines: [line] };
      },
    },
    {
      name: 'another-case-instead',
      reason: 'In place of the golden’s line, the program has what the goldens say to some other input.',
      example: { goldens: ODD_OR_EVEN, changes: [['odd', 'even']], verdict: 'failed' },
      decide(search) {
        const line = lineOfOtherCase(search);
        return line && { wording: known('other'), lines: [line] };
      },
    },
    {
      name: 'words-spread-over-lines',
      reason: 'The words of one line of the golden may be spread over several.',
      example: {
        goldens: HALF_OR_REFUSAL,
        changes: [[REFUSAL, 'Negative\nvalues\nget\nrejected\nhere.']],
        verdict: 'passed',
      },
      decide({ goldenLine, spare }) {
        const together = spare.flatMap(({ words }) => words);
        return isNearly(together, goldenLine) ? { wording: known('own'), lines: spare } : undefined;
      },
    },
    {
      name: 'echo-under-own-label',
      reason: '"Hi, Al" is "Hello, Al" under another label. That does not hold of "7 is odd", whose words tell a case.',
      example: { goldens: GREETING, changes: [['Hello', 'Hi']], verdict: 'passed' },
      decide(search) {
        const { goldenLine, turn } = search;
        const [echo] = goldenLine.answers;
        if (!echo?.gap.trim() || goldenLine.caseWords.length > 0) return undefined;
        const line = linesOfThisCase(search).find(({ index }) => index === turn.located.get(echo)?.value.line);
        return line && negatesAlike(line.words, goldenLine) ? { wording: known('own'), lines: [line] } : undefined;
      },
    },
    {
      name: 'unknown-words-in-this-case',
      reason:
        'The program has other words, and at least half of the turns with them are turns with the golden’s line. A TA decides what they mean.',
      example: { goldens: HALF_OR_REFUSAL, changes: [[REFUSAL, 'Too small!']], verdict: 'unsure' },
      decide(search) {
        const lines = linesOfThisCase(search);
        return lines.length > 0 ? { wording: UNREADABLE, lines } : undefined;
      },
    },
    {
      name: 'nothing-stands-for-the-line',
      reason: 'No line of the program could stand for the golden’s.',
      example: { goldens: HALF_OR_REFUSAL, changes: [[REFUSAL, '']], verdict: 'failed' },
      decide: () => ({ wording: ABSENT, lines: [] }),
    },
  ],
};
