// A sign is something in a turn that may mark one cell. It is told from where that cell stands, so that one sign can
// serve for all cells, and marks in any other than reading order fit none.
import type { Grid } from '../board/facts.js';
import { CUTS } from '../board/stencil.js';
import { firstRule, type RuleList } from '../rule.js';
import { answering, asGridOf, LETTERS } from './examples.js';
import { cellsOf, type MentionSign, mentionsIn } from './mentions.js';
import type { Sheet } from './sheets.js';

// These two bound the search in a flood of output.
const MOST_LINES = 30;
const MOST_UNITS = 12;

// In a look, these stand for what differs from cell to cell.
const OWN_NAME = '‹its name›';
export const OWN_LETTER = '‹its letter›';
const OWN_CAPITAL = '‹its letter as a capital›';

const MARK_CUTS = {
  word: (line: string): string[] => line.match(/[^\s|│]+/g) ?? [],
  character: (line: string): string[] => line.match(/\S/g) ?? [],
  box: CUTS.box,
};
const CUT_NAMES = ['word', 'character', 'box'] as const;

/** A cell has a certain look, in a grid of marks that stands at a certain place. */
export interface GridSign {
  kind: 'grid';
  /** The line of the grid's top row. From the bottom, the sheet's last line is -1. */
  top: number;
  countedFrom: 'top' | 'bottom';
  cut: keyof typeof MARK_CUTS;
  /** How many units, such as a label, stand before each row. */
  indent: number;
  look: string;
}

export type Sign = GridSign | MentionSign;

/** How one program marks a cell: by a sign that is there, or by one that is not. */
export interface MarksStyle {
  sign: Sign;
  meansMarked: boolean;
  /** The program's own words for the cells, such as "top left". */
  phrases: string[];
}

/** The same for equal signs. */
export const keyOf = (sign: Sign): string =>
  sign.kind === 'grid'
    ? `${sign.top} ${sign.countedFrom} ${sign.cut} ${sign.indent} ${sign.look}`
    : `${sign.naming} ${sign.isColumnFirst} ${sign.stands} ${sign.words}`;

/** All the signs that each cell has on this sheet. */
export function signsOn(sheet: Sheet, grid: Grid, phrases: string[]): Sign[][] {
  const lines = sheet.lines.slice(0, MOST_LINES);
  const mentions = mentionsIn(lines, grid, phrases);
  const cutLines = lines.flatMap((text, line) => CUT_NAMES.map((cut) => ({ line, cut, units: unitsOf(text, cut) })));
  return cellsOf(grid).map(({ row, column }, cell) => {
    const signs: Sign[] = [];
    // Any unit could be this cell's, in a grid that starts at the right line and with the right indent.
    for (const { line, cut, units } of cutLines) {
      for (const [indent, unit] of units.slice(column).entries()) {
        const look = lookOf(unit, cell, sheet, grid);
        signs.push({ kind: 'grid', top: line - row, countedFrom: 'top', cut, indent, look });
        signs.push({ kind: 'grid', top: line - row - lines.length, countedFrom: 'bottom', cut, indent, look });
      }
    }
    for (const mention of mentions) if (mention.cell === cell) signs.push(mention.sign);
    return signs;
  });
}

/** Whether each cell is marked. Nothing, if the marks are a grid and this sheet has none. */
export function marksOn(sheet: Sheet, grid: Grid, { sign, meansMarked, phrases }: MarksStyle): boolean[] | undefined {
  const lines = sheet.lines.slice(0, MOST_LINES);
  if (sign.kind === 'mention') {
    const mentions = mentionsIn(lines, grid, phrases).filter((mention) => keyOf(mention.sign) === keyOf(sign));
    return cellsOf(grid).map((_, cell) => mentions.some((mention) => mention.cell === cell) === meansMarked);
  }
  const top = sign.countedFrom === 'top' ? sign.top : lines.length + sign.top;
  const marked: boolean[] = [];
  for (const [cell, { row, column }] of cellsOf(grid).entries()) {
    const line = lines[top + row];
    const unit = line === undefined ? undefined : unitsOf(line, sign.cut)[sign.indent + column];
    if (unit === undefined) return undefined;
    const hasSign = lookOf(unit, cell, sheet, grid) === sign.look;
    marked.push(hasSign === meansMarked);
  }
  return marked;
}

function unitsOf(line: string, cut: GridSign['cut']): string[] {
  const units = MARK_CUTS[cut](line);
  return units.length > MOST_UNITS ? [] : units;
}

/** `name` is the cell's, and `letter` is what was played there. */
export const LOOK_RULES: RuleList<{ word: string; name?: string; letter?: string }, string> = {
  question: 'Do marks that differ from cell to cell have the same look?',
  rules: [
    {
      name: 'mark-with-the-name-of-its-cell',
      reason: 'Marks that differ only in the names of their cells, as "1:x" and "2:x" do, are alike.',
      example: { ...answering(asGridOf((isWrong, cell) => `${cell + 1}:${isWrong ? 'x' : '-'}`)), verdict: 'passed' },
      decide: ({ word, name }) => (word === name?.toLowerCase() ? OWN_NAME : undefined),
    },
    {
      name: 'mark-with-the-letter-of-its-cell',
      reason: 'Marks that differ only in the letters that their cells hold, as "c:no" and "d:no" do, are alike.',
      example: {
        ...answering(asGridOf((isWrong, cell) => `${LETTERS[cell]}:${isWrong ? 'no' : 'ok'}`)),
        verdict: 'passed',
      },
      decide: ({ word, letter }) => (word === letter ? OWN_LETTER : undefined),
    },
    {
      name: 'mark-with-its-letter-as-a-capital',
      reason: 'A cell’s letter as a capital is a look of its own, since a program may mark a cell in just that way.',
      example: {
        ...answering(asGridOf((isWrong, cell) => `"${(isWrong ? LETTERS.toUpperCase() : LETTERS)[cell]}"`)),
        verdict: 'passed',
      },
      decide: ({ word, letter }) => (word.toLowerCase() === letter ? OWN_CAPITAL : undefined),
    },
  ],
};

const lookOf = (unit: string, cell: number, { letters }: Sheet, { names }: Grid): string =>
  unit.replace(
    /\w+/g,
    (word) => firstRule(LOOK_RULES, { word, name: names[cell], letter: letters[cell] })?.decision ?? word,
  );
