// Finds the numbers that say how long a list is, so that the two are changed together.
import type { Field } from './fields.js';
import type { Entry } from './plan.js';

/** One item of a list may take this many lines, as a name and a mark do. */
const MOST_LINES_OF_AN_ITEM = 4;
/** Its list starts within this many lines. */
const FARTHEST_START = 2;

/** Its items are runs of `size` whole entries from `start`, or else the fields of each of some `lines`. */
export type List = { count: Field; length: number } & (
  | { start: number; size: number; lines?: undefined }
  | { lines: Field[][] }
);

export function listsIn(entries: Entry[], fields: Field[]): List[] {
  const lists: List[] = [];
  const taken = new Set<number>();
  for (const count of fields) {
    const length = Number(count.text);
    if (!/^\d+$/.test(count.text) || length < 2 || taken.has(count.entry)) continue;
    const inLines = listOfLines(count, length, entries, fields);
    const list = inLines && !taken.has(inLines.start) ? inLines : listInALine(count, length, entries, fields);
    if (!list) continue;
    lists.push(list);
    for (const entry of entriesOf(list)) taken.add(entry);
  }
  return lists;
}

export const entriesOf = (list: List): number[] =>
  list.lines
    ? list.lines.flatMap(([first]) => first?.entry ?? [])
    : Array.from({ length: list.length * list.size }, (_, at) => list.start + at);

function listOfLines(count: Field, length: number, entries: Entry[], fields: Field[]) {
  const kindsIn = (entry: number) => [...new Set(fields.flatMap((field) => (field.entry === entry ? field.kind : [])))];
  const shapes = entries.map(({ question }, at) => `${question} ${question ? '' : kindsIn(at)}`);
  for (let start = count.entry + 1; start <= count.entry + FARTHEST_START; start++) {
    for (let size = 1; size <= MOST_LINES_OF_AN_ITEM; size++) {
      const end = start + length * size;
      const repeats = (at: number) => shapes[at] === shapes[start + ((at - start) % size)];
      const isWhole = end <= shapes.length && shapes.slice(start, end).every((_, at) => repeats(start + at));
      const differs = size === 1 || new Set(shapes.slice(start, start + size)).size > 1;
      // Where the reference asks nothing, whatever follows the list may look like one more item.
      const stopsThere = !repeats(end) || (entries[start]?.question === '' && shapes.length - end < length);
      // In a menu the same questions come again and again, and some number may happen to count them.
      const wasAsked = ({ question }: Entry) =>
        entries.slice(0, count.entry + 1).some((one) => one.question === question);
      const isMenu = entries.slice(start, end).some((one) => one.question !== '' && wasAsked(one));
      if (isWhole && differs && stopsThere && !isMenu) return { count, length, start, size };
    }
  }
  return undefined;
}

function listInALine(count: Field, length: number, entries: Entry[], fields: Field[]): List | undefined {
  const after = (entry: number) =>
    fields.filter((one) => one.entry === entry && (entry > count.entry || one.at > count.at));
  const isList = (items: Field[]) => items.length === length && items.every(({ kind }) => kind === items[0]?.kind);
  // A short line, such as "2 7 5", starts with its own length too easily by chance.
  if (length > 2 && isList(after(count.entry))) return { count, length, lines: [after(count.entry)] };
  const question = entries[count.entry + 1]?.question;
  const lines: Field[][] = [];
  for (let at = count.entry + 1; entries[at]?.question === question && isList(after(at)); at++) lines.push(after(at));
  return lines.length > 0 ? { count, length, lines } : undefined;
}
