import type { Transcript } from '../../model/transcript.js';
import { endsInPause } from '../../text/screen.js';

/**
 * A golden that ends with "Press Enter to finish" only keeps its window open. A program that has ended by then is read
 * as if it had waited for that Enter too.
 */
export function withClosingPause(played: Transcript, golden: Transcript): Transcript {
  const [before, last] = [golden.turns.at(-2), golden.turns.at(-1)];
  const isClosingPause =
    golden.ending.kind === 'exited' &&
    last?.typed === '' &&
    last.output.trim() === '' &&
    endsInPause(before?.output ?? golden.opening);
  const hasEndedThere = played.ending.kind === 'exited' && played.turns.length === golden.turns.length - 1;
  return isClosingPause && hasEndedThere ? { ...played, turns: [...played.turns, { typed: '', output: '' }] } : played;
}
