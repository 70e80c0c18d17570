import { checksOf } from '../../assignment/assignment.js';
import { patternsOf } from '../../assignment/lines.js';
import type { Check } from '../../assignment/schema.js';
import { change, shows } from '../board/compare.js';
import { checker } from '../checker/compare.js';
import { flow } from '../flow/compare.js';
import { marks } from '../marks/compare.js';
import { names } from '../messages/compare/names.js';
import { refuses } from '../messages/compare/refuses.js';
import { says } from '../messages/compare/says.js';
import type { Context, Outcome } from '../outcome.js';
import { lookup, table } from '../table/compare.js';
import { text } from '../text/compare/compare.js';
import { ownersAt } from './owners.js';
import type { TurnPair } from './pairs.js';
import { toTheLetter } from './strict.js';

/** One check at one turn. */
export interface Try extends Outcome {
  check: Check;
  pair: TurnPair;
  /** How it fails under --strict, if it does. */
  letter?: Outcome;
}

export function compare(context: Context, strict: boolean): Try[] {
  const checks = checksOf(context.assignment);
  const isNamedAt = ({ actual }: TurnPair, check: Check) =>
    patternsOf(check).length === 0 &&
    (actual.step?.checks.includes(check.id) || (check.at === 'opening' && actual.index === 0));
  return context.pairs.flatMap((pair) => {
    const owners = ownersAt(pair, context.assignment);
    return checks.flatMap((check) => {
      const outcome = (isNamedAt(pair, check) || owners.includes(check)) && tryCheck(check, pair, context);
      if (!outcome) return [];
      return { check, pair, letter: strict ? toTheLetter(check, pair, context) : undefined, ...outcome };
    });
  });
}

/** Nothing means that the try was not reached: the program did not stand where the golden stood. */
function tryCheck(check: Check, pair: TurnPair, context: Context): Outcome | undefined {
  // A move needs only its own cells to be in place, which it tests itself.
  if (check.kind === 'change') return change(check, pair, context);
  if (check.kind === 'text') return text(check, pair, context);
  if (check.kind === 'checker') return checker(check, pair, context);
  if (!pair.inStep && context.assignment.stages.some(({ checks }) => checks.some(({ kind }) => kind === 'change')))
    return undefined;
  if (check.kind === 'flow') return flow(check, pair);
  if (check.kind === 'shows') return shows(check.want, pair, context);
  if (check.kind === 'refuses') return refuses(pair, context);
  if (check.kind === 'clean') return undefined;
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
