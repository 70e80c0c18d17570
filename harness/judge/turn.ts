// The data that passes between the judge's steps. Each room keeps the type of its own facts.
import type { Scenario, Step } from '../assignment/assignment.js';
import type { Fault } from '../model/transcript.js';
import type { BoardFacts } from './board/facts.js';
import type { PromptFacts } from './flow/facts.js';
import type { MarksFacts } from './marks/facts.js';
import type { MessageFacts } from './messages/facts.js';
import type { Closing } from './table/facts.js';
import type { GoldenLine } from './text/facts.js';
import type { TextReading } from './text/reading.js';

/** What the terminal showed between two waits. Blank lines are left out. */
export interface Screen {
  scenario: Scenario;
  /** Absent at an opening that is no answer. */
  step?: Step;
  /** Its place in the scenario, where the opening is 0. */
  index: number;
  /** The same for turns that were reached in the same way. */
  route: string;
  /** The arguments and every line typed so far, and the last of them. */
  given: string[];
  input: string;
  /** The signature of the golden's last line before this step, which is the question that it answers. */
  asked: string;
  lines: string[];
  /** All of it, as it was printed. */
  output: string;
  /** Every line in full, where the golden's turn is too long to be read for its meaning. `lines` is then an excerpt. */
  bulk?: string[];
  /** It was too long to be read whole. */
  isCut: boolean;
  /** The same for two turns that printed the same: as it is, and with an echo of the input left out. */
  printed: Record<'whole' | 'withoutEcho', string>;
  lineIsOpen: boolean;
  next: 'asks' | 'ends' | Fault;
  cause?: string;
  exitCode?: number;
  /** Why the file that this step looks at could not be read. */
  lack?: string;
  /** The golden had ended before this step. */
  isPastEnd: boolean;
  /** If the program ended within two more typed lines: whether it printed anything first. */
  endsSoon?: 'silently' | 'with-output';
}

/** A program's screen, beside what the golden has at the same step. */
export interface PlayedScreen extends Screen {
  golden: GoldenTurn;
  /** Its lines are the golden's, to the letter. */
  isAsGolden: boolean;
}

/** A golden's screen or a program's. Both are read in the same way, so that no expected value is written twice. */
export type AnyScreen = Screen & { golden?: GoldenTurn };

/** What one turn shows, by subject. */
export interface TurnFacts extends Screen {
  board: BoardFacts;
  marks: MarksFacts;
  messages: MessageFacts;
  /** By the name of the table reader. */
  tables: Record<string, Closing>;
  prompt: PromptFacts;
}

export interface GoldenTurn extends TurnFacts {
  text: GoldenLine[];
  /** It refuses the input by asking again. */
  isRefusal: boolean;
}

export interface PlayedTurn extends TurnFacts, PlayedScreen {
  /** Absent in an assignment with no text check. */
  text?: TextReading;
}
