import { keepsBoard } from '../../board/compare.js';
import { type Context, failed, messages, type Outcome, PASSED, unsure, whyNotAsking } from '../../outcome.js';
import type { TurnPair } from '../../turns/pairs.js';

/** The signatures of the program's messages. */
export const saidAt = ({ actual }: TurnPair): string[] => actual.messages.signatures.value ?? [];

export function onlySigns({ actual }: TurnPair): Outcome | undefined {
  const { signatures, lines } = actual.messages;
  if (signatures.is !== 'unreadable') return undefined;
  return unsure('unclear-message', 'samplerun cannot tell whether these signs are a message.', {
    actual: lines,
    wording: lines[0],
  });
}

export function refuses(pair: TurnPair, context: Context): Outcome {
  const notAsking = whyNotAsking(pair);
  if (notAsking) return failed('does-not-ask', notAsking, messages(pair));
  const changed = keepsBoard(pair, context, 'This input should have been refused, and it changed the board.');
  if (changed) return changed;
  if (pair.actual.messages.signatures.is === 'value') return PASSED;
  return onlySigns(pair) ?? failed('no-message', 'This input should have been refused with a message.', messages(pair));
}
