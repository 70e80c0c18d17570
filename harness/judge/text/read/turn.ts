// The data that passes between the files of this folder.
import type { PlayedScreen } from '../../turn.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { TextStyle } from '../learn/program.js';
import type { LineReading } from '../reading.js';
import type { Twin } from './twins.js';
import type { Language, Line } from './wording.js';

/** What is known before a turn of a text check is read. */
export interface Knowledge {
  style: TextStyle;
  language: Language;
  tolerance: number;
}

/** The program's value for an answer, right or wrong, and the rule that paired the two. */
export interface Located {
  value: Value;
  rule: string;
}

/** One turn while it is read. */
export interface Turn extends Knowledge {
  screen: PlayedScreen;
  goldenLines: GoldenLine[];
  /** Its lines, less a menu, a drawing, an echo of the input and a bare prompt. */
  lines: Line[];
  located: Map<Answer, Located>;
  twins: Map<GoldenLine, Twin>;
  /** The lines that stand for one of the golden's. It grows as the golden's lines are read in turn. */
  used: Map<Line, GoldenLine>;
}

/** How the program words one of the golden's lines, and on which of its own lines. */
export interface Found {
  wording: LineReading['wording'];
  lines: Line[];
}
