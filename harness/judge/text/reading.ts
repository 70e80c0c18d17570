import type { Spelling } from '../../text/spelling.js';
import type { Fact } from '../fact.js';
import type { GoldenLine, Value } from './facts.js';

/** What a program has for one of the golden's lines. Each pair has the golden's first. */
export interface LineReading {
  goldenLine: GoldenLine;
  /** It gives this case in the golden's words or in its own, or it gives another case. */
  wording: Fact<'golden' | 'own' | 'other'>;
  /** `after` is the rest of the value's line. */
  answers: Fact<Value & { spellings: [Spelling, Spelling]; after?: string }>[];
  /** The symbols of each row, and how the edges run. */
  drawing?: Fact<{ rows: string[]; outline: string }[]>;
  spellings?: [Spelling, Spelling];
  lines: { text: string; index: number }[];
  /** Its line is the golden's, but for a part that changes with the input. A swap of free words is not plain. */
  swap?: { due: string; shown: string; isPlain: boolean; rule: string };
  /** The rule that decided `wording`, and for each answer the one that found its value or gave it up. */
  rules: { wording: string; answers: string[] };
}

export interface TextReading {
  readings: LineReading[];
  /** Lines that can be taken for an answer, and are none of this turn's. One that is not plain may be a recap. It may stand for one of the golden's lines `besides`. */
  extraLines: { line: string; besides?: GoldenLine; isPlain: boolean; rule: string }[];
  /** The lines that are in no reading's `lines` and are not extra, each with the rule that lets it go. */
  freeLines: { line: string; rule: string }[];
  /** A line that the step lists as absent, and that the program has. */
  forbidden?: string;
  /** Its prompt is the one that it uses for another of the goldens' questions. */
  asksOther: boolean;
}
