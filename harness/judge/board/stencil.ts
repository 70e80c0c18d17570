// A stencil is laid over a turn's lines, and shows the cells of a board wherever its frame fits.
import { memoized } from '../../support/memo.js';
import { expandTabs } from '../../text/screen.js';
import { firstRule, type RuleList } from '../rule.js';
import { drawnAs, rowsOf } from './examples.js';

const WIDEST_ROW = 160;
const EMOJI_SELECTOR = '\ufe0f';
/** A word, or a run of one symbol that is no bar, bracket or line of a frame. */
const TOKEN = /[\p{L}\p{N}]+|([^\s|<>\p{Ps}\p{Pe}\u2500-\u257f])\1*/gu;
/** What stands between bars or brackets. */
const BOX = /(?<=^|[|│┃║\p{Ps}])[^|│┃║\p{Ps}\p{Pe}]*/gu;

const plain = (line: string) => expandTabs(line).slice(0, WIDEST_ROW).toLowerCase().replaceAll(EMOJI_SELECTOR, '');
const trimmed = (box: string) => box.trim() || ' ';

/** Three ways to cut a line into units. Only columns and boxes can hold a blank, and only tokens and boxes a word. */
export const CUTS = {
  token: memoized((line): string[] => plain(line).match(TOKEN) ?? []),
  column: memoized((line) => [...plain(line)]),
  box: memoized((line) => (plain(line).match(BOX) ?? []).map(trimmed)),
};
export type Cut = keyof typeof CUTS;

/** For each symbol that a program draws, the goldens' symbol. */
export type Meanings = Map<string, string>;

/** The lines in which a program once showed a grid. */
export interface Stencil {
  cut: Cut;
  /** `offset` counts lines from the top row. `frame` has the line's units, with `null` where a cell stood. */
  rows: { offset: number; frame: (string | null)[] }[];
  /** The line that stood over the top row. */
  above?: string;
  meanings: Meanings;
}

/** Columns go on as blanks past the end of a line. */
export const unitOf = (cut: Cut, units: string[], at: number): string => units[at] ?? (cut === 'column' ? ' ' : '');

export const CHANGED_FRAME_RULES: RuleList<{ was: string; now: string; isAfterRow: boolean }, 'fits'> = {
  question: 'Something beside the cells differs from turn to turn. Is it still the same board?',
  rules: [
    {
      name: 'count-after-a-row',
      reason: 'A count just after a row, such as a score, may change.',
      example: {
        ...drawnAs((cells, turn) => `${rowsOf(cells).join(` ${turn}\n`)}\n`),
        verdict: 'passed',
      },
      decide: ({ was, now, isAfterRow }) => (isAfterRow && /^\d+$/.test(was + now) ? 'fits' : undefined),
    },
  ],
};

/** The cells under the stencil, if it fits from this line on. Text further right than its frame is free. */
export function unitsUnder({ cut, rows }: Stencil, lines: string[], from: number): string[] | undefined {
  const cells: string[] = [];
  for (const { offset, frame } of rows) {
    const units = CUTS[cut](lines[from + offset] ?? '');
    for (let at = 0; at < frame.length; at++) {
      const part = frame[at];
      const unit = unitOf(cut, units, at);
      if (part === null) {
        if (!unit || units.length === 0) return undefined;
        cells.push(unit);
      } else if (part !== unit) {
        const isAfterRow = at === frame.length - 1;
        if (!firstRule(CHANGED_FRAME_RULES, { was: part ?? '', now: unit, isAfterRow })) return undefined;
      }
    }
  }
  return cells;
}
