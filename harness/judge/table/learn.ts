import { countDistinct, groupBy, maxBy } from '../../support/lists.js';
import { isCount, wordsAndCounts } from '../../text/counts.js';
import type { PlayedScreen } from '../turn.js';

const FEWEST_ROWS = 3;

/** The words beside each key, and the lines that they stand in. */
export type Table = { rows: Record<string, string[]>; lines: string[] };

/** What one program prints in the turns where the golden shows a table and looks a count up in it. */
export interface TableStyle {
  table?: Table;
  /** The lines that it prints whatever the count is. */
  fixed: string[];
  /** The words on either side of a number that follows the golden's count. */
  countPlaces: string[];
}

/** The key of the row that a count belongs to. */
export const keyFor = (count: string, keys: string[]): string | undefined =>
  keys.find((key) => key === count) ?? keys.find((key) => key.startsWith('>') && Number(count) > Number(key.slice(1)));

export const countsIn = (lines: string[]): { count: string; place: string }[] =>
  lines
    .map(wordsAndCounts)
    .flatMap((words) =>
      words.flatMap((count, at) => (isCount(count) ? { count, place: `${words[at - 1]} ${words[at + 1]}` } : [])),
    );

/** The goldens are the standard, so nothing is known of their table before a turn is read. */
export const GOLDEN_TABLE: TableStyle = { fixed: [], countPlaces: [] };

/** `reader` is the table reader's name. */
export function learnProgramTable(reader: string, keys: string[], screens: PlayedScreen[]): TableStyle {
  const closings = screens.filter(({ golden, next }) => next === 'ends' && golden.tables[reader]?.table.value);
  return learnTable(
    keys,
    closings.map(({ lines, golden }) => ({ text: lines, count: golden.tables[reader]?.count.value })),
  );
}

function learnTable(keys: string[], examples: { text: string[]; count?: string }[]): TableStyle {
  const table = examples.map(({ text }) => tableIn(text, keys)).find(Boolean);
  const linesOf = (text: string[]) => text.filter((line) => !table?.lines.includes(line));
  const right = examples.flatMap(({ text, count }) => countsIn(linesOf(text)).filter((one) => one.count === count));
  const places = [...groupBy(right, ({ place }) => place).values()].filter((own) =>
    own.some(({ count }) => count !== own[0].count),
  );
  const keyed = examples.flatMap(({ text, count = '' }) => text.map((line) => ({ line, key: keyFor(count, keys) })));
  const byLine = [...groupBy(keyed, ({ line }) => line)];
  const fixed = byLine.flatMap(([line, own]) =>
    countDistinct(own.map(({ key }) => key)) > keys.length / 2 ? line : [],
  );
  return { table, fixed, countPlaces: places.map(([{ place }]) => place) };
}

type Entry = [text: string, ...lines: string[]];

/** A table is a run of entries whose counts go through the keys. An entry is a line, two, a part of one, or a column. */
export function tableIn(text: string[], keys: string[]): Table | undefined {
  const hasCount = (line: string) => wordsAndCounts(line).some(isCount);
  const columns = (line = '') => line.trim().split(/\s*[|\t]\s*| {2,}/);
  const ways: ((line: string, next: string) => Entry[])[] = [
    (line) => [[line.replace(/^\W*\d+[.)](?=.*\d)/, ''), line]],
    (line, next) => (hasCount(line) ? [hasCount(next) ? [line, line] : [`${line} ${next}`, line, next]] : []),
    (line) => line.split(/[,;|/]/).map((part) => [part, line]),
    (line, next) => columns(line).map((cell, column) => [`${cell} ${columns(next)[column] ?? ''}`, line, next]),
  ];
  const tables: (Table | undefined)[] = [];
  for (const entriesOf of ways) {
    tables.push(
      longestRun(
        text.flatMap((line, at) => entriesOf(line, text[at + 1] ?? '')),
        keys,
      ),
    );
    if (keys.every((key) => tables.at(-1)?.rows[key]?.length)) return tables.at(-1);
  }
  return tables[0];
}

function longestRun(entries: Entry[], keys: string[]): Table | undefined {
  const rows = entries.flatMap(([text, ...lines]) => {
    // "4+" is a common slip for ">4", and so is a row such as "more".
    const all = wordsAndCounts(text.replace(/^(?!.*\d)\W*(\w+ )?(more|many|lots|else|other\w*)\b/i, '>0'));
    const [count = '', words] = [all.find(isCount), all.filter((word) => !isCount(word))];
    const index = keys.findIndex((key) => key === keyFor(count, keys) || (key[0] === '>' && count[0] === '>'));
    return all.length > 0 ? [{ lines, words, index: words.length > 0 ? index : -1 }] : [];
  });
  const runFrom = (at: number, direction: number): typeof rows => {
    const [row, next] = [rows[at], rows[at + 1]];
    if (!row || row.index < 0) return [];
    return [row, ...(next && (next.index - row.index) * direction > 0 ? runFrom(at + 1, direction) : [])];
  };
  const best =
    maxBy(
      [...rows.keys()].flatMap((at) => [runFrom(at, 1), runFrom(at, -1)]),
      ({ length }) => length,
    ) ?? [];
  if (best.length < Math.min(FEWEST_ROWS, keys.length)) return undefined;
  // Words in every row, such as "pieces left", are the table's frame.
  const isFrame = (word: string) =>
    best.every(({ words }) => words.some((one) => one.replace(/s$/, '') === word.replace(/s$/, '')));
  const named = best.map(({ index, words }) => [keys[index], words.filter((word) => !isFrame(word))]);
  return { rows: Object.fromEntries(named), lines: [...new Set(best.flatMap(({ lines }) => lines))] };
}
