import { randomBytes } from 'node:crypto';
import type { DriverName } from '../model/result.js';
import type { Launch, Sandbox } from '../process/launch.js';

/** `maybe` means that the driver cannot tell. A line is then typed after a quiet spell. */
export type Wait = 'waiting' | 'busy' | 'maybe';

/** Follows one process, to tell when it wants its next line. */
export interface Watcher {
  /** `announced` says that the program has printed the wait mark since the last line. */
  look(announced: boolean): Wait;
  /** Called just before a line of this many bytes is written. */
  typing(bytes: number): void;
}

export interface Driver {
  name: DriverName;
  /** What the program must be started with. */
  launch: Pick<Launch, 'env' | 'merge'>;
  /** How long `maybe` must last with no output: the first time, and from then on. */
  quietSeconds: [first: number, later: number];
  watch(pid: number, announces: boolean): Watcher;
}

/** How programs are run here. */
export interface Machine {
  driver: Driver;
  sandbox: Sandbox;
  /** The words before a command that give it the same addresses in every run, where the system allows that. */
  fixAddresses?: string[];
  /** Why `auto` found no sandbox, and how to mend that. */
  sandboxGap?: string;
}

/** The shims in build/shims put it into each mark, so that text which a program prints is never taken for one. */
export const MARK_KEY = randomBytes(8).toString('hex');

const mark = (name: string) => `\x1b_${name} ${MARK_KEY}\x1b\\`;

/** What they print before a read that would block. */
export const WAIT_MARK = mark('waiting');

/** What they print at each random draw that the scenario gave, at the first that it did not, and at one among other outcomes. */
export const DRAW_MARKS = { steered: mark('steered'), seeded: mark('seeded'), ranged: mark('ranged') };
