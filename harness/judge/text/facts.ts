import type { Spelling } from '../../text/spelling.js';
import type { Fact } from '../fact.js';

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
}

/** What a program has for one goldenLine. Each pair has the golden's first. */
export interface LineReading {
  goldenLine: GoldenLine;
  /** It gives this case in the golden's words or in its own, or it gives another case. */
  wording: Fact<'golden' | 'own' | 'other'>;
  answers: Fact<Value & { spellings: [Spelling, Spelling] }>[];
  /** The symbols of each row, and how the edges run. */
  drawing?: Fact<{ rows: string[]; outline: string }[]>;
  spellings?: [Spelling, Spelling];
  lines: { text: string; index: number }[];
}

export interface TextReading {
  readings: LineReading[];
  /** Lines that can be taken for an answer, and are none of this turn's. */
  extraLines: { line: string; isPlain: boolean }[];
  forbidden?: string;
  /** Its prompt is the one that it uses for another of the goldens' questions. */
  asksOther: boolean;
}
