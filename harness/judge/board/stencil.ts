import { sum } from '../../result.js';
import { memoized } from '../../support/memo.js';
import { expandTabs } from '../../text/screen.js';

const WIDEST_ROW = 160;
const WIDEST_STEP = { token: 6, column: 14, box: 2 };
// These bound the search in a flood of output.
const MOST_LINES = 80;
const MOST_STARTS = 24;
const ROW_DISTANCES = [1, 2, 3, 4, 0];

const plain = (line: string) => expandTabs(line).slice(0, WIDEST_ROW).toLowerCase().replaceAll('\ufe0f', '');
const trimmed = (box: string) => box.trim() || ' ';

/** Three ways to count along a line. Only columns and boxes can hold a blank, and only tokens and boxes a word. */
export const CUTS = {
  token: memoized(
    (line): string[] => plain(line).match(/[\p{L}\p{N}]+|([^\s|<>\p{Ps}\p{Pe}\u2500-\u257f])\1*/gu) ?? [],
  ),
  column: memoized((line) => [...plain(line)]),
  box: memoized((line) => (plain(line).match(/(?<=^|[|│┃║\p{Ps}])[^|│┃║\p{Ps}\p{Pe}]*/gu) ?? []).map(trimmed)),
};
type Cut = keyof typeof CUTS;

/** The lines in which a program once showed a grid, with `null` where its cells stood, and what their symbols meant. */
export interface Stencil {
  cut: Cut;
  rows: { offset: number; frame: (string | null)[] }[];
  above?: string;
  meanings: Map<string, string>;
}

/** What is known of the symbols once this unit is taken for that cell. Nothing means that it cannot be the cell. */
export type Interpret = (unit: string, cell: number, known: Stencil['meanings']) => Stencil['meanings'] | undefined;

const unitOf = (cut: Cut, units: string[], at: number): string => units[at] ?? (cut === 'column' ? ' ' : '');

/** The cells under the stencil, if it fits from this line on. Text further right than its frame is free. */
export function unitsUnder({ cut, rows }: Stencil, lines: string[], from: number): string[] | undefined {
  const cells: string[] = [];
  for (const { offset, frame } of rows) {
    const units = CUTS[cut](lines[from + offset] ?? '');
    for (let at = 0; at < frame.length; at++) {
      const [part, unit] = [frame[at], unitOf(cut, units, at)];
      if (part === null && unit && units.length > 0) cells.push(unit);
      else if (part !== unit && !(at === frame.length - 1 && /^\d+$/.test(part + unit))) return undefined;
    }
  }
  return cells;
}

type Search = { sheet: string[][]; lengths: number[]; interpret: Interpret; cut: Cut; step: number };
type Row = { line: number; start: number; slots: number[]; meanings: Stencil['meanings'] };

/**
 * Every way to find a grid in the lines, from the bottom up. It assumes no layout but this: the cells come in reading
 * order, evenly spaced along and between the rows. So a transposed board never fits.
 */
export function* stencilsIn(all: string[], lengths: number[], interpret: Interpret): Generator<Stencil> {
  const lines = all.slice(-MOST_LINES);
  for (const cut of ['token', 'column', 'box'] as const) {
    const sheet = lines.map((line) => CUTS[cut](line));
    for (let step = 1; step <= WIDEST_STEP[cut]; step++) {
      const search = { sheet, lengths, interpret, cut, step };
      const lasts = sheet.flatMap((_, line) => rowsIn(search, lengths.length - 1, line, new Map())).reverse();
      for (const rows of lasts
        .slice(0, MOST_STARTS)
        .flatMap((last) => ROW_DISTANCES.map((distance) => climb(search, [last], distance)))) {
        if (!rows[0]) continue;
        const { line: top, meanings } = rows[0];
        const frames = [...new Set(rows.map(({ line }) => line))].map((line) => {
          const slots = rows.flatMap((row) => (row.line === line ? row.slots : []));
          const partAt = (_: unknown, at: number) => (slots.includes(at) ? null : unitOf(cut, sheet[line] ?? [], at));
          return { offset: line - top, frame: Array.from({ length: Math.max(...slots) + 2 }, partAt) };
        });
        yield { cut, rows: frames, above: lines[top - 1], meanings };
      }
    }
  }
}

/** Adds the rows above, each as nearly over the one below as it can be found. At distance 0 all share one line. */
function climb(search: Search, rows: Row[], distance: number): Row[] {
  const [below] = rows;
  if (!below || rows.length === search.lengths.length) return rows;
  const [row] = rowsIn(search, search.lengths.length - rows.length - 1, below.line - distance, below.meanings)
    .filter(({ slots }) => distance > 0 || slots.every((slot) => slot < below.start))
    .sort((a, b) => Math.abs(a.start - below.start) - Math.abs(b.start - below.start));
  return row ? climb(search, [row, ...rows], distance) : [];
}

function rowsIn({ sheet, lengths, interpret, cut, step }: Search, row: number, line: number, known: Row['meanings']) {
  const [units = [], length = 0, first] = [sheet[line], lengths[row], sum(lengths.slice(0, row))];
  const unit = (at: number) => unitOf(cut, units, at);
  const gapAfter = (slot: number) => units.slice(slot + 1, slot + step).join('');
  const unlabelled = (slot: number) => gapAfter(slot).replace(/\d+|\b[a-z]\b/g, '0');
  const found: Row[] = [];
  for (let start = 0; start + (length - 1) * step < units.length + (cut === 'column' ? step : 0); start++) {
    let meanings: Row['meanings'] | undefined = known;
    for (let at = 0; at < length && meanings; at++) meanings = interpret(unit(start + at * step), first + at, meanings);
    if (!meanings) continue;
    const slots = Array.from({ length }, (_, at) => start + at * step);
    const [cells, end] = [slots.map(unit).join(''), start + length * step];
    // The same stands between all cells, labels apart. A row is no part of a word or a rule, and not just empty space.
    const isEven = slots.slice(1, -1).every((slot) => unlabelled(slot) === unlabelled(start));
    const isInWord = step === 1 && [start, end].some((at) => /^\p{L}{2}$/u.test(unit(at - 1) + unit(at)));
    const isInRule = meanings.size === 1 && step < 3 && [start - step, end].some((at) => unit(at) === cells.trim()[0]);
    const isSpace = length > 1 && !(cells + gapAfter(start)).trim();
    if (isEven && (cut !== 'column' || !(isInWord || isInRule || isSpace)))
      found.push({ line, start, slots, meanings });
  }
  return found;
}
