import type { Assignment } from '../../assignment/assignment.js';
import { isCount, wordsAndCounts } from '../../text/counts.js';
import { holdsName } from '../../text/phrases.js';
import { ABSENT, known, UNREADABLE } from '../fact.js';
import type { MessageFacts } from '../messages/facts.js';
import type { GoldenTurn } from '../turn.js';
import type { Closing } from './facts.js';
import { countsIn, keyFor, type Table, type TableStyle, tableIn } from './learn.js';

const DISTINCTIVE_WORD = 5;

function readClosing(
  { lines: text, said }: Pick<MessageFacts, 'lines' | 'said'>,
  keys: string[],
  style: TableStyle,
  golden?: Closing,
): Closing {
  const shown = tableIn(text, keys);
  const outside = (lines: string[]) => lines.filter((line) => !shown?.lines.includes(line));
  const [lines, own, theirs] = [outside(said), shown ?? style.table, golden ? tableIn(golden.tableLines, keys) : shown];

  // A name that is printed for every count stands in some table, though not in one whose rows can be read.
  const fixed = said.filter((line) => style.fixed.includes(line)).flatMap(wordsAndCounts);
  const unread = keys.filter((key) => !shown?.rows[key]);
  const isUnreadable = unread.length > 0 && unread.every((key) => holdsName(fixed, theirs?.rows[key]));
  const homeOf = (name: string[]) =>
    keys.find((key) => name.length === theirs?.rows[key]?.length && holdsName(name, theirs.rows[key]));
  const homes = Object.entries(shown?.rows ?? {}).map(([key, name]) => [key, homeOf(name) ?? 'own']);

  // A running count is routine, and stands in where the closing words have no number.
  const counts = [countsIn(lines), countsIn(outside(text))].find(({ length }) => length > 0) ?? [];
  const placed = counts.filter(({ place }) => style.countPlaces.includes(place));
  const likely = (placed.length > 0 ? placed : counts).map(({ count }) => count);
  const expected = golden?.count.value ?? '';
  const count = likely.find((one) => one === expected || one === keyFor(expected, keys)) ?? likely[0];

  // A sentence that closes every game, such as "Good job, and thanks for playing", names nothing.
  const varying = lines.filter((line) => !style.fixed.includes(line));
  const words = lines
    .filter((line) => varying.includes(line) || (!isUnreadable && wordsAndCounts(line).length <= 3))
    .flatMap(wordsAndCounts);
  const named = [own, theirs].map((table) => (table ? keysNamed(words, table) : []));
  const hasOwnWords = (shown || count) && varying.flatMap(wordsAndCounts).some((word) => !isCount(word));
  return {
    table: isUnreadable ? UNREADABLE : shown ? known(Object.fromEntries(homes)) : ABSENT,
    count: count ? known(count) : ABSENT,
    named: named.flat().length > 0 ? known(named) : hasOwnWords ? UNREADABLE : ABSENT,
    tableLines: shown?.lines ?? [],
    lines,
  };
}

/** The keys whose names are in the words. "Good" inside "Very Good" is not counted again. */
function keysNamed(words: string[], table: Table): string[] {
  const rows = Object.entries(table.rows);
  const all = rows.flatMap(([, name]) => name);
  const isDistinctive = (word: string) =>
    word.length >= DISTINCTIVE_WORD && all.indexOf(word) === all.lastIndexOf(word);
  const ways = [
    rows.filter(([, name]) => holdsName(words, name, Object.is)),
    rows.filter(([, name]) => holdsName(words, name)),
    rows.filter(([, name]) => name.some((word) => isDistinctive(word) && words.includes(word))),
  ];
  const found = ways.find(({ length }) => length > 0) ?? [];
  const isInside = (name: string[]) => found.some(([, other]) => other.length > name.length && holdsName(other, name));
  return found.flatMap(([key, name]) => (isInside(name) ? [] : key));
}

/** What the table and lookup readers with these names find in a turn, by the name of the table reader. */
export function readTables(
  names: string[],
  { readers }: Assignment,
  messages: Pick<MessageFacts, 'lines' | 'said'>,
  styles: Record<string, TableStyle>,
  golden?: GoldenTurn,
): Record<string, Closing> {
  const tables: Record<string, Closing> = {};
  for (const name of names) {
    const reader = readers[name];
    const source = reader?.kind === 'lookup' ? reader.table : name;
    const [table, style] = [readers[source], styles[source]];
    if (table?.kind === 'table' && style)
      tables[source] ??= readClosing(messages, table.keys, style, golden?.tables[source]);
  }
  return tables;
}
