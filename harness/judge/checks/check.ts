import { readerOfKind } from '../../assignment/assignment.js';
import type { Check } from '../../assignment/schema.js';
import type { Moment } from '../moments.js';
import { change } from './change.js';
import { flow } from './flow.js';
import { marks } from './marks.js';
import type { Context, Outcome } from './outcome.js';
import { refuses } from './refuses.js';
import { shows } from './shows.js';
import { names, says } from './speech.js';
import { lookup, table } from './table.js';
import { text } from './text.js';

/** Nothing means that the try was not reached: the program did not stand where the golden stood. */
export function runCheck(check: Check, moment: Moment, context: Context): Outcome | undefined {
  const grid = readerOfKind(context.assignment, 'grid');
  // A move needs only its own cells to be in place, which it tests itself.
  if (check.kind === 'change') return grid && change(check, moment, grid, context);
  if (!moment.inStep) return undefined;
  switch (check.kind) {
    case 'text':
      return text(moment, context);
    case 'flow':
      return flow(check, moment);
    case 'shows':
      return shows(check, moment, grid);
    case 'refuses':
      return refuses(moment, context, grid);
    case 'says':
      return says(check, moment, context, grid);
  }
  const { readers } = context.assignment;
  const reader = readers[check.reader];
  switch (reader?.kind) {
    case 'grid':
      return shows({ ...check, kind: 'shows', want: 'grid' }, moment, grid);
    case 'message':
      return names(reader, moment, context);
    case 'marks':
      return grid && marks(reader, moment, grid, context);
    case 'table':
      return table(reader, moment, context);
    case 'lookup': {
      const spec = readers[reader.table];
      return spec?.kind === 'table' ? lookup(spec, moment, context) : undefined;
    }
  }
  return undefined;
}
