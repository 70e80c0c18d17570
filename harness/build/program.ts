import type { Setup } from '../assignment/assignment.js';
import type { OwnFile } from '../assignment/own-files.js';
import type { Limits } from '../assignment/schema.js';
import { sum } from '../model/result.js';
import type { Misfit } from '../model/transcript.js';
import type { Caps, Launch } from '../process/launch.js';
import type { Floods } from './floods.js';

/** Something that can be played. */
export interface Program {
  launch: Launch;
  /** For a command, which has no build: the course's files, for its working folder. */
  files?: OwnFile[];
  /** The command that starts its shim as a host, which runs it again and again. */
  host?: string[];
  /** The command that starts it with its shim in any case, where `launch` may do without. */
  shimmed?: string[];
  /** All its runs share this. */
  floods?: Floods;
  /** Its sources as they were written, for the names of files in them. */
  text?: string;
  /** The files in `launch.data`. */
  dataPaths?: string[];
  /** What the compiler printed. */
  remarks?: string;
  /** True if its shim announces every wait to the portable driver. */
  announces: boolean;
  /** True if it may read the time of day in a way that a scenario's date does not reach. */
  readsRealClock?: boolean;
  /** Takes the build folder's name, which differs from run to run, out of the output. */
  tidy(output: string): string;
  /** Why points that it loses may not be its fault. */
  caveat?: string;
  /** What its author should know of how it was built. */
  note?: string;
  /** A second way to run it, as another system's console would. The better score counts. */
  alternative?: { env: Record<string, string>; note: string };
  /** The same sources as each scenario's `main` starts them, by that file's path in the assignment. */
  mains?: Map<string, Program>;
  /** It cannot be played, though another start of the same sources may. */
  unstarted?: Unstarted;
}

export interface Unstarted {
  /** It continues the words "The program". */
  cause: string;
  misfit?: Misfit;
  caveat?: string;
}

export const programFor = (program: Program, setup?: Setup): Program =>
  (setup?.main && program.mains?.get(setup.main.from)) ?? program;

/** Changes the launch of a program, and that of each of its `mains`. */
export const withLaunch = ({ launch, mains, ...program }: Program, change: (launch: Launch) => Launch): Program => ({
  ...program,
  launch: change(launch),
  mains: mains && new Map([...mains].map(([path, main]) => [path, withLaunch(main, change)])),
});

/** What an interpreter or a virtual machine needs on top of the program's own memory and threads. */
export interface Runtime {
  megabytes: number;
  threads: number;
}

const NATIVE: Runtime = { megabytes: 0, threads: 0 };
/** A thread's stack is set aside whole, however little of it is used. */
const STACK_MB = 8;

export const withRoomForThreads = (caps: Caps, limits: Limits): Caps => ({
  ...caps,
  memoryMb: caps.memoryMb + limits.processes * STACK_MB,
});

export const capsFor = (limits: Limits, runtime = NATIVE): Caps => ({
  memoryMb: limits['memory-mb'] + runtime.megabytes,
  memoryKind: runtime.megabytes > 0 ? 'data' : 'addresses',
  processes: limits.processes + runtime.threads,
  fileMb: limits['file-mb'],
  scratchMb: limits['scratch-mb'],
  // Above the time for a turn, so that a spinning program is named alike with and without the sandbox.
  cpuSeconds: limits['turn-seconds'] * 3,
});

export const withEnv = (program: Program, env: Launch['env']): Program =>
  withLaunch(program, (launch) => ({ ...launch, env: { ...launch.env, ...env } }));

/** The scratch folder's cap is for what the program writes, so what it is given comes on top. */
export const withRoomFor = (files: OwnFile[], caps: Caps): Caps => ({
  ...caps,
  scratchMb: caps.scratchMb + sum(files.map(({ bytes }) => bytes.length / 2 ** 20)),
});
