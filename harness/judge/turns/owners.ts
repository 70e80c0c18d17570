// Which check owns a golden's line: the one whose `lines` match it, or else a checker that has the whole turn.
import { type Assignment, checksOf } from '../../assignment/assignment.js';
import { ownerOf, patternsOf } from '../../assignment/lines.js';
import type { Check } from '../../assignment/schema.js';
import type { GoldenLine } from '../text/facts.js';
import type { GoldenTurn } from '../turn.js';

export const hasWholeTurns = (check: Check): boolean => check.kind === 'checker' && !check.lines;

/** Nothing means that the lines are left to the text checks that the step names. */
export const ownerAmong = (owners: Check[], lines: string[]): Check | undefined =>
  ownerOf(owners, lines) ?? owners.find(hasWholeTurns);

export const ownerOfLine = ({ need, drawing, line }: GoldenLine, owners: Check[]): Check | undefined =>
  need === 'prompt' ? undefined : ownerAmong(owners, drawing ?? [line]);

const known = new WeakMap<GoldenTurn, Check[]>();

/** The checks with `lines` that are tried at this turn, and then the checkers without that are. */
export function ownersAt({ golden }: { golden: GoldenTurn }, assignment: Assignment): Check[] {
  const owners = known.get(golden) ?? [...byLines(golden, assignment), ...byName(golden, assignment)];
  known.set(golden, owners);
  return owners;
}

function byLines({ step, board, text, bulk = [] }: GoldenTurn, assignment: Assignment): Check[] {
  const checks = checksOf(assignment).filter((check) => patternsOf(check).length > 0);
  if (!step || checks.length === 0) return [];
  const owners = [
    ownerOf(checks, board.lines),
    ...text.map((line) => ownerOfLine(line, checks)),
    // `text` is only an excerpt of a long answer.
    ...checks.filter((check) => check.kind === 'checker' && ownerOf([check], bulk)),
  ];
  return [...new Set(owners.filter((owner) => owner !== undefined))];
}

const byName = ({ step, index }: GoldenTurn, assignment: Assignment): Check[] =>
  checksOf(assignment).filter(
    (check) => hasWholeTurns(check) && (step?.checks.includes(check.id) || (check.at === 'opening' && index === 0)),
  );
