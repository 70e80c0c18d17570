import { shareOf } from '../../support/lists.js';
import { keepsBoard } from '../board/compare.js';
import { type Context, crashOf, failed, type Outcome, PASSED, unsure } from '../outcome.js';
import type { TurnPair } from '../turns/pairs.js';

/** Any marks pass that tell exactly the golden's marked cells from the others. */
export function marks(pair: TurnPair, context: Context): Outcome | undefined {
  const { golden, actual } = pair;
  const marked = golden.marks.marked.value;
  if (!marked) return undefined;
  const lines = actual.lines.filter((line) => actual.messages.said.includes(line) || actual.marks.lines.includes(line));
  const seen = { expected: golden.marks.lines, actual: lines };
  if (actual.marks.marked.is === 'unreadable')
    return unsure('unreadable-marks', 'The answer could not be read as the wrong positions.', {
      ...seen,
      wording: lines.join('\n'),
    });
  if (actual.marks.marked.is === 'absent')
    return failed('no-marks', crashOf(pair) ?? 'The program did not show which positions are wrong.', seen);
  const shown = actual.marks.marked.value;
  const differs = marked.map((isMarked, at) => isMarked !== shown[at]);
  if (!differs.includes(true)) {
    const spoilt = keepsBoard(pair, context, 'The right positions are shown, and then the board has changed.');
    return spoilt ? { ...spoilt, fault: 'marks-spoil-board' } : PASSED;
  }
  const reason = [
    ...listed('Wrong, but not marked', context.grid.names, (cell) => marked[cell] && differs[cell]),
    ...listed('Right, but marked', context.grid.names, (cell) => !marked[cell] && differs[cell]),
  ].join(' ');
  return failed('wrong-marks', reason, { ...seen, rightShare: shareOf(differs, (isWrong) => !isWrong) });
}

/** A sentence that names the chosen cells, if there are any. */
function listed(heading: string, names: string[], isChosen: (cell: number) => boolean | undefined): string[] {
  const chosen = names.filter((_, cell) => isChosen(cell));
  return chosen.length > 0 ? [`${heading}: ${chosen.join(', ')}.`] : [];
}
