// Where a turn shows a board, once the stencils are known.
import { firstRule, type RuleList } from '../rule.js';
import type { AnyScreen } from '../turn.js';
import { drawn, endingWith } from './examples.js';
import { type Stencil, unitsUnder } from './stencil.js';
import { type BoardStyle, isSymbolOf, symbolOf } from './style.js';

/** The first and the last of some lines of a turn. */
interface Span {
  from: number;
  to: number;
}

/** One place where a stencil fits. */
export interface Sighting extends Span {
  /** In the goldens' symbols, and as shown where a symbol is unknown. */
  cells: string[];
  shown: string[];
  /** The unknown symbols, once for each cell that has one. */
  unknown: string[];
  isUnderUsualLine: boolean;
}

/** A screen with its boards, the likeliest first. */
export type Sighted<Seen extends AnyScreen = AnyScreen> = Seen & { boards: Sighting[] };

export const FALSE_BOARD_RULES: RuleList<Sighting, 'no board'> = {
  question: 'Do these lines only have the shape of the board?',
  rules: [
    {
      name: 'half-the-cells-unknown',
      reason: 'Where half of the cells or more hold unknown symbols, the lines are something else, such as a key.',
      example: { ...endingWith(`${drawn('*.*.*.')}${drawn('uvwpqr')}`), verdict: 'passed' },
      decide: ({ unknown, shown }) => (unknown.length * 2 >= shown.length ? 'no board' : undefined),
    },
  ],
};

/** A decision is below 0 if `one` is likelier, as for sorting. */
export const LIKELIER_BOARD_RULES: RuleList<{ one: Sighting; other: Sighting }, number> = {
  question: 'Which of two boards in one turn is the board as it now stands?',
  rules: [
    {
      name: 'board-with-fewer-unknown-symbols',
      reason: 'A copy with further symbols, such as one that points out the last move, is not the board.',
      example: { ...endingWith(`${drawn('*.*.*.')}${drawn('*.!.*.')}`), verdict: 'passed' },
      decide: ({ one, other }) => one.unknown.length - other.unknown.length || undefined,
    },
    {
      name: 'board-under-its-usual-line',
      reason: 'The board stands under the same line as at other turns. A copy under another line is something else.',
      example: { ...endingWith(`${drawn('*.*.*.')}Goal\nA * * *\nB * * *\n`), verdict: 'passed' },
      decide: ({ one, other }) => Number(other.isUnderUsualLine) - Number(one.isUnderUsualLine) || undefined,
    },
    {
      name: 'board-shown-last',
      reason: 'Of two boards that are otherwise alike, the later one is the newer.',
      example: { ...endingWith(`${drawn('*...*.')}${drawn('*.*.*.')}`), verdict: 'passed' },
      decide: ({ one, other }) => other.to - one.to || undefined,
    },
  ],
};

export const sighted = <Seen extends AnyScreen>(screens: Seen[], style: BoardStyle | undefined): Sighted<Seen>[] =>
  screens.map((screen) => ({ boards: style ? boardsIn(screen.lines, style) : [], ...screen }));

/** The likeliest first, and none that shares a line with a likelier one. */
export function boardsIn(lines: string[], style: BoardStyle, stencils = style.stencils): Sighting[] {
  const boards = stencils
    .flatMap((stencil) => sightingsOf(stencil, lines, style))
    .sort((one, other) => firstRule(LIKELIER_BOARD_RULES, { one, other })?.decision ?? 0);
  return boards.filter((board, at) => !boards.slice(0, at).some((likelier) => overlap(likelier, board)));
}

const overlap = (one: Span, other: Span) => one.from <= other.to && other.from <= one.to;

function sightingsOf(stencil: Stencil, lines: string[], style: BoardStyle): Sighting[] {
  const isAnswer = (symbol: string) => isSymbolOf(style, symbol) && !style.free.includes(symbol);
  const height = stencil.rows.at(-1)?.offset ?? 0;
  const found: Sighting[] = [];
  for (let from = 0; from + height < lines.length; from++) {
    const shown = unitsUnder(stencil, lines, from)?.map((unit, cell) => symbolOf(unit, cell, style));
    if (!shown) continue;
    const sighting = {
      cells: shown.map((symbol) => stencil.meanings.get(symbol) ?? symbol),
      shown,
      unknown: shown.filter((symbol) => !stencil.meanings.has(symbol) && !isAnswer(symbol)),
      from,
      to: from + height,
      isUnderUsualLine: lines[from - 1] === stencil.above,
    };
    if (!firstRule(FALSE_BOARD_RULES, sighting)) found.push(sighting);
  }
  return found;
}

export const linesOutside = (lines: string[], ...boards: (Span | undefined)[]): string[] =>
  lines.filter((_, at) => !boards.some((board) => board && at >= board.from && at <= board.to));
