import type { Check } from '../../assignment/schema.js';
import { matchesWithWildcards } from '../../text/wildcards.js';
import type { TurnFacts } from '../facts.js';
import type { Moment } from './moments.js';
import { type Context, failed, type Outcome } from './outcome.js';

/** Under --strict, a check's own lines must match to the letter. Each line has one owner, so a slip is charged once. */
export function toTheLetter(check: Check, moment: Moment, { assignment }: Context): Outcome | undefined {
  const reader = check.kind === 'same' ? assignment.readers[check.reader] : undefined;
  const own = ({ index, lines, bulk, parts, closings }: TurnFacts): string[] => {
    if (check.kind === 'change' || (check.kind === 'shows' && check.want === 'grid')) return parts.board;
    const isBanner = index === 0 && (moment.golden.next === 'asks' || !moment.golden.step);
    if (isBanner) return check.kind === 'flow' && check.want === 'prompts' ? lines.slice(-1) : [];
    if (check.kind === 'text' || check.kind === 'refuses') return bulk ?? lines;
    if (check.kind === 'flow') return check.want === 'redraws' ? parts.text : [];
    if (reader?.kind === 'marks') return parts.marks;
    if (reader?.kind === 'lookup') return closings[reader.table]?.lines ?? [];
    return check.kind === 'same' && reader?.kind === 'table' ? (closings[check.reader]?.tableLines ?? []) : parts.said;
  };
  const [expected = [], actual = []] = [moment.golden, moment.actual].map((turn) =>
    own(turn).map((line) => line.trimEnd()),
  );
  const at = [...expected, ''].findIndex((line, index) => !matchesWithWildcards(line, actual[index] ?? ''));
  const seen = { expected: expected.slice(at, at + 3), actual: actual.slice(at, at + 3), credit: 0 };
  return at < 0 ? undefined : failed('With --strict the lines must match to the letter, and these differ.', seen);
}
