import { firstLinesOf, LINE_BREAK } from '../assignment/input.js';
import { END_OF_INPUT } from '../model/transcript.js';
import type { Session } from './session.js';

/** Gives a program what one step types. */
export type Feed = (typed: string) => void;

/** Where a file is the input, a step gives that file's next line in its own bytes, and the closing step all the rest. */
export function feedOf(session: Session, input?: Uint8Array): Feed {
  if (!input) return (typed) => session.type(typed);
  let rest = input;
  return (typed) => {
    const [part = rest] = typed === END_OF_INPUT ? [] : firstLinesOf(rest, 1);
    rest = rest.subarray(part.length);
    session.give(part);
    // Only the end of the input ends a line that has no line break.
    if (typed === END_OF_INPUT || part.at(-1) !== LINE_BREAK) session.type(END_OF_INPUT);
  };
}
