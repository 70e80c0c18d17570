import type { Spelling } from '../../text/spelling.js';

/** Something in a turn's text that could be an answer. */
export interface Value {
  kind: 'number' | 'text';
  text: string;
  /** The same for every spelling of it. */
  key: string;
  line: number;
  at: number;
  /** What stands between it and the value before. */
  gap: string;
  /** The words on either side, which the values of a list share. `place` adds the signs between them, such as `=`. */
  label: string;
  place: string;
}

/** A value of a golden. Those that stand in one place of one kind of line share a slot. */
export interface Answer extends Value {
  slot: string;
  varies: boolean;
  /** An echo of the input, a running number or a constant may be left out. It may not be wrong. */
  isOptional: boolean;
  /** What the goldens show to be part of the answer, and the decimals that they always give. */
  exact: (keyof Spelling)[];
  decimals?: number;
  /** The rules that made it an answer, and that made it optional, exact or fixed in its decimals. */
  rules?: string[];
}

/** One line of a golden turn, or one drawing, split into wording and answers. */
export interface GoldenLine {
  line: string;
  drawing?: string[];
  need: 'required' | 'unclear' | 'optional' | 'prompt';
  /** The same for lines that differ only in their answers. */
  kind: string;
  words: string[];
  /** The words that set it apart from lines like it. Its conclusion is those that label no answer, as in `22.5 (normal)`. */
  caseWords: string[];
  conclusion: string[];
  answers: Answer[];
  /** Lines of its kind come several to a turn, so their order is an answer. */
  isListed: boolean;
  isOpening: boolean;
  /** The rules that decided its need, and then those that decided its case words and whether it is listed. */
  rules?: string[];
}
