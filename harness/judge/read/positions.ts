import { groupBy } from '../../text/lists.js';
import { wordsOf } from '../../text/words.js';
import { signature } from './habits.js';
import { type GridSpec, isHeader } from './layouts.js';
import type { TurnReading } from './reading.js';

const MOST_LINES = 60;

/**
 * Every way to read a turn as a list of cells, as in "Wrong: 1 2" or "A1 is wrong". Numbers in one sentence may mean
 * something else, so each kind of line is also read by itself.
 */
export function listsIn({ said, text }: TurnReading, spec: GridSpec): boolean[][] {
  const bare = text.filter((line) => signature(line) === signature('1') && !isHeader(spec, line));
  const lines = [...new Set([...said, ...bare])].slice(0, MOST_LINES);
  const sentences = lines.flatMap((line) => line.split(/(?<=[.!;])\s+(?=\p{L})/u));
  return [lines, ...groupBy(sentences, (line) => signature(line)).values(), ...sentences.map((line) => [line])]
    .map((some) => named(some, spec))
    .filter((cells) => cells.includes(true));
}

function named(lines: string[], { names, rows, labels, header }: GridSpec): boolean[] {
  const words = lines.flatMap(wordsOf).filter((word) => !/^(row|col|column)$/.test(word));
  const spellings = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => {
      const [down, across] = [labels?.[row], header?.[column]].map((label) => label?.toLowerCase());
      return down && across ? [down + across, across + down] : [];
    }),
  );
  const joined = words.reduce<string[]>((all, word) => {
    const pair = `${all.at(-1)}${word}`;
    if (word.length === 1 && spellings.flat().includes(pair)) all.splice(-1, 1, pair);
    else all.push(word);
    return all;
  }, []);
  const byPlace = spellings.map((ways) => ways.some((way) => joined.includes(way)));
  return byPlace.includes(true) ? byPlace : names.map((name) => words.includes(name.toLowerCase()));
}

/** Every block of words in the grid's shape outside the grid itself, with its brackets and letter case. */
export function blocksIn({ lines, grid }: TurnReading, { rows }: GridSpec): string[][] {
  const words = lines
    .filter((_, at) => !grid || at < grid.from || at > grid.to)
    .filter((line) => !/[-=─]{3}/.test(line))
    .slice(0, MOST_LINES)
    .map((line) => line.match(/[^\s|│]+/g) ?? []);
  const cellCount = rows.reduce((total, length) => total + length);
  return words
    .flatMap((first, top) =>
      first.map((_, left) => rows.flatMap((length, row) => words[top + row]?.slice(left, left + length) ?? [])),
    )
    .filter((cells) => cells.length === cellCount);
}
