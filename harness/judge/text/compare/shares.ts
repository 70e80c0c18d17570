// Deals the parts of one turn out to its text checks, so that a fault is charged in one place.
import { type Assignment, checksOf } from '../../../assignment/assignment.js';
import { ownerOf, patternsOf } from '../../../assignment/lines.js';
import type { Check } from '../../../assignment/schema.js';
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
  /** None of the turn's required lines is this check's, and some are another's. */
  isBystander: boolean;
}

const known = new WeakMap<GoldenLine, Check | undefined>();

function ownerOfLine(goldenLine: GoldenLine, checks: Check[]): Check | undefined {
  if (!known.has(goldenLine)) {
    known.set(
      goldenLine,
      goldenLine.need === 'prompt' ? undefined : ownerOf(checks, goldenLine.drawing ?? [goldenLine.line]),
    );
  }
  return known.get(goldenLine);
}

/** The checks with `lines` that are tried at this turn. */
export function ownersAt({ golden }: TurnPair, assignment: Assignment): Check[] {
  const checks = checksOf(assignment).filter((check) => patternsOf(check).length > 0);
  if (!golden.step || checks.length === 0) return [];
  const owners = [ownerOf(checks, golden.board.lines), ...golden.text.map((line) => ownerOfLine(line, checks))];
  return [...new Set(owners.filter((owner) => owner !== undefined))];
}

export function shareOf(check: Check, pair: TurnPair, assignment: Assignment): Share {
  const { golden, actual } = pair;
  const { readings = [], extraLines = [] } = actual.text ?? {};
  const owners = ownersAt(pair, assignment);
  if (owners.length === 0) return { readings, extraLines, hasBoard: true, hasTheWhole: true, isBystander: false };

  // The checks that the step names have no owner's name, and share all that is left.
  const self = patternsOf(check).length > 0 ? check : undefined;
  const ownerFor = (line: GoldenLine) => ownerOfLine(line, owners);
  const boardOwner = ownerOf(owners, golden.board.lines);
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

  const extraOwner = ({ line, besides }: TextReading['extraLines'][0]) =>
    besides ? ownerFor(besides) : (ownerOf(owners, [line]) ?? main);
  return {
    readings: readings.filter(({ goldenLine }) => ownerFor(goldenLine) === self),
    extraLines: extraLines.filter((extra) => extraOwner(extra) === self),
    hasBoard: boardOwner === self,
    hasTheWhole: main === self,
    isBystander: !holders.includes(self) && main !== self,
  };
}
