import { countDistinct, uniqueBy } from '../../support/lists.js';
import { AS_GOLDEN, answering, BOARD } from '../marks/examples.js';
import { firstRule, type RuleList } from '../rule.js';
import type { PlayedScreen, Screen } from '../turn.js';
import type { Grid } from './facts.js';
import { stencilsIn } from './find-stencils.js';
import { bestStencil, fitToGoldens, fitToProgram } from './fit.js';
import { boardsIn } from './sightings.js';
import type { Stencil } from './stencil.js';
import type { BoardStyle } from './style.js';
import { goldenInterpreter, learnFurtherSymbols, programInterpreter } from './symbols.js';

export { linesOutside, type Sighted, type Sighting, sighted } from './sightings.js';
export type { BoardStyle } from './style.js';

/** About so many turns are enough to try a stencil on. */
const SAMPLE_SIZE = 40;
/** So many turns of a kind are searched for stencils. */
const MOST_SEARCHED = 3;
/** A program may draw its board in a few ways, such as one at the opening and another in play. */
const MOST_STENCILS = 3;

export const MISLEADING_TURN_RULES: RuleList<PlayedScreen, 'misleads'> = {
  question: 'The golden shows its board at this turn. Could the turn mislead the search for the program’s board?',
  rules: [
    {
      name: 'turn-with-marks-teaches-no-board',
      reason: 'Marks can look just like a board, so a board is not learned from a turn that has marks.',
      example: { ...answering(AS_GOLDEN, (wrong) => BOARD + AS_GOLDEN(wrong)), verdict: 'passed' },
      decide: ({ golden }) => (golden.marks.marked.is === 'absent' ? undefined : 'misleads'),
    },
  ],
};

/** The goldens draw their board in one way, in the assignment's symbols. */
export function learnGoldenBoard(grid: Grid, screens: Screen[]): BoardStyle {
  const style = styleWithoutStencils(grid, []);
  const sample = sampleOf(uniqueBy(screens, ({ lines }) => lines.join()));
  const meanings = new Map([...style.symbols].map((symbol) => [symbol, symbol]));
  const withAllSymbols = (stencil: Stencil) => ({ ...stencil, meanings });
  const offers = sample
    .slice(0, MOST_SEARCHED)
    .map(({ lines }) => stencilsIn(lines, style.rows, goldenInterpreter(style)));
  const best = bestStencil(offers, (stencil) => fitToGoldens(withAllSymbols(stencil), sample, style), sample.length);
  return { ...style, stencils: best ? [withAllSymbols(best)] : [] };
}

/** Each board that the program shows right offers stencils. The best is kept, and then the best for the turns left. */
export function learnProgramBoard(grid: Grid, screens: PlayedScreen[]): BoardStyle {
  const style = styleWithoutStencils(grid, screens[0]?.golden.board.cells.value ?? []);
  const withBoard = screens.filter(
    (screen) => screen.golden.board.cells.value && !firstRule(MISLEADING_TURN_RULES, screen),
  );
  let unread = sampleOf(uniqueBy(withBoard, (screen) => expectedAt(screen).join()));
  while (unread.length > 0 && style.stencils.length < MOST_STENCILS) {
    const stencil = bestProgramStencil(unread, style);
    if (!stencil) break;
    style.stencils.push(stencil);
    unread = unread.filter(({ lines }) => boardsIn(lines, style).length === 0);
  }
  learnFurtherSymbols(screens, style);
  return style;
}

const expectedAt = ({ golden }: PlayedScreen) => golden.board.cells.value ?? [];

/** Boards with many different symbols teach the most, and the first boards are the likeliest to be right. */
function bestProgramStencil(screens: PlayedScreen[], style: BoardStyle): Stencil | undefined {
  const mostVaried = screens.toSorted((a, b) => countDistinct(expectedAt(b)) - countDistinct(expectedAt(a)));
  const searched = new Set([...mostVaried.slice(0, MOST_SEARCHED), ...screens.slice(0, MOST_SEARCHED)]);
  const offers = [...searched].map((screen) =>
    stencilsIn(screen.lines, style.rows, programInterpreter(style, expectedAt(screen))),
  );
  return bestStencil(offers, (stencil) => fitToProgram(stencil, screens, style), screens.length);
}

/** A letter or a digit is free only if the `opening` board has it, since the player cannot have put it there. */
function styleWithoutStencils(grid: Grid, opening: string[]): BoardStyle {
  const symbols = grid.symbols.toLowerCase();
  const free = [...symbols].filter((symbol) => opening.includes(symbol) || /[^\p{L}\p{N}]/u.test(symbol));
  return { ...grid, symbols, free: free.join(''), stencils: [], lasting: [] };
}

/** The first few, and others evenly spread. */
function sampleOf<Seen>(screens: Seen[]): Seen[] {
  const stride = Math.ceil(screens.length / SAMPLE_SIZE);
  return screens.filter((_, at) => at <= MOST_SEARCHED || at % stride === 0);
}
