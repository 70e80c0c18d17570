import type { Duplex } from 'node:stream';
import type { SandboxName } from '../model/result.js';

/** Only a sandbox can enforce these. */
export interface Caps {
  memoryMb: number;
  /** Virtual machines reserve far more addresses than they use, so only native programs are capped by address.
   * The sanitizers bear neither cap, and what they really use is watched from outside. */
  memoryKind: 'addresses' | 'data' | 'watched';
  processes: number;
  fileMb: number;
  scratchMb: number;
  cpuSeconds: number;
}

/** A process to start, and all that it may touch. */
export interface Launch {
  command: string[];
  env: Record<string, string>;
  /** Where it starts. By default that is a new scratch folder. */
  cwd?: string;
  /** A folder whose files are copied into the scratch folder. */
  data?: string;
  /** The scratch folder is to be read when the process has ended. */
  keep?: boolean;
  /** In sight, read-only, beside the system's own folders. */
  visible: string[];
  /** Out of sight even where they lie within something visible. */
  hidden: string[];
  writable?: string;
  caps: Caps;
  /** It may open its input again by a name such as /dev/stdin. */
  reopensInput?: boolean;
  /** Sends stderr into stdout inside the child, which keeps their order. It needs `sh`. */
  merge?: boolean;
}

export interface Spawn {
  command: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  user?: number;
  extraPipes?: number;
  /** Called once the process exists. The path of its working folder is good until `release`. */
  attach?: (extraPipes: Duplex[]) => Promise<{ firstProcess?: number; folder?: string }>;
  release?: () => void;
}

export interface Sandbox {
  name: SandboxName;
  /** What it cannot cap on this machine. */
  gaps?: string;
  prepare(launch: Launch): Spawn;
  /** Lets confined processes read and write a folder that the harness has filled. */
  adopt(folder: string): void;
}

export const COMMON_ENV = { LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8', TERM: 'xterm' };
