// What the goldens show when they are seen together. It is gathered once, so that no line has to search all turns.
import type { Scenario } from '../../../assignment/assignment.js';
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { isPicture } from '../../../text/lines.js';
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
  /** The lines that do not change with the start: in all openings, and in all those that go on to ask. */
  inEveryOpening: Set<string>;
  inEveryAskingOpening: Set<string>;
  /** The lines with which this turn ends, as all turns do that have its last line. */
  menuOf(screen: Screen): string[];
  /** The line above this turn's last, if all turns that end so have it there. */
  lineAbovePrompt(screen: Screen): string | undefined;
  /** The symbols of the drawings that have several rows. */
  ink: Set<string>;
}

export const hasEnded = ({ next, step }: Screen): boolean => next === 'ends' && !step?.file;

export function overviewOf(screens: Screen[]): Overview {
  const openings = uniqueBy(screens, ({ scenario }) => scenario);
  const endings = screens.filter(hasEnded);
  const beforeTheEnd = new Set(screens.flatMap((screen) => (hasEnded(screen) ? [] : screen.lines)));
  const asking = groupBy(
    screens.filter(({ next }) => next === 'asks'),
    ({ lines }) => lines.at(-1),
  );
  const menus = new Map([...asking].map(([last, own]) => [last, commonEndOf(own)]));
  const abovePrompts = new Map([...asking].map(([last, own]) => [last, commonLineAbove(own)]));
  const rows = screens.flatMap(({ lines, step }) =>
    lines.filter((line, at) => step && isPicture(line) && isPicture(lines[at + 1] ?? 'no row')),
  );
  return {
    menuOf: ({ lines, next }) => (next === 'asks' && menus.get(lines.at(-1))) || [],
    lineAbovePrompt: ({ lines, next }) => (next === 'asks' ? abovePrompts.get(lines.at(-1)) : undefined),
    ink: new Set(rows.join('')),
    openings: new Map(openings.map(({ scenario, lines }) => [scenario, lines])),
    linesBySignature: groupBy(new Set(screens.flatMap(({ lines }) => lines)), (line) => signature(line)),
    endings: endings.length,
    lastInputs: new Set(endings.map(({ input }) => input)),
    closingLines: new Set(linesInAll(endings).filter((line) => !beforeTheEnd.has(line))),
    inEveryOpening: fixedLinesOf(openings),
    inEveryAskingOpening: fixedLinesOf(openings.filter(({ next }) => next === 'asks')),
  };
}

function linesInAll(screens: Screen[]): string[] {
  const turns = screens.map(({ lines }) => new Set(lines));
  return [...(turns[0] ?? [])].filter((line) => turns.every((turn) => turn.has(line)));
}

function commonLineAbove(screens: Screen[]): string | undefined {
  const [line, ...others] = new Set(screens.map(({ lines }) => lines.at(-2)));
  return others.length === 0 ? line : undefined;
}

const FEWEST_SHOWINGS_OF_A_MENU = 3;

/** A menu has several lines, and what comes before it differs from turn to turn. */
function commonEndOf(screens: Screen[]): string[] {
  const [{ lines: first = [] } = {}] = screens;
  const differsAt = first.findLastIndex((line, at) =>
    screens.some(({ lines }) => lines.at(at - first.length) !== line),
  );
  const common = first.slice(differsAt + 1);
  const followsOthers = screens.some(({ lines }) => lines.length > common.length);
  const isMenu = screens.length >= FEWEST_SHOWINGS_OF_A_MENU && common.length > 2 && followsOthers;
  return isMenu && !common.some(isPicture) ? common : [];
}

/**
 * A sample's `banner` has the reference's lines that the sample lacks, and its own lines in their place. Its own count as
 * fixed too, unless the samples differ in them, or a line like them changes with the start.
 */
function fixedLinesOf(openings: Screen[]): Set<string> {
  const isListed = (line: string, { scenario }: Screen) => scenario.banner?.some((one) => one.trim() === line.trim());
  const isIn = (line: string, screen: Screen) => screen.lines.includes(line) || isListed(line, screen);
  const all = [...new Set(openings.flatMap(({ lines }) => lines))];
  const fixed = new Set(all.filter((line) => openings.every((screen) => isIn(line, screen))));
  const samples = openings.filter((screen) => screen.lines.some((line) => isListed(line, screen)));
  const listed = all.filter((line) => samples.length > 0 && samples.every((screen) => isListed(line, screen)));
  if (listed.length === 0) return fixed;
  const changing = new Set(
    openings
      .flatMap((screen) => screen.lines.filter((line) => !fixed.has(line) && !isListed(line, screen)))
      .map((line) => signature(line)),
  );
  return new Set([...fixed, ...listed.filter((line) => !changing.has(signature(line)))]);
}
