// Finds a table in a turn's lines. Learning and reading both need that.
import { maxBy } from '../../support/lists.js';
import { isCount, wordsAndCounts } from '../../text/counts.js';
import { firstRule, type RuleList } from '../rule.js';
import { RATINGS, tableExample } from './examples.js';

const FEWEST_ROWS = 3;
const LIST_NUMBER = /^\W*\d+[.)](?=.*\d)/;
const WORD_FOR_RANGE = /^(?!.*\d)\W*(\w+ )?(more|many|lots|else|other\w*)\b/i;

/** The name beside each key, as words, and the lines that the rows stand in. */
export interface Table {
  rows: Record<string, string[]>;
  lines: string[];
}

/** A piece of text that may be a row, and the lines that it comes from. */
interface Entry {
  text: string;
  lines: string[];
}

interface Row {
  /** The place of its key among the keys. */
  place: number;
  words: string[];
  lines: string[];
}

interface Search {
  lines: string[];
  keys: string[];
}

const isRange = (count: string) => count.startsWith('>');

/** The key of the row that a count belongs to. */
export const keyFor = (count: string, keys: string[]): string | undefined =>
  keys.find((key) => key === count) ?? keys.find((key) => isRange(key) && Number(count) > Number(key.slice(1)));

export const tableIn = (lines: string[], keys: string[]): Table | undefined =>
  firstRule(TABLE_LAYOUT_RULES, { lines, keys })?.decision;

export const TABLE_LAYOUT_RULES: RuleList<Search, Table> = {
  question: 'How is the table laid out?',
  rules: [
    {
      name: 'row-on-each-line',
      reason: 'Each line is a row. A list number in front of its count is passed over.',
      example: tableExample('passed', [RATINGS, '1) >3 Poor\n2) 3 Fair\n3) 2 Very Good\n4) 1 Genius\n']),
      decide: (search) => wholeTable(search, wholeLine),
    },
    {
      name: 'name-below-count',
      reason: 'A row may have its count on one line and its name on the next.',
      example: tableExample('passed', [RATINGS, '>3\nPoor\n3\nFair\n2\nVery Good\n1\nGenius\n']),
      decide: (search) =>
        wholeTable(search, (line, next) => {
          if (!hasCount(line)) return [];
          return hasCount(next) ? [{ text: line, lines: [line] }] : [{ text: `${line} ${next}`, lines: [line, next] }];
        }),
    },
    {
      name: 'rows-share-a-line',
      reason: 'Rows may share a line, with commas, semicolons, bars or slashes between them.',
      example: tableExample('passed', [RATINGS, '>3 Poor, 3 Fair, 2 Very Good, 1 Genius\n']),
      decide: (search) => wholeTable(search, (line) => line.split(/[,;|/]/).map((text) => ({ text, lines: [line] }))),
    },
    {
      name: 'rows-as-columns',
      reason: 'The table may lie on its side, in two lines.',
      example: tableExample('passed', [RATINGS, '>3    3     2          1\nPoor  Fair  Very Good  Genius\n']),
      decide: (search) =>
        wholeTable(search, (line, next) => {
          const below = columnsOf(next);
          return columnsOf(line).map((cell, column) => ({
            text: `${cell} ${below[column] ?? ''}`,
            lines: [line, next],
          }));
        }),
    },
    {
      name: 'table-with-gaps',
      reason:
        'Where no layout gives every row, three lines in the order of the keys are still a table, with rows missing.',
      example: tableExample('failed', ['>3 Poor\n', '']),
      decide: (search) => longestTable(search, wholeLine),
    },
  ],
};

type EntriesOf = (line: string, next: string) => Entry[];

const wholeLine: EntriesOf = (line) => [{ text: line.replace(LIST_NUMBER, ''), lines: [line] }];
const hasCount = (line: string) => wordsAndCounts(line).some(isCount);
const columnsOf = (line: string) => line.trim().split(/\s*[|\t]\s*| {2,}/);

function wholeTable(search: Search, entriesOf: EntriesOf): Table | undefined {
  const table = longestTable(search, entriesOf);
  return search.keys.every((key) => table?.rows[key]?.length) ? table : undefined;
}

/** A table is the longest run of rows whose counts go up or down through the keys. */
function longestTable({ lines, keys }: Search, entriesOf: EntriesOf): Table | undefined {
  const rows = lines
    .flatMap((line, at) => entriesOf(line, lines[at + 1] ?? ''))
    .map((entry) => ({ entry, words: wordsOfEntry(entry.text) }))
    .filter(({ words }) => words.length > 0)
    .map(({ entry, words }) => rowOf(words, entry.lines, keys));
  const runFrom = (at: number, direction: number): Row[] => {
    const row = rows[at];
    if (!row) return [];
    const next = rows[at + 1];
    const goesOn = next && Math.sign(next.place - row.place) === direction;
    return goesOn ? [row, ...runFrom(at + 1, direction)] : [row];
  };
  const runs = rows.flatMap((_, at) => [runFrom(at, 1), runFrom(at, -1)]);
  const run = maxBy(runs, ({ length }) => length) ?? [];
  if (run.length < Math.min(FEWEST_ROWS, keys.length)) return undefined;
  const nameOf = ({ words }: Row) => words.filter((word) => !firstRule(TABLE_WORDING_RULES, { word, run }));
  return {
    rows: Object.fromEntries(run.map((row) => [keys[row.place], nameOf(row)])),
    lines: [...new Set(run.flatMap((row) => row.lines))],
  };
}

const wordsOfEntry = (text: string) => wordsAndCounts(firstRule(RANGE_WORD_RULES, text)?.decision ?? text);

/** A row needs a count that has a key, and some word. */
function rowOf(all: readonly string[], lines: string[], keys: string[]): Row | undefined {
  const count = all.find(isCount);
  const words = all.filter((word) => !isCount(word));
  if (count === undefined || words.length === 0) return undefined;
  const key = firstRule(ROW_KEY_RULES, { count, keys })?.decision ?? keyFor(count, keys);
  return key === undefined ? undefined : { place: keys.indexOf(key), words, lines };
}

export const RANGE_WORD_RULES: RuleList<string, string> = {
  question: 'What does a row with no number stand for?',
  rules: [
    {
      name: 'more-is-a-range',
      reason: 'A row that starts with a word such as "more", "many" or "otherwise" stands for the open range.',
      example: tableExample('passed', ['>3', 'More:']),
      decide: (text) => (WORD_FOR_RANGE.test(text) ? text.replace(WORD_FOR_RANGE, '>0') : undefined),
    },
  ],
};

export const ROW_KEY_RULES: RuleList<{ count: string; keys: string[] }, string> = {
  question: 'Which key does a row have, if not that of its count?',
  rules: [
    {
      name: 'any-range-will-do',
      reason: '"3+" is a common slip for ">3", so any open range stands for the table’s.',
      example: tableExample('passed', ['>3', '3+']),
      decide: ({ count, keys }) => (isRange(count) ? keys.find(isRange) : undefined),
    },
  ],
};

export const TABLE_WORDING_RULES: RuleList<{ word: string; run: Row[] }, true> = {
  question: 'Is a word of a row no part of its name?',
  rules: [
    {
      name: 'word-in-every-row',
      reason: 'A word that every row has, in the singular or the plural, is wording.',
      example: tableExample('failed', [RATINGS, '>3 turns: Genius\n3 turns: Fair\n2 turns: Very Good\n1 turn: Poor\n']),
      decide({ word, run }) {
        const singular = (one: string) => one.replace(/s$/, '');
        if (run.every(({ words }) => words.map(singular).includes(singular(word)))) return true;
      },
    },
  ],
};
