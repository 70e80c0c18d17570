import { memoized } from '../../support/memo.js';
import { hasNoWord, looksDrawn } from '../../text/lines.js';
import { wordsOf } from '../../text/words.js';
import { ABSENT, type Fact, known, UNREADABLE } from '../fact.js';
import { isRoutine } from '../messages/learn.js';
import type { Rendering } from '../rendering.js';
import type { AnyScreen as Screen } from '../turn.js';
import type { BoardFacts, Grid } from './facts.js';
import { linesOutside, type Sighted, type Sighting } from './learn.js';

const FEWEST_DRAWN_LINES = 3;
const HEADER_DISTANCE = 3;

const bare = memoized((line) => wordsOf(line.replace(/\b(row|col(umn)?)|\d\. \p{L}{2}/giu, ' ')).join(' '));
const spelt = (gap: string) => memoized((label) => new RegExp(`(^| )${[...wordsOf(label).join('')].join(gap)}`));
// A row's label may have the cells between its letters.
const [asLabel, asHeader] = [spelt(' ?(\\S+ )?'), spelt(' ?')];

export const linesOf = ({ lines }: Screen, board?: Sighting): string[] =>
  board ? lines.slice(board.from, board.to + 1) : [];

/** `text` is the turn's lines beside the board. */
export const readBoard = (
  screen: Screen,
  seen: Sighting | undefined,
  text: string[],
  rendering: Rendering,
): BoardFacts => ({
  cells: boardFact(screen, seen, text, rendering),
  lines: linesOf(screen, seen),
  ...labelsOf(screen, seen, rendering.grid),
});

function boardFact(screen: Screen, seen: Sighting | undefined, text: string[], rendering: Rendering): Fact<string[]> {
  const [{ golden, input }, { board: style, routine }] = [screen, rendering];
  if (!style) return ABSENT;
  if (!seen) {
    const isUnexplained = (line: string) =>
      hasNoWord(line) || style.stencils.length === 0 || !isRoutine(line, input, routine);
    const drawn = golden?.marks.marked.value ? [] : text.filter((line) => looksDrawn(line) && isUnexplained(line));
    return drawn.length >= Math.min(FEWEST_DRAWN_LINES, style.rows.length) ? UNREADABLE : ABSENT;
  }
  if (seen.unknown.some((symbol) => !style.lasting.includes(symbol))) return UNREADABLE;
  // A program may draw an empty cell as a letter that can also be played.
  const isPlayed = (symbol: string, at: number) =>
    symbol === golden?.board.cells.value?.[at] && !style.free.includes(symbol);
  return known(seen.shown.map((symbol, at) => (isPlayed(symbol, at) ? symbol : (seen.cells[at] ?? ''))));
}

function labelsOf({ lines }: Screen, board: Sighting | undefined, grid?: Grid) {
  const [{ from = 0, to = -1 } = {}, { labels = [], header = '', rows = [] } = {}] = [board, grid];
  // A label stands in its row's line, or in a line of its own, as in a key.
  const isLabelled = (label: string, row: number) =>
    asLabel(label).test(bare(lines[from + (row * (to - from)) / (rows.length - 1 || 1)] ?? '')) ||
    lines.some((line) => bare(line).replaceAll(' ', '') === label.toLowerCase());
  const near = [
    ...lines.slice(Math.max(0, from - HEADER_DISTANCE), from),
    ...lines.slice(to + 1, to + HEADER_DISTANCE),
  ];

  return { hasLabels: labels.every(isLabelled), hasHeader: near.some((line) => asHeader(header).test(bare(line))) };
}

/** A turn without its boards, and without the labels and frames that touch them. */
export function besideBoards<Seen extends Screen>(screen: Sighted<Seen>): Seen {
  const { lines, boards } = screen;
  const framed = boards.map(({ from, to }) => {
    while (hasNoWord(lines[from - 1] ?? 'top')) from--;
    while (hasNoWord(lines[to + 1] ?? 'end')) to++;
    return { from, to };
  });
  return { ...screen, lines: linesOutside(lines, ...framed) };
}
