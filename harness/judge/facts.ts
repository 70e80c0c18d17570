import type { Scenario, Step } from '../assignment/assignment.js';
import type { ReaderOf } from '../assignment/readers-schema.js';
import type { Spelling } from '../text/spelling.js';
import type { Fault } from '../transcript.js';

/** Only a value can pass. A wrong value or a plain absence can fail. What is unreadable is a question for a TA. */
export type Fact<T> =
  { is: 'value'; value: T } | { is: 'absent'; value?: undefined } | { is: 'unreadable'; value?: undefined };

export const ABSENT = { is: 'absent' } as const;
export const UNREADABLE = { is: 'unreadable' } as const;
export const known = <T>(value: T): Fact<T> => ({ is: 'value', value });

export type Grid = Omit<ReaderOf<'grid'>, 'kind'>;

/** What the terminal showed between two waits. Blank lines are left out. */
export interface Screen {
  scenario: Scenario;
  /** Absent at an opening that is no answer. */
  step?: Step;
  /** Its place in the scenario, where the opening is 0. */
  index: number;
  /** The same for turns that were reached in the same way, and the start of every later turn's. */
  route: string;
  /** The arguments and every line typed so far, and the last of them. */
  given: string[];
  input: string;
  lines: string[];
  /** Every line in full, where the golden's turn is too long to be read for its meaning. `lines` is then an excerpt. */
  bulk?: string[];
  /** It was too long to be read whole. */
  isCut: boolean;
  /** The same for two turns that printed the same: as it is, and with an echo of the input left out. */
  digests: [string, string];
  /** Its lines are the golden's, to the letter. */
  isAsGolden: boolean;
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
  /** What the golden has at the same step. The goldens' own screens lack it. */
  golden?: TurnFacts;
}

/** What one turn shows. Lines are kept to be quoted, and only `learn` and `read` look into them. */
export interface TurnFacts extends Screen {
  board: Fact<string[]>;
  marks: Fact<boolean[]>;
  /** The signatures of the lines that are not the program's routine. */
  message: Fact<string[]>;
  has: Record<'labels' | 'header' | 'prompt' | 'yesOrNo', boolean>;
  parts: Record<'board' | 'marks' | 'text' | 'said', string[]>;
  /** By the name of the reader. */
  namings: Record<string, Naming[]>;
  closings: Record<string, Closing>;
  /** For text checks, a golden's turn has statements and a program's a reply. */
  statements: Statement[];
  reply?: Reply;
}

/** What one line of a message names, by a reader's word lists. */
export interface Naming {
  signature: string;
  classes: string[];
  /** The classes on whose subject it says something. */
  about: string[];
  isVague: boolean;
  /** The class whose golden message it is, but for a word at most, and whether it negates that. */
  nearest?: { name: string; isExact: boolean; isNegated: boolean };
}

/** A table of counts and names, and the words that look one count up in it. */
export interface Closing {
  /** For each key, the key that the golden's table gives the same name, or `own` for a name of the program's. */
  table: Fact<Record<string, string>>;
  count: Fact<string>;
  /** The keys whose names are in the words: by the program's table, and by the golden's. */
  named: Fact<string[][]>;
  tableLines: string[];
  lines: string[];
}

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
export interface Statement {
  line: string;
  drawing?: string[];
  need: 'required' | 'unclear' | 'optional' | 'prompt';
  /** The same for lines that differ only in their answers. */
  kind: string;
  words: string[];
  /** The words that set it apart from lines like it. A verdict is those that label no answer, as in `22.5 (normal)`. */
  telling: string[];
  verdict: string[];
  answers: Answer[];
  /** Lines of its kind come several to a turn, so their order is an answer. */
  isListed: boolean;
  isOpening: boolean;
}

/** What a program has for one statement. Each pair has the golden's first. */
export interface Response {
  statement: Statement;
  /** It gives this case in the golden's words or in its own, or it gives another case. */
  wording: Fact<'golden' | 'own' | 'other'>;
  answers: Fact<Value & { spellings: [Spelling, Spelling] }>[];
  /** The symbols of each row, and how the edges run. */
  drawing?: Fact<{ rows: string[]; outline: string }[]>;
  spellings?: [Spelling, Spelling];
  lines: { text: string; index: number }[];
}

export interface Reply {
  responses: Response[];
  /** Lines that can be taken for an answer, and are none of this turn's. */
  surplus: { line: string; isPlain: boolean }[];
  forbidden?: string;
  /** Its prompt is the one that it uses for another of the goldens' questions. */
  asksOther: boolean;
}
