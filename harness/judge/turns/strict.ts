import { checksOf } from '../../assignment/assignment.js';
import { ownerOf, patternsOf } from '../../assignment/lines.js';
import type { Check } from '../../assignment/schema.js';
import { matchesWithWildcards } from '../../text/wildcards.js';
import { withoutCheckersLines } from '../checker/beside.js';
import { type Context, failed, type Outcome } from '../outcome.js';
import type { TurnFacts } from '../turn.js';
import { hasWholeTurns, ownersAt } from './owners.js';
import type { TurnPair } from './pairs.js';

/** Under --strict, a check's own lines must match to the letter. Each line has one owner, so a slip is charged once. */
export function toTheLetter(check: Check, pair: TurnPair, { assignment }: Context): Outcome | undefined {
  if (check.kind === 'checker') return undefined;
  const reader = check.kind === 'same' ? assignment.readers[check.reader] : undefined;
  const self = patternsOf(check).length > 0 ? check : undefined;
  // A checker's answer may have any number of lines.
  const owners = ownersAt(pair, assignment);
  const unchecked = (lines: string[]) => withoutCheckersLines(lines, owners);
  const goldenLines = unchecked(pair.golden.lines);
  const isOwnLine = (at: number) => ownerOf(checksOf(assignment), goldenLines.slice(at, at + 1)) === self;
  const own = ({ index, lines, bulk, board, marks, messages, tables }: TurnFacts): string[] => {
    if (check.kind === 'change' || (check.kind === 'shows' && check.want === 'grid')) return board.lines;
    const isBanner = index === 0 && (pair.golden.next === 'asks' || !pair.golden.step);
    if (isBanner) return check.kind === 'flow' && check.want === 'prompts' ? lines.slice(-1) : [];
    // Beside an answer of any length and any form, a line is found only by its pattern.
    if (self && owners.some(hasWholeTurns)) return lines.filter((line) => ownerOf([self], [line]));
    if (check.kind === 'text') return bulk ? unchecked(bulk) : unchecked(lines).filter((_, at) => isOwnLine(at));
    if (check.kind === 'refuses') return bulk ?? lines;
    if (check.kind === 'flow') return check.want === 'redraws' ? messages.lines : [];
    if (reader?.kind === 'marks') return marks.lines;
    if (reader?.kind === 'lookup') return tables[reader.table]?.lines ?? [];
    return check.kind === 'same' && reader?.kind === 'table' ? (tables[check.reader]?.tableLines ?? []) : messages.said;
  };
  const expected = own(pair.golden).map((line) => line.trimEnd());
  const actual = own(pair.actual).map((line) => line.trimEnd());
  const at = [...expected, ''].findIndex((line, index) => !matchesWithWildcards(line, actual[index] ?? ''));
  const seen = { expected: expected.slice(at, at + 3), actual: actual.slice(at, at + 3) };
  return at < 0
    ? undefined
    : failed('not-to-the-letter', 'With --strict the lines must match to the letter, and these differ.', seen);
}
