// Many stencils fit one turn. The true one is told by how it reads the other turns.
import { countDistinct, sameItems, shareOf } from '../../support/lists.js';
import { firstRule, type RuleList } from '../rule.js';
import type { PlayedScreen, Screen } from '../turn.js';
import { drawn, drawnAs, endingWith, game, LAMPS, runOf } from './examples.js';
import { boardsIn } from './sightings.js';
import type { Stencil } from './stencil.js';
import type { BoardStyle } from './style.js';

const MOST_TRIED_OF_A_TURN = 100;
const LEAST_CONVINCING_SUPPORT = 4;

export interface Fit {
  /** One for each different board that the stencil reads, and one more for each that is the golden's. */
  support: number;
  /** The share of the turns in which it reads a board. */
  readShare: number;
  /** No stencil could fit better. */
  isPerfect?: boolean;
}

const NO_FIT: Fit = { support: 0, readShare: 0 };

/** The cells that one stencil reads in each turn, if it reads any. */
type Boards = (string[] | undefined)[];

const fitOf = (boards: Boards, rightCount: number): Fit => ({
  support: countDistinct(boards.filter(Boolean).map(String)) + rightCount,
  readShare: shareOf(boards, Boolean),
});

export const GOLDEN_FIT_RULES: RuleList<Boards, Fit> = {
  question: 'Which grid in the goldens is the board?',
  rules: [
    {
      name: 'golden-grid-that-changes-most',
      reason: 'The board is the grid whose cells change most from turn to turn. One that stays the same is a picture.',
      example: {
        ...drawnAs(drawn),
        goldens: [runOf(LAMPS.map((cells) => `${drawn(cells)}Goal\n* * *\n* * *\n`))],
        verdict: 'passed',
      },
      decide: (boards) => fitOf(boards, 0),
    },
  ],
};

/** `right` has the turns in which the stencil reads what the golden has. */
export const PROGRAM_FIT_RULES: RuleList<{ boards: Boards; right: PlayedScreen[] }, Fit> = {
  question: 'Which grid in a program’s output is the board?',
  rules: [
    {
      name: 'one-board-fits-by-chance',
      reason:
        'A grid that matches the golden at only one turn may do so by chance. ' +
        'The opening is the exception, since a program may show no other board.',
      example: { ...game(['', '', drawn('*...*.'), '']), verdict: 'unsure' },
      decide: ({ right }) => (right.length < 2 && right.every(({ step }) => step) ? NO_FIT : undefined),
    },
    {
      name: 'grid-right-at-every-turn',
      reason: 'A grid that matches all of the golden’s different boards is the board, and the search ends.',
      example: { ...drawnAs((cells) => `[${cells.slice(0, 3)}] [${cells.slice(3)}]\n`), verdict: 'passed' },
      decide({ boards, right }) {
        if (boards.length < 2 || right.length < boards.length) return undefined;
        return { isPerfect: true, ...fitOf(boards, right.length) };
      },
    },
    {
      name: 'grid-most-often-right',
      reason: 'Otherwise the board is the grid that most often matches the golden or shows something new.',
      example: { ...endingWith(drawn('**..*.')), verdict: 'failed' },
      decide: ({ boards, right }) => fitOf(boards, right.length),
    },
  ],
};

const boardsUnder = (stencil: Stencil, screens: Screen[], style: BoardStyle): Boards =>
  screens.map(({ lines }) => boardsIn(lines, style, [stencil])[0]?.cells);

export const fitToGoldens = (stencil: Stencil, screens: Screen[], style: BoardStyle): Fit =>
  firstRule(GOLDEN_FIT_RULES, boardsUnder(stencil, screens, style))?.decision ?? NO_FIT;

export function fitToProgram(stencil: Stencil, screens: PlayedScreen[], style: BoardStyle): Fit {
  const boards = boardsUnder(stencil, screens, style);
  const right = screens.filter(({ golden }, at) => boards[at] && sameItems(boards[at], golden.board.cells.value ?? []));
  return firstRule(PROGRAM_FIT_RULES, { boards, right })?.decision ?? NO_FIT;
}

const isBetter = (one: Fit, other: Fit) =>
  one.support === other.support ? one.readShare > other.readShare : one.support > other.support;

/** Searching is slow, so it stops once a stencil has support from about half of the turns. */
const isConvincing = ({ support, readShare }: Fit, turnCount: number) =>
  support + readShare > Math.max(LEAST_CONVINCING_SUPPORT, turnCount / 2);

/** `offers` has the stencils that each of a few turns offers. `measure` tries one on all `turnCount` turns. */
export function bestStencil(
  offers: Iterable<Stencil>[],
  measure: (stencil: Stencil) => Fit,
  turnCount: number,
): Stencil | undefined {
  let best: { stencil?: Stencil; fit: Fit } = { fit: NO_FIT };
  for (const offer of offers) {
    let tried = 0;
    for (const stencil of offer) {
      if (++tried > MOST_TRIED_OF_A_TURN) break;
      const fit = measure(stencil);
      if (fit.isPerfect) return stencil;
      if (isBetter(fit, best.fit)) best = { stencil, fit };
    }
    if (isConvincing(best.fit, turnCount)) break;
  }
  return best.stencil;
}
