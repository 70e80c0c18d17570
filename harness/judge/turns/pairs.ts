import { sameItems } from '../../support/lists.js';
import type { GoldenTurn, PlayedTurn } from '../turn.js';

/** One step of one scenario that the program got to, beside what the golden did there. */
export interface TurnPair {
  golden: GoldenTurn;
  actual: PlayedTurn;
  /** The boards as they stood before the step. */
  goldenBefore: string[];
  before: string[];
  /** The program stood where the golden stood. */
  inStep: boolean;
  /** The program has made a move without showing its board, so `before` is only what it should hold. */
  isAssumed: boolean;
}

/** Follows the program's board through one scenario. */
export function pairTurns(turns: PlayedTurn[]): TurnPair[] {
  const pairs: TurnPair[] = [];
  let goldenBefore = turns[0]?.golden?.board.cells.value ?? [];
  let before = goldenBefore;
  let isAssumed = false;
  for (const [index, actual] of turns.entries()) {
    const { golden } = actual;
    if (index > 0 && turns[index - 1]?.next !== 'asks' && turns[index - 1]?.golden.next === 'asks') break;
    pairs.push({ golden, actual, goldenBefore, before, inStep: sameItems(before, goldenBefore), isAssumed });
    const shown = actual.board.cells.value;
    const after = golden.board.cells.value ?? goldenBefore;
    const wasRefused =
      actual.board.cells.is === 'absent' && actual.messages.signatures.is === 'value' && actual.next === 'asks';
    if (shown) {
      before = shown;
      isAssumed = false;
    } else if (!sameItems(after, goldenBefore) && !wasRefused) {
      before = after.map((cell, at) => (cell === goldenBefore[at] ? (before[at] ?? cell) : cell));
      isAssumed ||= golden.next === 'asks';
    }
    goldenBefore = after;
  }
  return pairs;
}
