// What the symbols that a program draws in its cells mean.
import { countDistinct, groupBy, sameItems } from '../../support/lists.js';
import { firstRule, type RuleList } from '../rule.js';
import type { PlayedScreen } from '../turn.js';
import { CROSSES, drawn, drawnAs, game, LAMPS } from './examples.js';
import type { Interpret } from './find-stencils.js';
import { sighted } from './sightings.js';
import type { Meanings } from './stencil.js';
import { type BoardStyle, isSymbolOf, symbolOf } from './style.js';

const FEWEST_CELLS_OF_A_HIGHLIGHT = 3;

/** A program has `symbol` where the golden has `meant`. `known` is what the board's other cells have shown. */
interface NewSymbol {
  symbol: string;
  meant: string;
  known: Meanings;
  free: string;
}

export const NEW_SYMBOL_RULES: RuleList<NewSymbol, boolean> = {
  question: 'May a program draw this symbol where the golden has that one?',
  rules: [
    {
      name: 'one-symbol-for-one-meaning',
      reason: 'Cells that are alike in the golden must be alike in the program.',
      example: { ...game(['-.-.-.', '*.-.-.', '*.-.*.', '*.*.*.'].map(drawn)), verdict: 'unsure' },
      decide: ({ meant, known }) => ([...known.values()].includes(meant) ? false : undefined),
    },
    {
      name: 'symbol-as-in-the-golden',
      reason: 'The golden’s own symbol means what it does in the golden.',
      example: { ...drawnAs(drawn), verdict: 'passed' },
      decide: ({ symbol, meant }) => (symbol === meant ? true : undefined),
    },
    {
      name: 'played-letter-is-an-answer',
      reason: 'A letter or a digit that is not on the opening board was put there by the player, so no other will do.',
      example: {
        ...game(
          CROSSES.map((cells) => drawn(cells.replaceAll('x', 'y'))),
          CROSSES,
        ),
        verdict: 'failed',
      },
      decide: ({ meant, free }) => (free.includes(meant) ? undefined : false),
    },
    {
      name: 'symbols-changed-places',
      reason: 'Two of the golden’s symbols may not change places, since a board that is wholly wrong would then pass.',
      example: { ...game(['******', '.*****', '.***.*', '.*.*.*'].map(drawn)), verdict: 'unsure' },
      decide: ({ symbol, meant, known }) => (known.get(meant) === symbol ? false : undefined),
    },
    {
      name: 'symbol-of-its-own',
      reason: 'Any other symbol is a matter of drawing.',
      example: { ...drawnAs((cells) => drawn(cells.replaceAll('*', '@'))), verdict: 'passed' },
      decide: () => true,
    },
  ],
};

/** In the goldens, each of the assignment's symbols means itself, and nothing else is a cell. */
export const goldenInterpreter =
  (style: BoardStyle): Interpret =>
  (unit, _, known) => {
    if (!isSymbolOf(style, unit)) return undefined;
    return known.has(unit) ? known : new Map(known).set(unit, unit);
  };

/** In a program, a unit must be able to mean what the golden's board has in that cell. */
export const programInterpreter =
  (style: BoardStyle, expected: string[]): Interpret =>
  (unit, cell, known) => {
    const meant = expected[cell];
    if (!meant || !unit) return undefined;
    const symbol = symbolOf(unit, cell, style);
    if (known.has(symbol)) return known.get(symbol) === meant ? known : undefined;
    const mayMean = firstRule(NEW_SYMBOL_RULES, { symbol, meant, known, free: style.free })?.decision;
    return mayMean ? new Map(known).set(symbol, meant) : undefined;
  };

/** One cell of one turn, with a symbol that no stencil knows. */
interface Use {
  symbol: string;
  cell: number;
  meant: string;
  /** It was there before this turn too, and the board has changed since. */
  outlastsMove: boolean;
}

export const FURTHER_SYMBOL_RULES: RuleList<{ uses: [Use, ...Use[]]; free: string }, 'highlight' | 'state'> = {
  question: 'What is a symbol that only some of a program’s boards have?',
  rules: [
    {
      name: 'steady-symbol-is-a-highlight',
      reason:
        'A further symbol that stands for one thing in several cells, and never for another, is a highlight. ' +
        'One cell is enough if it is the golden’s own symbol.',
      example: { ...game(['......', '@.....', '*...@.', '*.@.*.'].map(drawn)), verdict: 'passed' },
      decide({ uses, free }) {
        const [{ symbol, meant }] = uses;
        if (!free.includes(meant) || uses.some((use) => use.meant !== meant)) return undefined;
        const cells = countDistinct(uses.map(({ cell }) => cell));
        return symbol === meant || cells >= FEWEST_CELLS_OF_A_HIGHLIGHT ? 'highlight' : undefined;
      },
    },
    {
      name: 'lasting-symbol-is-state',
      reason: 'A further symbol that is still there after the next move is what the cell holds, and can be wrong.',
      example: { ...game([...LAMPS.slice(0, 2), '*..?*.', '*.*?*.'].map(drawn)), verdict: 'failed' },
      decide: ({ uses }) => (uses.some(({ outlastsMove }) => outlastsMove) ? 'state' : undefined),
    },
  ],
};

/** Adds to the `style` what it can tell of the symbols that its stencils do not know. */
export function learnFurtherSymbols(screens: PlayedScreen[], style: BoardStyle): void {
  for (const [symbol, uses] of groupBy(usesOfUnknownSymbols(screens, style), (use) => use.symbol)) {
    const decision = firstRule(FURTHER_SYMBOL_RULES, { uses, free: style.free })?.decision;
    if (decision === 'highlight') for (const { meanings } of style.stencils) meanings.set(symbol, uses[0].meant);
    if (decision === 'state') style.lasting.push(symbol);
  }
}

const usesOfUnknownSymbols = (screens: PlayedScreen[], style: BoardStyle): Use[] =>
  sighted(screens, style).flatMap(({ boards: [board], golden, step }, at, all) => {
    if (!board?.unknown.length) return [];
    const before = step && all[at - 1]?.boards[0];
    return board.shown.flatMap((symbol, cell) => {
      const meant = golden.board.cells.value?.[cell];
      if (!meant || !board.unknown.includes(symbol)) return [];
      const outlastsMove = before?.shown[cell] === symbol && !sameItems(before.cells, board.cells);
      return { symbol, cell, meant, outlastsMove };
    });
  });
