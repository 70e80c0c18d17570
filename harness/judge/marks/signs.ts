// A sign is something in a turn that may mark one cell. It is told from where that cell stands, so that one sign can
// serve for all cells, and marks in any other than reading order fit none.
import { wordsOf } from '../../text/words.js';
import type { Grid } from '../board/facts.js';
import { CUTS } from '../board/stencil.js';

const MOST_LINES = 30;
const MOST_UNITS = 12;
export const MENTION = 'mention';

/** What a turn has beside its board and its routine, and the letters on that board. */
export type Sheet = Record<'lines' | 'letters', string[]>;

/** The signs of each cell. `phrases` are the program's own words for the cells, such as "top left". */
export function signsOn({ lines: all, letters }: Sheet, grid: Grid, phrases: string[]): Set<string>[] {
  const lines = all.slice(0, MOST_LINES);
  const cells = grid.rows.flatMap((length, row) => Array.from({ length }, (_, column) => ({ row, column })));
  const mentions = mentionsIn(lines, grid, cells, phrases);
  const cuts = lines.map((line) => [line.match(/[^\s|│]+/g) ?? [], line.match(/\S/g) ?? [], CUTS.box(line)]);
  return cells.map(({ row, column }, cell) => {
    const signs = new Set<string>();
    const [name, letter] = [grid.names[cell]?.toLowerCase(), letters[cell]];
    const look = (word: string) =>
      word === name ? 'name' : word.toLowerCase() === letter ? `letter ${word === letter}` : word;
    // The look of its place in each grid that could start at some line, counted from the top and from the bottom.
    for (const [line, ways] of cuts.entries()) {
      for (const [way, units] of ways.entries()) {
        for (const [left, unit] of units.length > MOST_UNITS ? [] : units.slice(column).entries()) {
          const shown = unit.replace(/\w+/g, look);
          signs
            .add(`${line - row} down ${way} ${left}:${shown}`)
            .add(`${line - row - lines.length} up ${way} ${left}:${shown}`);
        }
      }
    }
    for (const mention of mentions) if (mention.cell === cell) signs.add(mention.sign);
    return signs;
  });
}

/** A cell may be mentioned by its name, by a phrase, or by its row and column. The sign is the words round that. */
function mentionsIn(lines: string[], grid: Grid, cells: Record<'row' | 'column', number>[], phrases: string[]) {
  const is = (word: string, label = '', index = 0) => word === label.toLowerCase() || word === `${index + 1}`;
  const cellAt = (down = '', across = '') =>
    cells.findIndex(
      ({ row, column }) => is(down, grid.labels?.[row], row) && is(across, grid.header?.[column], column),
    );
  const anyPhrase = new RegExp(`\\b(${phrases.toSorted((a, b) => b.length - a.length).join('|')})\\b`, 'g');
  const namings: [RegExp, (first?: string, second?: string) => number][] = [
    [/\b(\w+)\b/g, (word) => grid.names.findIndex((name) => name.toLowerCase() === word)],
    [anyPhrase, (phrase = '') => phrases.indexOf(phrase)],
  ];
  for (const pair of [/\b(\w) (\w)\b/g, /(?<=^(\w) .*)\b(\w)\b/g])
    namings.push([pair, cellAt], [pair, (a, b) => cellAt(b, a)]);

  const longWords = (text: string): string[] => text.match(/\b(?!and\b)\p{L}{2,}/gu) ?? [];
  let heading = '';
  return lines.flatMap((line) => {
    const words = wordsOf(line.replace(/\b(row|col(umn)?)s?\b|(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/giu, ' ')).join(' ');
    const above = heading;
    heading = longWords(words).join(' ') || heading;
    return namings.flatMap(([pattern, cellOf], which) =>
      [...words.matchAll(pattern)].flatMap(({ 0: found, 1: first, 2: second, index }) => {
        const cell = cellOf(first, second);
        if (cell < 0) return [];
        const [before, after] = [
          longWords(`${above} ${words.slice(0, index)}`),
          longWords(words.slice(index + found.length)),
        ];
        const contexts = [`after ${before.slice(-2)}`, `after ${before.at(-1)}`, ...after, ''];
        return contexts.map((context) => ({ cell, sign: `${MENTION} ${which} ${context}` }));
      }),
    );
  });
}
