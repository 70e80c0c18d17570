// Whether a board has the assignment's labels beside its rows, and its header over its columns.
import { memoized } from '../../support/memo.js';
import { wordsOf } from '../../text/words.js';
import { firstRule, type RuleList } from '../rule.js';
import { drawnAs, rowsOf } from './examples.js';
import type { BoardFacts, Grid } from './facts.js';
import type { Sighting } from './sightings.js';

const HEADER_LINES_ABOVE = 3;
const HEADER_LINES_BELOW = 2;
/** "Row", "column", and the start of an item in a numbered list, whose number is no label. */
const NO_LABEL = /\b(row|col(umn)?)|\d\. \p{L}{2}/giu;

const bare = memoized((line) => wordsOf(line.replace(NO_LABEL, ' ')).join(' '));
const spelt = (gap: string) => memoized((label) => new RegExp(`(^| )${[...wordsOf(label).join('')].join(gap)}`));
const withCellsBetween = spelt(' ?(\\S+ )?');
const withSpacesBetween = spelt(' ?');

const LABELS_CHECK = { kind: 'shows', want: 'labels' };
const HEADER_CHECK = { kind: 'shows', want: 'header' };

export const ROW_LABEL_RULES: RuleList<{ label: string; rowLine: string; lines: string[] }, true> = {
  question: 'Does this row of the board have its label?',
  rules: [
    {
      name: 'label-in-its-row',
      reason: 'A label may stand anywhere in the line of its row, even with the cells between its letters.',
      example: {
        ...drawnAs((cells) => `${rowsOf(cells)[0]} (row A)\n${rowsOf(cells)[1]} (row B)\n`, LABELS_CHECK),
        verdict: 'passed',
      },
      decide: ({ label, rowLine }) => withCellsBetween(label).test(bare(rowLine)) || undefined,
    },
    {
      name: 'label-in-a-key',
      reason: 'A label may have a line of its own, as in a key that is drawn apart from the board.',
      example: { ...drawnAs((cells) => `A\nB\n${rowsOf(cells).join('\n')}\n`, LABELS_CHECK), verdict: 'passed' },
      decide: ({ label, lines }) =>
        lines.some((line) => bare(line).replaceAll(' ', '') === label.toLowerCase()) || undefined,
    },
  ],
};

export const HEADER_RULES: RuleList<{ header: string; near: string[] }, true> = {
  question: 'Do the board’s columns have their labels?',
  rules: [
    {
      name: 'header-near-the-board',
      reason: 'The labels of the columns may stand just over the board or just under it, spaced in any way.',
      example: { ...drawnAs((cells) => `${rowsOf(cells).join('\n')}\n1|2|3\n`, HEADER_CHECK), verdict: 'passed' },
      decide: ({ header, near }) => near.some((line) => withSpacesBetween(header).test(bare(line))) || undefined,
    },
  ],
};

export function labelsOf(lines: string[], board?: Sighting, grid?: Grid): Pick<BoardFacts, 'hasLabels' | 'hasHeader'> {
  if (!board || !grid) return { hasLabels: false, hasHeader: false };
  const { from, to } = board;
  const { labels = [], header = '', rows } = grid;
  const linesPerRow = (to - from) / (rows.length - 1 || 1);
  const isLabelled = (label: string, row: number) =>
    firstRule(ROW_LABEL_RULES, { label, rowLine: lines[from + row * linesPerRow] ?? '', lines });
  const near = [
    ...lines.slice(Math.max(0, from - HEADER_LINES_ABOVE), from),
    ...lines.slice(to + 1, to + 1 + HEADER_LINES_BELOW),
  ];
  return { hasLabels: labels.every(isLabelled), hasHeader: firstRule(HEADER_RULES, { header, near }) !== undefined };
}
