// Deals the parts of one turn out to its text checks, so that a fault is charged in one place.

import { type Assignment, checksOf } from '../../../assignment/assignment.js';
import { ownerOf } from '../../../assignment/lines.js';
import type { Check } from '../../../assignment/schema.js';
import { ownerAmong, ownerOfLine, ownersAt } from '../../turns/owners.js';
import type { TurnPair } from '../../turns/pairs.js';
import type { GoldenLine } from '../facts.js';
import type { LineReading, TextReading } from '../reading.js';

/** What one check answers for in a turn. */
export interface Share {
  readings: LineReading[];
  extraLines: TextReading['extraLines'];
  hasBoard: boolean;
  /** What concerns the turn as a whole, such as what the program does next, goes to one check of those that have lines in it. */
  hasTheWhole: boolean;
  /** The check owns no line of the turn, and all the required ones are another's. */
  isBystander: boolean;
}

export function shareOf(check: Check, pair: TurnPair, assignment: Assignment): Share {
  const { golden, actual } = pair;
  const { readings = [], extraLines = [] } = actual.text ?? {};
  const owners = ownersAt(pair, assignment);
  if (owners.length === 0) return { readings, extraLines, hasBoard: true, hasTheWhole: true, isBystander: false };

  // The checks that the step names have no owner's name, and share all that is left.
  const self = owners.includes(check) ? check : undefined;
  const ownerFor = (line: GoldenLine) => ownerOfLine(line, owners);
  const boardOwner = ownerAmong(owners, golden.board.lines);
  const required = readings.filter(({ goldenLine }) => goldenLine.need === 'required');
  const isNamed = checksOf(assignment).some(
    ({ id, kind }) => kind === 'text' && actual.step?.checks.includes(id) && !owners.some((one) => one.id === id),
  );
  const holders = [
    ...(golden.board.lines.length > 0 ? [boardOwner] : []),
    ...required.map(({ goldenLine }) => ownerFor(goldenLine)),
  ];
  // A line that is missing or another case's shows best where the turn went another way.
  const astray =
    required.find(({ wording }) => wording.value === 'other') ?? required.find(({ wording }) => !wording.value);
  const candidates = [...(astray ? [ownerFor(astray.goldenLine)] : []), ...holders, ...owners];
  const main = candidates[candidates.findIndex((one) => one || isNamed)];

  // Where no line has a checker's pattern, its answer is among the lines that are left over.
  const unmatched = owners.find((one) => one.kind === 'checker' && !ownerOf([one], actual.lines));
  function extraOwner({ line, besides }: TextReading['extraLines'][0]): Check | undefined {
    const owner = ownerOf(owners, [line]);
    if (besides && owner?.kind !== 'checker') return ownerFor(besides);
    return owner ?? unmatched ?? main;
  }
  return {
    readings: readings.filter(({ goldenLine }) => ownerFor(goldenLine) === self),
    extraLines: extraLines.filter((extra) => extraOwner(extra) === self),
    hasBoard: boardOwner === self,
    hasTheWhole: main === self,
    isBystander: !self && !holders.includes(self) && main !== self,
  };
}

/** The golden's lines, as its screen has them, that are this check's. */
export function goldenLinesOwnedBy(check: Check, pair: TurnPair, assignment: Assignment): string[] {
  const { lines, board, text } = pair.golden;
  const owners = ownersAt(pair, assignment);
  const self = owners.includes(check) ? check : undefined;
  // The rows of a board or a drawing have one owner.
  const blocks = [board.lines, ...text.map(({ drawing = [] }) => drawing)];
  return lines.filter((line) => ownerAmong(owners, blocks.find((rows) => rows.includes(line)) ?? [line]) === self);
}
