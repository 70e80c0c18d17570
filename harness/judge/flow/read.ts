import { asksYesOrNo, endsLikePrompt, offersAnotherRun } from '../../text/lines.js';
import { isPause } from '../../text/screen.js';
import { signature, wordsOf } from '../../text/words.js';
import type { Sighting } from '../board/learn.js';
import type { Routine } from '../messages/learn.js';
import type { AnyScreen as Screen } from '../turn.js';
import type { PromptFacts } from './facts.js';

/** A program that is only holding its window open, or offering to start again, has ended. */
export function hasInEffectEnded(
  { step, golden, endsSoon, lines }: Screen,
  routine: Routine,
  last = '',
  opening = '',
): boolean {
  if (!step || !golden) return false;
  const asksNothing = last !== '' && !routine.prompts.has(signature(last)) && endsSoon !== undefined;
  if (golden.next === 'ends') return isPause(last) || offersAnotherRun(last) || asksNothing;
  const isPlainMove = golden.board.cells.is === 'value' && golden.messages.signatures.is === 'absent';
  return (
    isPlainMove &&
    endsSoon === 'silently' &&
    (last ? signature(last) !== signature(opening) : !endsLikePrompt(lines.at(-1)))
  );
}

export function readPrompt(screen: Screen, board: Sighting | undefined, text: string[]): PromptFacts {
  const { lines, golden, step, next, lineIsOpen } = screen;
  const to = board?.to ?? -1;
  // In a program that waits, any text of its own after the board is a prompt. In one that does not, it has to read like one.
  const [trailing, asked] = [
    lines.slice(to + 1),
    wordsOf(golden?.lines.at(-1) ?? '').filter(({ length }) => length > 3),
  ];
  const sharesWords = (line: string) => wordsOf(line).filter((word) => asked.includes(word)).length >= 2;
  const backdrop = step ? [] : (golden?.messages.lines.slice(0, -1).flatMap(wordsOf) ?? []);
  const isOwn = (line: string) =>
    /enter|type|input/i.test(line) || wordsOf(line).some((word) => !backdrop.includes(word));
  const waitsAfterText = next === 'asks' && (lineIsOpen || trailing.some(isOwn) || (!!step && lines.some(sharesWords)));
  return {
    isShown: waitsAfterText || endsLikePrompt(trailing.at(-1)) || trailing.some(sharesWords),
    isYesOrNo: asksYesOrNo(text.at(-1) ?? ''),
  };
}
