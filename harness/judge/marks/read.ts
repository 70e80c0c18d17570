import { countDistinct } from '../../support/lists.js';
import type { Grid } from '../board/facts.js';
import type { Sighted } from '../board/sightings.js';
import { ABSENT, known, UNREADABLE } from '../fact.js';
import type { Rendering } from '../rendering.js';
import { firstRule, type RuleList } from '../rule.js';
import { AS_GOLDEN, answering, asGrid, asList } from './examples.js';
import type { MarksFacts } from './facts.js';
import { type Sheet, sheetsOf } from './sheets.js';
import { type MarksStyle, marksOn } from './signs.js';

const LONGEST_GOLDEN_MARK = 2;

export const NO_MARKS: MarksFacts = { marked: ABSENT, lines: [] };

export const GOLDEN_MARKS_RULES: RuleList<{ lines: string[]; grid: Grid; clear: string }, MarksFacts> = {
  question: 'Which cells does the golden mark?',
  rules: [
    {
      name: 'last-grid-of-short-marks',
      reason: 'A golden’s marks are the last lines that have one short mark for each cell, and perhaps a label each.',
      example: {
        ...answering(AS_GOLDEN, (wrong) => AS_GOLDEN(wrong).replace(/(.+)\n(.+)\n$/, 'V W\nT $1\nU $2\n')),
        verdict: 'passed',
      },
      decide({ lines, grid: { rows }, clear }) {
        const top = lines.findLastIndex((_, from) => rows.every((length, row) => isRow(lines[from + row], length)));
        if (top < 0) return undefined;
        const marks = rows.flatMap((length, row) => marksIn(lines[top + row]).slice(-length));
        return { marked: known(marks.map((mark) => mark !== clear)), lines: lines.slice(top, top + rows.length) };
      },
    },
  ],
};

/** Marks are parted by spaces and bars. In a line with no space inside it, each character is one. */
const marksIn = (line = ''): string[] => line.match(/\S\s+\S/.test(line) ? /[^\s|]+/g : /\S/g) ?? [];

function isRow(line: string | undefined, length: number): boolean {
  const marks = marksIn(line);
  const hasOneForEachCell = marks.length === length || marks.length === length + 1;
  return hasOneForEachCell && marks.every((mark) => mark.length <= LONGEST_GOLDEN_MARK);
}

/** A program's turn at which the golden shows marks. */
interface MarksTurn {
  sheet: Sheet;
  grid: Grid;
  style?: MarksStyle;
  asksAgain: boolean;
  /** The program's sheets at such turns are not all the same. */
  answersVary: boolean;
}

export const PROGRAM_MARKS_RULES: RuleList<MarksTurn, MarksFacts> = {
  question: 'Which cells does a program mark?',
  rules: [
    {
      name: 'marks-by-the-learned-sign',
      reason: 'Once a program’s sign is known, that sign alone says which cells are marked.',
      example: { ...answering(asGrid('#', '+')), verdict: 'passed' },
      decide({ sheet, grid, style }) {
        if (!style) return undefined;
        const { sign } = style;
        const marked = marksOn(sheet, grid, style);
        const lines = sign.kind === 'mention' ? sheet.lines : sheet.lines.slice(sign.top).slice(0, grid.rows.length);
        return { marked: marked ? known(marked) : ABSENT, lines };
      },
    },
    {
      name: 'changing-answer-may-be-marks',
      reason: 'An answer that changes with the board may be marks in a form that could not be learned.',
      example: { ...answering(asList(['🌑', '🌓', '🌕', '🌗'])), verdict: 'unsure' },
      decide: ({ answersVary, asksAgain }) =>
        answersVary && asksAgain ? { marked: UNREADABLE, lines: [] } : undefined,
    },
    {
      name: 'placeholder-is-no-marks',
      reason: 'A program that says the same whatever the board holds, or that ends there, marks nothing.',
      example: { ...answering(() => 'Not written yet.\n'), verdict: 'failed' },
      decide: () => NO_MARKS,
    },
  ],
};

/** The marks of each turn. The goldens have them after the `commands`, and a program where the golden does. */
export function readMarks(screens: Sighted[], rendering: Rendering, commands: string[], clear: string): MarksFacts[] {
  const { board: grid, routine, marks: style } = rendering;
  if (!grid) return [];
  const sheets = sheetsOf(screens, grid.free, routine);
  const answersVary = countDistinct(answersIn(screens, sheets)) > 1;
  return screens.map(({ golden, input, next }, at) => {
    const sheet = sheets[at];
    if (!sheet || sheet.lines.length === 0) return NO_MARKS;
    if (!golden) {
      if (!commands.includes(input.toLowerCase())) return NO_MARKS;
      return firstRule(GOLDEN_MARKS_RULES, { lines: sheet.lines, grid, clear })?.decision ?? NO_MARKS;
    }
    if (!golden.marks.marked.value) return NO_MARKS;
    const turn = { sheet, grid, style, asksAgain: next === 'asks', answersVary };
    return firstRule(PROGRAM_MARKS_RULES, turn)?.decision ?? NO_MARKS;
  });
}

/** What a program shows where the golden has marks, if its board stood as the golden's and it plays on. */
const answersIn = (screens: Sighted[], sheets: Sheet[]): string[] =>
  screens.flatMap(({ golden, next }, at) => {
    const sheet = sheets[at];
    return sheet?.isInStep && golden?.marks.marked.value && next === 'asks' ? sheet.lines.join() : [];
  });
