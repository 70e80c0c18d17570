// What the goldens show when they are seen together. It is gathered once, so that no line has to search all turns.
import type { Scenario } from '../../../assignment/assignment.js';
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { signature } from '../../../text/words.js';
import type { Screen } from '../../turn.js';

export interface Overview {
  openings: Map<Scenario, string[]>;
  linesBySignature: Map<string, string[]>;
  /** How many turns end a golden, and the inputs on which they do. */
  endings: number;
  lastInputs: Set<string>;
  /** The lines that every such turn has, and no other turn. */
  closingLines: Set<string>;
  /** The lines that all openings have, and those of all the openings that go on to ask. */
  inEveryOpening: Set<string>;
  inEveryAskingOpening: Set<string>;
}

export const hasEnded = ({ next, step }: Screen): boolean => next === 'ends' && !step?.file;

export function overviewOf(screens: Screen[]): Overview {
  const openings = uniqueBy(screens, ({ scenario }) => scenario);
  const endings = screens.filter(hasEnded);
  const beforeTheEnd = new Set(screens.flatMap((screen) => (hasEnded(screen) ? [] : screen.lines)));
  return {
    openings: new Map(openings.map(({ scenario, lines }) => [scenario, lines])),
    linesBySignature: groupBy(new Set(screens.flatMap(({ lines }) => lines)), (line) => signature(line)),
    endings: endings.length,
    lastInputs: new Set(endings.map(({ input }) => input)),
    closingLines: new Set(linesInAll(endings).filter((line) => !beforeTheEnd.has(line))),
    inEveryOpening: new Set(linesInAll(openings)),
    inEveryAskingOpening: new Set(linesInAll(openings.filter(({ next }) => next === 'asks'))),
  };
}

function linesInAll(screens: Screen[]): string[] {
  const turns = screens.map(({ lines }) => new Set(lines));
  return [...(turns[0] ?? [])].filter((line) => turns.every((turn) => turn.has(line)));
}
