import type { Moment } from '../moments.js';
import { sameCells } from '../read/grid.js';
import type { GridSpec } from '../read/layouts.js';
import { type Context, failed, messages, type Outcome, PASSED, sideBySide, unsure, whyNotAsking } from './outcome.js';

export function refuses(moment: Moment, context: Context, spec?: GridSpec): Outcome {
  const notAsking = whyNotAsking(moment);
  if (notAsking) return failed(notAsking, messages(moment));
  const changed =
    changedGrid(moment, spec, 'This input should have been refused, and it changed the board.') ??
    changedUnseen(moment, context, spec);
  if (changed) return changed;
  if (moment.actual.said.length > 0) return PASSED;
  return onlySigns(moment, context) ?? failed('This input should have been refused with a message.', messages(moment));
}

export function changedGrid(
  { actual, before }: Moment,
  spec: GridSpec | undefined,
  reason: string,
): Outcome | undefined {
  const shown = actual.grid?.cells;
  if (!shown || sameCells(shown, before)) return undefined;
  const differs = before.map((cell, at) => cell !== shown[at]);
  return failed(reason, { ...(spec ? sideBySide(spec, before, shown, differs) : {}), said: actual.said });
}

/** Where the grid is not shown after a refusal, the next move shows what it did, if that move works elsewhere. */
function changedUnseen(moment: Moment, { moments }: Context, spec?: GridSpec): Outcome | undefined {
  const next = moments[moments.indexOf(moment) + 1];
  const [expected, shown] = [next?.golden.grid?.cells, next?.actual.grid?.cells];
  if (!spec || moment.actual.grid || !next?.step || !expected || !shown) return undefined;
  const differs = expected.map((cell, index) => cell !== shown[index]);
  const isBesideTheMove = differs.every((wrong, index) => !wrong || expected[index] === next.goldenBefore[index]);
  const worksElsewhere = ({ golden, actual }: Moment) =>
    golden.typed === next.golden.typed && sameCells(actual.grid?.cells ?? [], golden.grid?.cells ?? ['none']);
  if (!differs.includes(true) || !isBesideTheMove || !moments.some(worksElsewhere)) return undefined;
  const reason = `This input was refused, and it changed the board all the same. That shows after the next move, ${next.golden.typed}.`;
  return failed(reason, sideBySide(spec, expected, shown, differs));
}

/** A line with no word, such as "???", that the program does not print in plain play may be a message. */
export function onlySigns({ actual }: Moment, { moments }: Context): Outcome | undefined {
  const plain = moments.filter(({ step }) => !step || step.ordinary).flatMap((other) => other.actual.lines);
  const signs = actual.text.filter(
    (line) => !/\d|\p{L}.*\p{L}|^\s*([-=*_])\1+\s*$/u.test(line) && !plain.includes(line),
  );
  if (signs.length !== 1) return undefined;
  return unsure('samplerun cannot tell whether these signs are a message.', {
    actual: signs,
    wording: signs.join('\n'),
  });
}
