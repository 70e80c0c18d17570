// Before anything is guessed, the lines that are plainly the golden's are paired with it.
import { diffArrays } from 'diff';
import { groupBy } from '../../../support/lists.js';
import { pieceStarts, piecesOf } from '../../../text/replies.js';
import { spellingOf } from '../../../text/spelling.js';
import { known } from '../../fact.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { LineReading } from '../reading.js';
import type { Line } from './wording.js';

const MOST_EDITS = 500;

export interface Twin {
  /** The program's line, with the golden's words and values. */
  line: Line;
  values: Map<Answer, Value>;
  rule: string;
}

export const TWIN_RULES: RuleList<{ goldenLine: GoldenLine; text: string }, true> = {
  question: 'Is a line with the golden’s numbers, words and signs simply that line?',
  rules: [
    {
      name: 'line-to-the-letter',
      reason: 'A line that is the golden’s to the letter is right, however the golden was understood.',
      example: { goldens: ['Pick: ⟦e⟧\nNice: e_ _ e\nLeft: 2\n'], changes: [['Left', 'Still']], verdict: 'passed' },
      decide: ({ goldenLine, text }) => goldenLine.line.trim() === text.trim() || undefined,
    },
    {
      name: 'line-but-for-case-and-spacing',
      reason: 'Letter case and spacing are free, unless the goldens show them to be part of an answer in that line.',
      example: {
        goldens: ['Dig: ⟦1⟧\nRow 07 |## 01 ##|\n', 'Dig: ⟦2⟧\nRow 08 |## ## 01|\n'],
        changes: [['|\n', ' |\n']],
        verdict: 'passed',
      },
      decide: ({ goldenLine }) => goldenLine.answers.every(({ exact }) => exact.length === 0) || undefined,
    },
  ],
};

const keyOf = (text: string) => piecesOf(text).join(' ');

/** Lines that keep the golden's order are paired first, so that a line that comes twice finds its own twin. */
export function twinsOf(goldenLines: GoldenLine[], lines: Line[]): Map<GoldenLine, Twin> {
  const sought = goldenLines.filter(({ drawing, need }) => !drawing && need !== 'prompt');
  const twins = new Map<GoldenLine, Twin>();
  const taken = new Set<Line>();
  function pair(goldenLine: GoldenLine | undefined, line: Line | undefined): void {
    const rule = goldenLine && line && firstRule(TWIN_RULES, { goldenLine, text: line.text })?.rule;
    if (!goldenLine || !line || !rule) return;
    twins.set(goldenLine, twinOf(goldenLine, line, rule));
    taken.add(line);
  }

  const goldenKeys = sought.map(({ line }) => keyOf(line));
  const keys = lines.map(({ text }) => keyOf(text));
  let goldenAt = 0;
  let at = 0;
  for (const { added, removed, count } of diffArrays(goldenKeys, keys, { maxEditLength: MOST_EDITS }) ?? []) {
    for (let nth = 0; !added && !removed && nth < count; nth++) pair(sought[goldenAt + nth], lines[at + nth]);
    if (!added) goldenAt += count;
    if (!removed) at += count;
  }
  const left = groupBy(
    lines.filter((line) => !taken.has(line)),
    ({ text }) => keyOf(text),
  );
  for (const goldenLine of sought.filter((one) => !twins.has(one)))
    pair(goldenLine, left.get(keyOf(goldenLine.line))?.shift());
  return twins;
}

function twinOf(goldenLine: GoldenLine, { text, index, clauses, words }: Line, rule: string): Twin {
  const goldenStarts = goldenLine.answers.length > 0 ? pieceStarts(goldenLine.line) : [];
  const starts = goldenLine.answers.length > 0 ? pieceStarts(text) : [];
  const moved = (answer: Answer): Value => ({
    ...answer,
    line: index,
    at: starts[goldenStarts.indexOf(answer.at)] ?? answer.at,
  });
  const values = new Map(goldenLine.answers.map((answer) => [answer, moved(answer)]));
  return { line: { text, index, clauses, words, values: [...values.values()] }, values, rule };
}

export function twinReading(goldenLine: GoldenLine, { line, values, rule }: Twin): LineReading {
  const answers = [...values.values()].map((value) => {
    const spelling = spellingOf(value.text, value.text);
    return known<NonNullable<LineReading['answers'][0]['value']>>({ spellings: [spelling, spelling], ...value });
  });
  return {
    goldenLine,
    wording: known('golden'),
    answers,
    lines: [line],
    spellings: [spellingOf(goldenLine.line, line.text), spellingOf(line.text, goldenLine.line)],
    rules: { wording: rule, answers: answers.map(() => rule) },
  };
}
