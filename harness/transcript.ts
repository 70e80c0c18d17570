/** One typed line, and everything the program printed until it waited again or stopped. */
export interface Turn {
  typed: string;
  output: string;
}

export type Fault = 'crashed' | 'timeout' | 'flood';

/** `cause` continues the words "The program", as in "crashed (segmentation fault)". */
export type Ending = { kind: 'exited' | 'waiting' } | { kind: Fault; cause: string };

export interface Transcript {
  opening: string;
  turns: Turn[];
  ending: Ending;
  /** Some line was typed after a quiet spell, because the wait itself could not be seen. */
  approximate?: true;
}

export const faultOf = ({ ending }: Transcript): string | undefined => ('cause' in ending ? ending.cause : undefined);

/** The opening, then each turn's output. */
export const outputsOf = ({ opening, turns }: Transcript): string[] => [opening, ...turns.map((turn) => turn.output)];
