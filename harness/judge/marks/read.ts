import { countDistinct } from '../../support/lists.js';
import type { Grid } from '../board/facts.js';
import type { Sighted } from '../board/learn.js';
import { ABSENT, known, UNREADABLE } from '../fact.js';
import type { Rendering } from '../rendering.js';
import type { MarksFacts } from './facts.js';
import { marksBy, sheetsOf } from './learn.js';
import { MENTION, signsOn } from './signs.js';

export const NO_MARKS: MarksFacts = { marked: ABSENT, lines: [] };

/** The marks of each turn. The goldens have them after the `commands`, and a program where the golden does. */
export function readMarks(screens: Sighted[], rendering: Rendering, commands: string[], clear: string): MarksFacts[] {
  const { board: grid, routine, marks: style } = rendering;
  if (!grid) return [];
  const sheets = sheetsOf(screens, grid.free, routine);
  // A placeholder says the same whatever the board holds, and is a plain absence.
  const answers = sheets.filter(
    ({ isInStep }, at) => isInStep && screens[at]?.golden?.marks.marked.value && screens[at].next === 'asks',
  );
  const varies = countDistinct(answers.map(({ lines }) => `${lines}`)) > 1;
  return sheets.map((sheet, at) => {
    const { golden, input = '', next } = screens[at] ?? {};
    if (!golden) return commands.includes(input.toLowerCase()) ? goldenMarks(sheet.lines, grid, clear) : NO_MARKS;
    if (!golden.marks.marked.value || sheet.lines.length === 0) return NO_MARKS;
    if (!style) return { marked: varies && next === 'asks' ? UNREADABLE : ABSENT, lines: [] };
    const marked = marksBy(style, signsOn(sheet, grid, style.phrases));
    const rows = sheet.lines.slice(Number.parseInt(style.sign, 10)).slice(0, grid.rows.length);
    return { marked: marked ? known(marked) : ABSENT, lines: style.sign.startsWith(MENTION) ? sheet.lines : rows };
  });
}

/** A golden's marks are the last lines that have just a grid's worth of short marks, and perhaps a label each. */
function goldenMarks(lines: string[], { rows }: Grid, clear: string): MarksFacts {
  const marksIn = (line = '') => line.match(/\S\s+\S/.test(line) ? /[^\s|]+/g : /\S/g) ?? [];
  const fits = (marks: string[], length: number) =>
    [0, 1].includes(marks.length - length) && marks.every((mark) => !mark[2]);
  const top = lines.findLastIndex((_, from) => rows.every((length, row) => fits(marksIn(lines[from + row]), length)));
  const marked = rows.flatMap((length, row) => marksIn(lines[top + row]).slice(-length)).map((mark) => mark !== clear);
  return top < 0 ? NO_MARKS : { marked: known(marked), lines: lines.slice(top, top + rows.length) };
}
