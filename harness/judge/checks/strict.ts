import type { Check } from '../../assignment/schema.js';
import { matchesWithWildcards } from '../../text/wildcards.js';
import type { Moment } from '../moments.js';
import type { Grid } from '../read/grid.js';
import type { TurnReading } from '../read/reading.js';
import { readTable } from '../read/table.js';
import { type Context, failed, type Outcome, PASSED } from './outcome.js';

/** Under --strict, a check's own lines must match to the letter. Each line has one owner, so a slip is charged once. */
export function toTheLetter(check: Check, moment: Moment, { assignment }: Context): Outcome {
  const reader = check.kind === 'same' ? assignment.readers[check.reader] : undefined;
  const tableSpec = reader?.kind === 'lookup' ? assignment.readers[reader.table] : reader;
  const own = (turn: TurnReading): string[] => {
    const linesOf = (grid?: Grid) => (grid ? turn.lines.slice(grid.from, grid.to + 1) : []);
    if (check.kind === 'change' || (check.kind === 'shows' && check.want === 'grid')) return linesOf(turn.grid);
    if (!moment.step) return check.kind === 'flow' && check.want === 'prompts' ? turn.lines.slice(-1) : [];
    if (check.kind === 'text') return turn.lines;
    if (check.kind === 'flow') return check.want === 'redraws' ? turn.text : [];
    if (check.kind === 'refuses') return turn.lines;
    if (reader?.kind === 'marks') return linesOf(turn.marks);
    if (tableSpec?.kind !== 'table') return turn.said;
    const table = readTable(turn.text, tableSpec)?.lines ?? [];
    return reader?.kind === 'table' ? table : turn.said.filter((line) => !table.includes(line));
  };
  const letters = (turn: TurnReading) => own(turn).map((line) => line.trimEnd());
  const [expected, actual] = [letters(moment.golden), letters(moment.actual)];
  const at = [...expected, ''].findIndex((line, index) => !matchesWithWildcards(line, actual[index] ?? ''));
  if (at < 0) return PASSED;
  const reason = 'With --strict the lines must match to the letter, and these differ.';
  return failed(reason, { expected: expected.slice(at, at + 3), actual: actual.slice(at, at + 3), credit: 0 });
}
