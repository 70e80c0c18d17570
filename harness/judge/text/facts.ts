import type { Spelling } from '../../text/spelling.js';

/** Something in a turn's text that could be an answer. */
export interface Value {
  kind: 'number' | 'text';
  text: string;
  /** The same for every spelling of it. */
  key: string;
  /** The index of its line, and where it starts in that line. */
  line: number;
  at: number;
  /** What stands between it and the value before. */
  gap: string;
  /** The nearest words on either side, without fillers. The values of a list share them. */
  wordsBefore: readonly string[];
  wordsAfter: readonly string[];
  /** A key for those words, and one that adds the signs between them and the value, such as `=`. */
  label: string;
  place: string;
}

/** A value of a golden. Those that stand in one place of one kind of line share a slot. */
export interface Answer extends Value {
  slot: string;
  /** Its slot has several values in the goldens. In a prompt, they must do more than count the turns. */
  varies: boolean;
  /** An echo of the input, a running number or a constant may be left out. It may not be wrong. */
  isOptional: boolean;
  /** What the goldens show to be part of the answer, and the decimals that they always give. */
  exact: (keyof Spelling)[];
  decimals?: number;
  /** The rules that made it an answer, and that made it optional, exact or fixed in its decimals. */
  rules: string[];
}

/** One line of a golden turn, or one drawing, split into wording and answers. */
export interface GoldenLine {
  line: string;
  drawing?: string[];
  /** Whether a program must have it. A TA is asked about an `unclear` line that is missing. */
  need: 'required' | 'unclear' | 'optional' | 'prompt';
  /** The same for lines that differ only in their answers. */
  kind: string;
  /** Its wording without fillers, and the symbols that set it apart from a line with the same words. */
  words: string[];
  /** The words that set it apart from lines like it. Its conclusion is those that label no answer, as in `22.5 (normal)`. */
  caseWords: string[];
  conclusion: string[];
  answers: Answer[];
  /** Lines of its kind come several to a turn, so their order is an answer. */
  isListed: boolean;
  isOpening: boolean;
  /** First the rule that decided its need, and then those that decided its case words and whether it is listed. */
  rules: string[];
}

/** All that is learned of the goldens' text. */
export interface GoldenText {
  /** For each screen, its lines split into wording and answers. */
  turns: GoldenLine[][];
  /** The cases that only the reference's other runs show. */
  unwritten: GoldenLine[];
  /** Every line that the reference is known to print, with its data masked. */
  replies: string[];
}

/** The rule that takes a value for the number of its row. */
export const NUMBERS_THE_ROWS = 'value-numbers-the-rows';
