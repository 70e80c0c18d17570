import type { CheckOf } from '../../assignment/schema.js';
import { wordsOf } from '../../text/words.js';
import type { Moment } from '../moments.js';
import { failed, type Outcome, PASSED, unsure, whyNotAsking } from './outcome.js';
import { looksDrawn, UNREADABLE } from './shows.js';

export function flow({ want }: CheckOf<'flow'>, moment: Moment): Outcome | undefined {
  const { golden, actual, step } = moment;
  const notAsking = whyNotAsking(moment);
  const tail = { actual: actual.text.slice(-6) };
  switch (want) {
    case 'asks':
      return notAsking ? failed(notAsking, tail) : PASSED;
    case 'ends':
      if (actual.next === 'ends') return PASSED;
      return failed(notAsking ?? 'The program should have ended here, and it waited for more input.', tail);
    case 'redraws':
      // Ending and refusing are other checks' business.
      if (notAsking || (!actual.grid && actual.said.length > 0)) return undefined;
      if (actual.grid) return PASSED;
      return looksDrawn(actual.lines)
        ? unsure(UNREADABLE, { expected: golden.lines, ...tail })
        : failed('The board was not shown again.', { expected: golden.lines, ...tail });
    case 'prompts':
      if (notAsking && step) return undefined;
      return prompts(moment)
        ? PASSED
        : failed('No prompt followed the board.', { expected: golden.lines.slice(-1), ...tail });
  }
}

/** In a program that waits, any text after the grid is a prompt. In one that does not, it has to read like one. */
function prompts({ golden, actual, step }: Moment): boolean {
  const promptWords = wordsOf(golden.lines.at(-1) ?? '').filter((word) => word.length > 3);
  const sharesWords = (line: string) => promptWords.filter((word) => wordsOf(line).includes(word)).length >= 2;
  const asks = (line: string) => /[:?>]\s*$/.test(line);
  const trailing = actual.lines.slice((actual.grid?.to ?? -1) + 1);
  if (trailing.some(sharesWords) || asks(trailing.at(-1) ?? '')) return true;
  if (actual.next !== 'asks') return false;
  if (step)
    return actual.lines.some(sharesWords) || trailing.some((line) => wordsOf(line).length > 0) || actual.lineIsOpen;
  const scenery = new Set(golden.text.slice(0, -1).flatMap(wordsOf));
  return (
    actual.lineIsOpen ||
    trailing.some((line) => /enter|type|input/i.test(line) || !wordsOf(line).every((word) => scenery.has(word)))
  );
}
