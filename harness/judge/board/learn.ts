import { countDistinct, groupBy, sameItems, shareOf, uniqueBy } from '../../support/lists.js';
import type { PlayedScreen, AnyScreen as Screen } from '../turn.js';
import type { Grid } from './facts.js';
import { type Interpret, type Stencil, stencilsIn, unitsUnder } from './stencil.js';

const MOST_EXAMPLES = 40;
const MOST_MODELS = 3;
const MOST_TRIED = 100;
const MOST_STENCILS = 3;
const OWN_NAME = 'its own name';

/** How one program draws the board. */
export interface BoardStyle extends Grid {
  /** The symbols that are a matter of drawing. The others, such as a letter that the player put there, are answers. */
  free: string;
  stencils: Stencil[];
  /** Unknown symbols that are still there after the next move. They are the board's state, and no highlight. */
  lasting: string[];
}

/** `cells` are in the goldens' symbols, and as shown where a symbol is unknown. */
export type Sighting = Record<'cells' | 'shown' | 'unknown', string[]> & Record<'from' | 'to', number>;

const symbolOf = (unit: string, cell: number, { names, symbols }: Grid): string =>
  unit === names[cell]?.toLowerCase() && !symbols.includes(unit) ? OWN_NAME : unit;

export type Sighted<Seen extends Screen = Screen> = Seen & { boards: Sighting[] };

export const sighted = <Seen extends Screen>(screens: Seen[], style: BoardStyle | undefined): Sighted<Seen>[] =>
  screens.map((screen) => ({ boards: style ? boardsIn(screen.lines, style) : [], ...screen }));

/** The likeliest board first: the one with the fewest unknown symbols, under the usual line, and else the last. */
function boardsIn(lines: string[], style: BoardStyle, stencils = style.stencils): Sighting[] {
  const isFixed = (symbol: string) =>
    symbol.length === 1 && style.symbols.includes(symbol) && !style.free.includes(symbol);
  const seen: (Sighting & { rank: number })[] = [];
  for (const stencil of stencils) {
    const height = stencil.rows.at(-1)?.offset ?? 0;
    for (let from = 0; from + height < lines.length; from++) {
      const shown = unitsUnder(stencil, lines, from)?.map((unit, cell) => symbolOf(unit, cell, style)) ?? [];
      const unknown = shown.filter((symbol) => !stencil.meanings.has(symbol) && !isFixed(symbol));
      if (unknown.length * 2 >= shown.length) continue;
      const cells = shown.map((symbol) => stencil.meanings.get(symbol) ?? symbol);
      const rank = unknown.length * 2 - Number(lines[from - 1] === stencil.above);
      seen.push({ cells, shown, unknown, from, to: from + height, rank });
    }
  }
  seen.sort((a, b) => a.rank - b.rank || b.to - a.to);
  return seen.filter(({ from, to }, at) => !seen.slice(0, at).some((better) => better.from <= to && from <= better.to));
}

export const linesOutside = (lines: string[], ...boards: (Pick<Sighting, 'from' | 'to'> | undefined)[]): string[] =>
  lines.filter((_, at) => !boards.some((board) => board && at >= board.from && at <= board.to));

export const learnGoldenBoard = (grid: Grid, screens: Screen[]): BoardStyle => learnBoard(grid, screens);
export const learnProgramBoard = (grid: Grid, screens: PlayedScreen[]): BoardStyle => learnBoard(grid, screens);

/** Each board that the program shows right offers stencils, and the one that reads the most turns right is kept. */
function learnBoard(grid: Grid, screens: Screen[]): BoardStyle {
  const [symbols, opening] = [grid.symbols.toLowerCase(), screens[0]?.golden?.board.cells.value];
  const free = [...symbols].filter((symbol) => opening?.includes(symbol) || /[^\p{L}\p{N}]/u.test(symbol)).join('');
  const style: BoardStyle = { ...grid, symbols, free, stencils: [], lasting: [] };
  const all = screens.filter(
    ({ golden }) => !golden || (golden.board.cells.value && golden.marks.marked.is === 'absent'),
  );
  const distinct = uniqueBy(all, ({ golden, lines }) => `${golden?.board.cells.value ?? lines}`);
  const stride = Math.ceil(distinct.length / MOST_EXAMPLES);
  let unread = distinct.filter((_, at) => at <= MOST_MODELS || at % stride === 0);
  while (unread.length > 0 && style.stencils.length < MOST_STENCILS) {
    const stencil = bestStencil(unread, style);
    if (stencil) style.stencils.push(stencil);
    unread = unread.filter(({ golden, lines }) => stencil && golden && boardsIn(lines, style).length === 0);
  }

  for (const [symbol, uses] of groupBy(unknownSymbolsIn(screens, style), (use) => use.symbol)) {
    // A further symbol that stands for one meaning in several cells, and never for another, is a highlight.
    const [meant = '', other] = new Set(uses.map((use) => use.meant));
    const isSteady = !other && (symbol === meant || countDistinct(uses.map(({ cell }) => cell)) > 2);
    if (isSteady && free.includes(meant)) for (const { meanings } of style.stencils) meanings.set(symbol, meant);
    else if (uses.some(({ lasts }) => lasts)) style.lasting.push(symbol);
  }
  return style;
}

const unknownSymbolsIn = (screens: Screen[], style: BoardStyle) =>
  sighted(screens, style).flatMap(({ boards: [board], golden, step }, at, all) => {
    if (!board?.unknown.length) return [];
    const before = step && all[at - 1]?.boards[0];
    return board.shown.flatMap((symbol, cell) => {
      const meant = golden?.board.cells.value?.[cell];
      const lasts = before?.shown[cell] === symbol && !sameItems(before.cells, board.cells);
      return meant && board.unknown.includes(symbol) ? { symbol, cell, meant, lasts } : [];
    });
  });

function bestStencil(examples: Screen[], style: BoardStyle): Stencil | undefined {
  const expectedAt = ({ golden }: Screen) => golden?.board.cells.value ?? [];
  const rate = (stencil: Stencil) => {
    const read = examples.map(({ lines }) => boardsIn(lines, style, [stencil])[0]?.cells);
    const right = examples.filter((example, at) => read[at] && sameItems(read[at], expectedAt(example)));
    // One board can be fitted by chance. The opening is the exception, since a program may show no other.
    if (examples[0]?.golden && right.length < 2 && right.every(({ step }) => step)) return 0;
    // Where few boards are known to be right, as in the goldens, the true stencil is the one whose cells change most.
    return right.length + countDistinct(read.filter(Boolean).map(String)) + shareOf(read, Boolean);
  };
  const fullest = examples.toSorted((a, b) => countDistinct(expectedAt(b)) - countDistinct(expectedAt(a)));
  let best: { stencil?: Stencil; rating: number } = { rating: 0 };
  for (const { lines, golden } of new Set([...fullest.slice(0, MOST_MODELS), ...examples.slice(0, MOST_MODELS)])) {
    let tried = 0;
    for (const found of stencilsIn(lines, style.rows, interpreter(style, golden?.board.cells.value))) {
      if (++tried > MOST_TRIED) break;
      const stencil = golden ? found : { ...found, meanings: new Map([...style.symbols].map((one) => [one, one])) };
      const rating = rate(stencil);
      if (rating > examples.length * 2 && examples.length > 1) return stencil;
      if (rating > best.rating) best = { stencil, rating };
    }
    if (best.rating > Math.max(4, examples.length / 2)) break;
  }
  return best.stencil;
}

/** One symbol for one meaning. Only a free symbol may be drawn as another, and two may not change places. */
function interpreter(style: BoardStyle, expected: string[] | undefined): Interpret {
  return (unit, cell, known) => {
    const symbol = symbolOf(unit, cell, style);
    const meant = expected?.[cell] ?? (unit.length === 1 && style.symbols.includes(unit) ? unit : undefined);
    if (known.has(symbol) || !meant || !unit) return meant && known.get(symbol) === meant ? known : undefined;
    const mayMean = symbol === meant || (style.free.includes(meant) && known.get(meant) !== symbol);
    return mayMean && ![...known.values()].includes(meant) ? new Map(known).set(symbol, meant) : undefined;
  };
}
