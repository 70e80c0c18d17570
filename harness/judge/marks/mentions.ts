// A program may list the marked cells in words, and draw nothing.
import { wordsOf } from '../../text/words.js';
import type { Grid } from '../board/facts.js';
import { everyRule, type RuleList } from '../rule.js';
import { answering, asList, NAMES } from './examples.js';

/** "Row" and "column", and the seam in a name such as "B2". */
const BETWEEN_LABELS = /\b(row|col(umn)?)s?\b|(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/giu;

/** A cell is named in a certain way, near certain words. */
export interface MentionSign {
  kind: 'mention';
  /** The name of one of the rules below. */
  naming: string;
  isColumnFirst: boolean;
  /** Where the cell's name stands, as seen from the `words`. */
  stands: 'after' | 'before' | 'anywhere';
  words: string;
}

interface Named {
  cell: number;
  match: RegExpExecArray;
  isColumnFirst?: boolean;
}

/** `text` is one line's words, in lower case. `phrases` are the program's own words for the cells. */
export const NAMING_RULES: RuleList<{ text: string; grid: Grid; phrases: string[] }, Named[]> = {
  question: 'Which cells does this line name?',
  rules: [
    {
      name: 'cell-by-its-name',
      reason: 'A cell may be called by the name that the assignment gives it.',
      example: { ...answering(asList(NAMES)), verdict: 'passed' },
      decide: ({ text, grid }) =>
        found(named(text, /\b\w+\b/g, ([word]) => grid.names.findIndex((name) => name.toLowerCase() === word))),
    },
    {
      name: 'cell-by-a-phrase',
      reason:
        'A cell may be called by words of the program’s own, if it keeps to them and lists them in reading order.',
      example: { ...answering(asList(['top left', 'top right', 'low left', 'low right'])), verdict: 'passed' },
      decide({ text, phrases }) {
        if (phrases.length === 0) return undefined;
        const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
        const anyPhrase = new RegExp(`\\b(${longestFirst.join('|')})\\b`, 'g');
        return found(named(text, anyPhrase, ([phrase]) => phrases.indexOf(phrase)));
      },
    },
    {
      name: 'cell-by-row-and-column',
      reason: 'A cell may be called by its row and its column, in either order, and by their labels or their numbers.',
      example: { ...answering(asList(['V1', 'W1', 'V2', 'W2'])), verdict: 'passed' },
      decide: ({ text, grid }) => found(namedByLabels(text, /\b(\w) (\w)\b/g, grid)),
    },
    {
      name: 'cell-in-the-line-of-its-row',
      reason: 'A line may begin with one row or column, and go on to list the cells in it.',
      example: {
        ...answering((wrong) => `Row T: ${asList(['V', 'W'])(wrong)}Row U: ${asList(['V', 'W'])(wrong.slice(2))}`),
        verdict: 'passed',
      },
      decide: ({ text, grid }) => found(namedByLabels(text, /(?<=^(\w) .*)\b(\w)\b/g, grid)),
    },
  ],
};

const found = (all: Named[]) => (all.length > 0 ? all : undefined);

/** `cellOf` gives -1 for a match that names no cell. */
const named = (text: string, pattern: RegExp, cellOf: (match: RegExpExecArray) => number): Named[] =>
  [...text.matchAll(pattern)].map((match) => ({ cell: cellOf(match), match })).filter(({ cell }) => cell >= 0);

const isCalled = (word: string, index: number, label = '') => word === label.toLowerCase() || word === `${index + 1}`;

/** The `pair` captures two labels, and either may be the row's. */
function namedByLabels(text: string, pair: RegExp, grid: Grid): Named[] {
  const cells = cellsOf(grid);
  const cellAt = (rowWord = '', columnWord = '') =>
    cells.findIndex(
      ({ row, column }) =>
        isCalled(rowWord, row, grid.labels?.[row]) && isCalled(columnWord, column, grid.header?.[column]),
    );
  const rowFirst = named(text, pair, ([, row, column]) => cellAt(row, column));
  const columnFirst = named(text, pair, ([, column, row]) => cellAt(row, column));
  return [...rowFirst, ...columnFirst.map((one) => ({ isColumnFirst: true, ...one }))];
}

/** In reading order. */
export const cellsOf = ({ rows }: Grid): { row: number; column: number }[] =>
  rows.flatMap((length, row) => Array.from({ length }, (_, column) => ({ row, column })));

/** Single letters and "and" belong to the list of cells, and say nothing about them. */
const longWordsOf = (text: string): string[] => text.match(/\b(?!and\b)\p{L}{2,}/gu) ?? [];

/** `earlier` and `later` are the words before and after a cell's name. The earlier ones begin with the heading. */
export const MARKING_WORDS_RULES: RuleList<
  { earlier: string[]; later: string[] },
  Pick<MentionSign, 'stands' | 'words'>[]
> = {
  question: 'Which words may say that a named cell is marked?',
  rules: [
    {
      name: 'words-that-lead-a-list',
      reason: 'The last two words before the name may say so, or the last alone, as in "Not right: 1, 3".',
      example: { ...answering(asList(NAMES)), verdict: 'passed' },
      decide: ({ earlier }) =>
        [earlier.slice(-2), earlier.slice(-1)].map((words) => ({ stands: 'after', words: words.join(' ') })),
    },
    {
      name: 'word-that-follows-a-cell',
      reason: 'Any word later in the line may say so, as in "1 is wrong".',
      example: {
        ...answering((wrong) =>
          wrong.map((isWrong, cell) => `${cell + 1} is ${isWrong ? 'wrong' : 'right'}\n`).join(''),
        ),
        verdict: 'passed',
      },
      decide: ({ later }) => later.map((word) => ({ stands: 'before', words: word })),
    },
    {
      name: 'naming-a-cell-marks-it',
      reason: 'A program that names only the marked cells needs no fixed words for them.',
      example: {
        ...answering((wrong) => asList(NAMES)(wrong).replace('Wrong', wrong[0] ? 'Oops' : 'Sorry')),
        verdict: 'passed',
      },
      decide: () => [{ stands: 'anywhere', words: '' }],
    },
  ],
};

/** Each naming of a cell gives several signs, since it is not yet known which of the words round it mean "marked". */
export function mentionsIn(lines: string[], grid: Grid, phrases: string[]): { cell: number; sign: MentionSign }[] {
  const mentions: { cell: number; sign: MentionSign }[] = [];
  // The last line with words is the heading of a list that goes on under it.
  let heading = '';
  for (const line of lines) {
    const text = wordsOf(line.replace(BETWEEN_LABELS, ' ')).join(' ');
    for (const { rule: naming, decision } of everyRule(NAMING_RULES, { text, grid, phrases })) {
      for (const { cell, match, isColumnFirst = false } of decision) {
        const earlier = longWordsOf(`${heading} ${text.slice(0, match.index)}`);
        const later = longWordsOf(text.slice(match.index + match[0].length));
        for (const near of everyRule(MARKING_WORDS_RULES, { earlier, later }).flatMap((one) => one.decision)) {
          mentions.push({ cell, sign: { kind: 'mention', naming, isColumnFirst, ...near } });
        }
      }
    }
    heading = longWordsOf(text).join(' ') || heading;
  }
  return mentions;
}
