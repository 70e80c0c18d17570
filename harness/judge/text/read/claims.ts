// Finds the program's line that has a golden line's own words.
import { bestBy, sameItems } from '../../../support/lists.js';
import { known, UNREADABLE } from '../../fact.js';
import type { Decided, RuleList } from '../../rule.js';
import { decidedBy } from '../../rule.js';
import { ODD_OR_EVEN } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { isAmong, otherCase } from './other-case.js';
import type { Found, Turn } from './turn.js';
import { casesWithin, type Line, likeness, says } from './wording.js';

export const CLAIM_RULES: RuleList<{ line: Line; turn: Turn }, Found> = {
  question: 'Does a line that has all the words of the golden’s line give its case?',
  rules: [
    {
      name: 'two-cases-on-one-line',
      reason: 'If the rest of the line is just what the goldens say to another input, a TA decides which is meant.',
      example: {
        goldens: ['Number: ⟦3⟧\nOdd\n', 'Number: ⟦4⟧\nEven\n'],
        changes: [['Odd', 'It is odd or even']],
        verdict: 'unsure',
      },
      decide({ line, turn: { goldenLines, language } }) {
        const rest = line.words.filter((word) => !goldenLines.some(({ words }) => words.includes(word)));
        const isAnotherCase = casesWithin(rest, language).some(({ words }) => sameItems(words, rest));
        return isAnotherCase ? { wording: UNREADABLE, lines: [line] } : undefined;
      },
    },
    {
      name: 'line-in-the-goldens-words',
      reason: 'A line with all the words of the golden’s line stands for it, whatever it adds.',
      example: { goldens: ODD_OR_EVEN, changes: [['The number', 'Well, your number']], verdict: 'passed' },
      decide: ({ line }) => ({ wording: known('golden'), lines: [line] }),
    },
  ],
};

/** Takes the best line that has the golden line's words and is no other case's, and marks it as used. */
export function claim(goldenLine: GoldenLine, turn: Turn): Decided<Found> | undefined {
  const { lines, used, language, located, goldenLines } = turn;
  const holdsEcho = (line: Line) => goldenLine.answers.some((one) => located.get(one)?.value.line === line.index);
  function isCandidate(line: Line): boolean {
    if (used.get(line)?.kind === goldenLine.kind || !says(line, goldenLine)) return false;
    if (goldenLine.words.length === 0 && !holdsEcho(line)) return false;
    const other = otherCase(line, language, goldenLine);
    return !other || isAmong(goldenLines, other);
  }
  const line = bestBy(lines.filter(isCandidate), [
    (one) => !used.has(one) && holdsEcho(one),
    (one) => !used.has(one) || holdsEcho(one),
    (one) => likeness(one, goldenLine),
  ]);
  if (!line) return undefined;
  used.set(line, goldenLine);
  return decidedBy(CLAIM_RULES, { line, turn });
}
