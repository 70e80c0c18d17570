import type { CheckOf } from '../../assignment/schema.js';
import { unreadBoard } from '../board/compare.js';
import { failed, type Outcome, PASSED, unsure, whyNotAsking } from '../outcome.js';
import type { TurnPair } from '../turns/pairs.js';

export function flow({ want }: CheckOf<'flow'>, pair: TurnPair): Outcome | undefined {
  const { golden, actual } = pair;
  const notAsking = whyNotAsking(pair);
  const tail = { actual: actual.lines.slice(-8) };
  if (golden.index === 0 && golden.next === 'ends' && want !== 'ends') return undefined;
  switch (want) {
    case 'asks':
      return notAsking ? failed('does-not-ask', notAsking, tail) : PASSED;
    case 'ends':
      if (actual.next === 'ends') return exitCode(pair);
      return failed(
        'does-not-end',
        notAsking ?? 'The program should have ended here, and it waited for more input.',
        tail,
      );
    case 'redraws':
      // Ending and refusing are other checks' business.
      if (notAsking || (actual.board.cells.is === 'absent' && actual.messages.signatures.is === 'value'))
        return undefined;
      if (actual.board.cells.is === 'unreadable') return unreadBoard(pair);
      return actual.board.cells.is === 'value'
        ? PASSED
        : failed('no-redraw', 'The board was not shown again.', { expected: golden.lines, ...tail });
    case 'prompts':
      if (notAsking && actual.index > 0) return undefined;
      return actual.prompt.isShown
        ? PASSED
        : failed('no-prompt', 'No prompt followed the board.', { expected: golden.lines.slice(-1), ...tail });
  }
}

export function exitCode({ golden, actual }: TurnPair): Outcome {
  if (golden.exitCode === undefined || golden.exitCode === actual.exitCode) return PASSED;
  if (actual.exitCode === undefined)
    return unsure('wrong-exit-code', 'The program waited at its end, so its exit code was not seen.');
  return failed(
    'wrong-exit-code',
    `The program should end with exit code ${golden.exitCode}, and ended with ${actual.exitCode}.`,
  );
}
