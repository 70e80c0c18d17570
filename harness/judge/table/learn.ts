import { countDistinct, groupBy } from '../../support/lists.js';
import { isCount, wordsAndCounts } from '../../text/counts.js';
import { everyRule, type RuleList } from '../rule.js';
import type { PlayedScreen } from '../turn.js';
import { lookupExample } from './examples.js';
import { keyFor, type Table, tableIn } from './rows.js';

/** What one program prints in the turns where the golden shows a table and looks a count up in it. */
export interface TableStyle {
  /** The first that it shows. It serves in turns where it shows none. */
  table?: Table;
  /** The lines that it prints whatever the count is. */
  fixed: string[];
  /** Where it puts a number that follows the golden's count. */
  countPlaces: CountPlace[];
}

/** The words on either side of a count. */
interface CountPlace {
  before?: string;
  after?: string;
}

export interface PlacedCount extends CountPlace {
  count: string;
}

export const isSamePlace = (a: CountPlace, b: CountPlace): boolean => a.before === b.before && a.after === b.after;

export const countsIn = (lines: string[]): PlacedCount[] =>
  lines
    .map(wordsAndCounts)
    .flatMap((words) =>
      words.flatMap((count, at) => (isCount(count) ? { count, before: words[at - 1], after: words[at + 1] } : [])),
    );

export const outside = (table: Table | undefined, lines: string[]): string[] =>
  lines.filter((line) => !table?.lines.includes(line));

/** The goldens are the standard, so nothing is known of their table before a turn is read. */
export const GOLDEN_TABLE: TableStyle = { fixed: [], countPlaces: [] };

interface Closings {
  keys: string[];
  table?: Table;
  /** The program's lines, and the golden's count. */
  turns: { lines: string[]; count: string }[];
}

export const TABLE_STYLE_RULES: RuleList<Closings, Partial<TableStyle>> = {
  question: 'What do a program’s closing turns teach?',
  rules: [
    {
      name: 'place-of-the-count',
      reason: 'The count belongs between the words where the program has two different counts right.',
      example: lookupExample('failed', ['You took 7 guesses.', 'You took 8 guesses.\nThe limit is 7.']),
      decide({ table, turns }) {
        const right = turns.flatMap(({ lines, count }) =>
          countsIn(outside(table, lines)).filter((one) => one.count === count),
        );
        const countPlaces = right.filter((one) =>
          right.some((other) => isSamePlace(one, other) && one.count !== other.count),
        );
        if (countPlaces.length > 0) return { countPlaces };
      },
    },
    {
      name: 'line-for-any-count',
      reason: 'A line that comes with more than half of the keys does not depend on the count.',
      example: lookupExample('passed', ['You took', 'That was a fair game, so thank you.\nYou took']),
      decide({ keys, turns }) {
        const seen = turns.flatMap(({ lines, count }) => lines.map((line) => ({ line, key: keyFor(count, keys) })));
        const fixed = [...groupBy(seen, ({ line }) => line)]
          .filter(([, alike]) => countDistinct(alike.map(({ key }) => key)) > keys.length / 2)
          .map(([line]) => line);
        if (fixed.length > 0) return { fixed };
      },
    },
  ],
};

/** `reader` is the table reader's name. */
export function learnProgramTable(reader: string, keys: string[], screens: PlayedScreen[]): TableStyle {
  const turns = screens
    .filter(({ golden, next }) => next === 'ends' && golden.tables[reader]?.table.value)
    .map(({ lines, golden }) => ({ lines, count: golden.tables[reader]?.count.value ?? '' }));
  const table = turns.map(({ lines }) => tableIn(lines, keys)).find(Boolean);
  const style: TableStyle = { table, fixed: [], countPlaces: [] };
  for (const { decision } of everyRule(TABLE_STYLE_RULES, { keys, table, turns })) Object.assign(style, decision);
  return style;
}
