import type { PlayedScreen as Screen } from '../../turn.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { TextStyle } from '../learn/program.js';
import type { Language, Line } from './wording.js';

/** What is known before a turn of a text check is read. */
export type Knowledge = { style: TextStyle; language: Language; tolerance: number };

/** One such turn while it is read. */
export interface Turn extends Knowledge {
  screen: Screen;
  goldenLines: GoldenLine[];
  /** Its lines, less a drawing, an echo of the input and a bare prompt. */
  lines: Line[];
  located: Map<Answer, Value>;
  taken: Set<Value>;
  /** The lines that stand for some goldenLine. */
  used: Map<Line, GoldenLine>;
}
