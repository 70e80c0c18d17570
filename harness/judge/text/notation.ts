// What must be known of a program before values can be told from its wording.
import type { Commas } from '../../text/tokens.js';
import { wordsOf } from '../../text/words.js';
import type { Screen } from '../turn.js';

/** Echoes are sought in so many lines at each end of what was typed, so that a late turn costs no more than others. */
const MOST_ECHOED_LINES = 40;

/** How one program writes values. */
export interface Notation {
  commas: Commas;
  /** Its own symbol for one of the goldens'. */
  standIns: Record<string, string>;
  /** The words that it prints before anyone has typed them. Any other typed word that it prints is a value. */
  vocabulary: Set<string>;
  /** The keys of the goldens' answers in text. */
  texts: Set<string>;
}

/** The typed lines that a turn may repeat: the first and the latest. */
export const echoable = (typed: string[]): string[] =>
  typed.toSpliced(MOST_ECHOED_LINES, Math.max(0, typed.length - 2 * MOST_ECHOED_LINES));

/** An echo is mostly of the latest line, so the search starts there. */
export const wasTyped = (word: string, typed: string[]): boolean =>
  typed.findLastIndex((line) => wordsOf(line).includes(word)) >= 0;

export function vocabularyOf(screens: Screen[]): Set<string> {
  const vocabulary = new Set<string>();
  for (const { lines, given, step } of screens) {
    // A file may keep what an earlier run was given.
    if (step?.file) continue;
    const typed = echoable(given);
    for (const word of lines.flatMap(wordsOf)) {
      if (!vocabulary.has(word) && !wasTyped(word, typed)) vocabulary.add(word);
    }
  }
  return vocabulary;
}
