import type { Limits } from '../assignment/schema.js';
import { SamplerunError } from '../errors.js';
import type { Sources } from '../intake/sources.js';
import type { Launch } from '../process/launch.js';
import type { Finished } from '../process/run.js';
import type { Program, Runtime } from './program.js';

export interface Toolchain {
  /** The compiler or interpreter. */
  path: string;
  version: string;
  /** The folders that it needs in sight. */
  visible: string[];
}

/** All paths of sources are relative to `folder`, which is a copy of the submission. */
export interface Job extends Sources {
  folder: string;
  /** Where build products go. */
  out: string;
  /** A copy of build/shims. */
  shims: string;
  /** The text of all sources that are built, less comments and strings. */
  code: string;
  portable: boolean;
  /** The program will be rehearsed in a host, if it can have one. */
  wantsHost?: boolean;
  /** For a diagnosis in C: with warnings and line numbers, and perhaps with its blocks counted or under the sanitizers.
   * `memory` is for a `clean` check. */
  instrument?: 'lines' | 'blocks' | 'sanitizers' | 'memory';
  limits: Limits;
  write(path: string, content: string | Uint8Array): void;
  /** Runs a tool in `folder`, confined as the program will be, unless `otherwise` says more. */
  run(toolchain: Toolchain, args: string[], otherwise?: Partial<Launch>): Promise<Finished>;
}

export interface Built
  extends Pick<
    Program,
    'announces' | 'readsRealClock' | 'host' | 'shimmed' | 'remarks' | 'caveat' | 'note' | 'alternative'
  > {
  command: string[];
  env?: Record<string, string>;
  visible: string[];
  runtime?: Runtime;
}

/** What the tool printed, and why the machine may be the cause. */
export type Failed = Finished & { caveat?: string };

export type Builder = (job: Job) => Promise<Built | Failed>;

export const missingTool = (what: string, install: string): SamplerunError =>
  new SamplerunError(`${what} was not found. Install it with: ${install}`);

/** Remembers a success for the rest of the process. A failure is tried again. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

/** After a build that ran out of time or memory, another try would only do the same. */
export const isExhausted = ({ stopped, output }: Finished): boolean =>
  stopped !== undefined || /memory exhausted|out of memory/i.test(output);
