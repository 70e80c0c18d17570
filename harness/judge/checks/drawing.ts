import { expandTabs } from '../../text/screen.js';
import { isPicture } from '../read/wanted.js';
import { failed, type Outcome, unsure } from './outcome.js';

/** A drawing is judged by its symbols, row by row. Only where it has just one symbol is its outline all that it says. */
export function wrongDrawing(wanted: string[], shown: string[], seen: Partial<Outcome>): Outcome | undefined {
  const [expected, actual] = [wanted.filter(isPicture), shown.filter(isPicture)];
  if (expected.length === 0) return undefined;
  if (symbolsOf(expected) !== symbolsOf(actual)) return failed('The drawing differs.', { ...seen, credit: 0 });
  if (new Set(symbolsOf(expected).replaceAll('\n', '')).size > 1 || leftEdge(expected) === leftEdge(actual))
    return undefined;
  return unsure('The drawing has the right symbols, and its rows are indented in another way.', seen);
}

const symbolsOf = (rows: string[]): string =>
  rows.map((row) => row.toLowerCase().replace(/[\s|\u2500-\u257f]/g, '')).join('\n');

/** Whether each row starts left or right of the one above. How far is free. */
function leftEdge(rows: string[]): string {
  const indents = rows.map((row) => expandTabs(row).search(/\S/));
  return indents.map((indent, at) => Math.sign(indent - (indents[at - 1] ?? indent))).join();
}
