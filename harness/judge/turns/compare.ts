import { checksOf } from '../../assignment/assignment.js';
import type { Check } from '../../assignment/schema.js';
import { countDistinct, groupBy, shareOf } from '../../support/lists.js';
import { change, shows } from '../board/compare.js';
import type { Fact } from '../fact.js';
import { flow } from '../flow/compare.js';
import { marks } from '../marks/compare.js';
import { names, refuses, says } from '../messages/compare.js';
import type { Context, Outcome } from '../outcome.js';
import { lookup, table } from '../table/compare.js';
import { text } from '../text/compare/compare.js';
import type { TurnPair } from './pairs.js';
import { toTheLetter } from './strict.js';

/** One check at one turn. */
export interface Try extends Outcome {
  check: Check;
  pair: TurnPair;
  /** How it fails under --strict, if it does. */
  letter?: Outcome;
}

/** What all the turns together show of a program. */
export interface Conduct {
  /** Its output does not follow what is typed. */
  ignoresInput: boolean;
  asksTwice: boolean;
  board: Fact<unknown>['is'];
}

export function compare(context: Context, strict: boolean): { tries: Try[]; conduct: Conduct } {
  const checks = checksOf(context.assignment);
  const tries = context.pairs.flatMap((pair) =>
    checks
      .filter(({ id, at }) => pair.actual.step?.checks.includes(id) || (at === 'opening' && pair.actual.index === 0))
      .flatMap((check) => {
        const outcome = tryCheck(check, pair, context);
        return outcome
          ? [{ check, pair, letter: strict ? toTheLetter(check, pair, context) : undefined, ...outcome }]
          : [];
      }),
  );
  const steps = context.pairs.filter(({ actual }) => actual.step);
  const boards = context.pairs.map(({ actual }) =>
    actual.cause && actual.board.cells.is === 'unreadable' ? 'absent' : actual.board.cells.is,
  );
  const conduct: Conduct = {
    ignoresInput: isMute(steps) || printsTheSame(steps) || drawsAtRandom(steps),
    asksTwice: steps.some(({ actual }) => actual.index > 0 && actual.next === 'asks'),
    board: (['value', 'unreadable'] as const).find((is) => boards.includes(is)) ?? 'absent',
  };
  return { tries, conduct };
}

/** Nothing means that the try was not reached: the program did not stand where the golden stood. */
function tryCheck(check: Check, pair: TurnPair, context: Context): Outcome | undefined {
  // A move needs only its own cells to be in place, which it tests itself.
  if (check.kind === 'change') return change(check, pair, context);
  if (check.kind === 'text') return text(check, pair, context);
  if (!pair.inStep && context.assignment.stages.some(({ checks }) => checks.some(({ kind }) => kind === 'change')))
    return undefined;
  if (check.kind === 'flow') return flow(check, pair);
  if (check.kind === 'shows') return shows(check.want, pair, context);
  if (check.kind === 'refuses') return refuses(pair, context);
  if (check.kind === 'says') return says(check, pair, context);
  const { readers } = context.assignment;
  const reader = readers[check.reader];
  if (reader?.kind === 'message') return names(check.reader, pair, context);
  if (reader?.kind === 'marks') return marks(pair, context);
  if (reader?.kind === 'table') return table(check.reader, reader.keys, pair);
  if (reader?.kind !== 'lookup') return shows('grid', pair, context);
  const source = readers[reader.table];
  return lookup(reader.table, source?.kind === 'table' ? source.keys : [], pair);
}

/** It gets to no typed line, or shows nothing where the goldens read nothing and show their answer. */
function isMute(steps: TurnPair[]): boolean {
  if (steps.some(({ actual }) => actual.index > 0)) return false;
  const asks = steps.some(({ golden }) => golden.next === 'asks');
  return asks || steps.every(({ actual, golden }) => actual.lines.length === 0 && golden.lines.length > 0);
}

/** Where the goldens differ, the program does not: at the same turn of each scenario, or at all turns. */
function printsTheSame(all: TurnPair[]): boolean {
  const steps = all.filter(({ golden, actual }) => !golden.isPastEnd && golden.lines.length + actual.lines.length > 0);
  const byTurn = [...groupBy(steps, ({ golden }) => golden.index).values()];
  return [byTurn, [steps]].some((groups) =>
    ([0, 1] as const).some((digest) => {
      const varies = (side: 'golden' | 'actual', which: number) => (group: TurnPair[]) =>
        countDistinct(group.map((one) => `${one[side].next} ${one[side].digests[which]}`)) > 1;
      return (
        groups.some(varies('golden', digest)) &&
        groups.every((group) => !varies('actual', 0)(group) || !varies('actual', digest)(group))
      );
    }),
  );
}

/** At most moves, more cells change beside the move than in it. */
function drawsAtRandom(steps: TurnPair[]): boolean {
  const moves = steps.flatMap(({ golden, actual, goldenBefore, before }) => {
    const [after = goldenBefore, shown] = [golden.board.cells.value, actual.board.cells.value];
    const moved = after.filter((cell, at) => cell !== goldenBefore[at]).length;
    const beside = shown?.filter((cell, at) => cell !== before[at] && after[at] === goldenBefore[at]).length ?? 0;
    return shown && moved > 0 && goldenBefore.length > 0 ? [beside > Math.max(moved, after.length / 4)] : [];
  });
  return shareOf(moves, Boolean) > 0.5;
}
