/** Ctrl-D. As a typed line, it closes the program's input. */
export const END_OF_INPUT = '\x04';

/** A typed line as a terminal echoes it. */
export const echoOf = (typed: string): string => (typed === END_OF_INPUT ? '^D' : typed);

/** One typed line, and everything the program printed until it waited again or stopped. */
export interface Turn {
  typed: string;
  output: string;
  /** What it printed for this line in another run, which left out the earlier rounds of the dialogue. */
  alone?: string;
}

export type Fault = 'crashed' | 'timeout' | 'flood';

/** `cause` continues the words "The program", as in "crashed (segmentation fault)". */
export type Ending = { kind: 'exited' | 'waiting' } | { kind: Fault; cause: string };

/** What a program was given at its start. A draw is written as in a scenario: "300 of 1000". */
export interface Start {
  args: string[];
  files: string[];
  random: string[];
  /** What its clock showed, as "2024-03-01 09:00". */
  date?: string;
  /** The name of the file that is its standard input. */
  input?: string;
  /** The name of the course's program that was started in its place. */
  main?: string;
}

/** A function that the course's program needs, and that the student's lacks or has with another signature. */
export interface Misfit {
  name: string;
  is: 'missing' | 'different';
}

/** A file that the program should have written. `lack` continues its name, as in "was not written". */
export type Written = { name: string } & ({ text: string; lack?: undefined } | { text?: undefined; lack: string });

/** `turn` is how many lines had been typed. `place` is the student's line that misuses memory, or allocates what leaks. */
export interface MemoryFault {
  is: 'leak' | 'misuse';
  message: string;
  turn: number;
  place?: { file: string; line: number; text: string; message: string };
}

/** What the sanitizers saw. A run is `unended` if it misused nothing and did not end, and `collected` in a language that frees by itself. */
export type Memory = { is: 'clean' | 'unended' | 'collected' } | { is: 'unknown'; why: string } | MemoryFault;

/** What a checker said of one turn. `key` is a fingerprint of the checker and of all that it read. */
export interface Checked {
  check: string;
  turn: number;
  key: string;
  passes: boolean;
  reason?: string;
}

/** `start`, `written` and `exitCode` are there only where the scenario has them. */
export interface Transcript {
  start?: Start;
  opening: string;
  turns: Turn[];
  ending: Ending;
  written?: Written[];
  exitCode?: number;
  /** How many of the scenario's random draws the program made. */
  draws?: number;
  /** The program drew numbers that the scenario does not give, or did not draw those that it gives. */
  unsteered?: true;
  /** It asked for a draw among another number of outcomes than the scenario gives. */
  otherRange?: true;
  /** The scenario has a date, and the program may have read the real clock. */
  undated?: true;
  /** Played again, it went otherwise and lost less. */
  unsteady?: true;
  /** The program answers only once its input has ended, and its answers could not be placed with the typed lines. */
  answersAtTheEnd?: true;
  /** It could not be started as the scenario asks, or a function could not be called. The ending's cause says why. */
  unplayable?: { misfit?: Misfit };
  /** Why a failure in this run may not be the program's fault. */
  caveat?: string;
  /** Of a written scenario, where the rubric has a `clean` check. */
  memory?: Memory;
  /** Where the rubric has a `checker` check that is tried in this run. */
  checked?: Checked[];
  /** Some line was typed after a quiet spell, because the wait itself could not be seen. */
  approximate?: true;
}

export const faultOf = ({ ending }: Transcript): string | undefined => ('cause' in ending ? ending.cause : undefined);

/** The opening, then each turn's output. */
export const outputsOf = ({ opening, turns }: Transcript): string[] => [opening, ...turns.map((turn) => turn.output)];
