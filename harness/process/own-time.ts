import { SamplerunError } from '../errors.js';
import { sum } from '../model/result.js';
import { isAtWork, read, statusOf, targetOf, threadsOf } from './proc.js';

const TICKS_A_SECOND = 100;
const SAMPLE_SECONDS = 0.05;
/** A longer gap between two samples is the machine's: a closed lid, or a stall. */
const LONGEST_STEP = 0.5;
/** A machine is too busy to grade if a limit takes this many times as long to reach, and a minute at least. */
const MOST_SLOWDOWN = 30;
const LEAST_PATIENCE = 60;
/** The numbers of the system calls `write` and `writev`. */
const WRITES: Partial<Record<string, string[]>> = { x64: ['1', '20'], arm64: ['64', '66'] };

/** Elsewhere the wait for a core cannot be told from a program's own time, and is charged too. */
export const seesOwnTime = read('/proc/thread-self/children') !== undefined;

/** What a process and its descendants compute and sleep, and never their wait for a core, a disk or us. Read it often. */
export class OwnTime {
  #own = 0;
  #wall = 0;
  #computed?: number;
  #last = performance.now();

  constructor(
    private readonly pid: number,
    private readonly limit: number,
  ) {}

  /** Throws when the machine is too busy to tell whether the program keeps to its limit. */
  seconds(): number {
    const step = Math.min((performance.now() - this.#last) / 1000, LONGEST_STEP);
    if (step < SAMPLE_SECONDS) return this.#own;
    this.#last = performance.now();
    this.#wall += step;
    this.#own += seesOwnTime ? this.#shareOf(step) : step;
    if (this.#wall > Math.max(LEAST_PATIENCE, this.limit * MOST_SLOWDOWN)) {
      const got = `In ${Math.round(this.#wall)} seconds a program could run for ${this.#own.toFixed(1)}`;
      throw new SamplerunError(`This machine is too busy to grade fairly. ${got}. Stop other work, and run again.`);
    }
    return this.#own;
  }

  /** While any thread is held up, only what was computed counts. Otherwise the program sleeps, and all of it does. */
  #shareOf(step: number): number {
    const threads = threadsOf(this.pid);
    const processes = new Set(threads.map((thread) => thread.replace(/\/task\/.*/, '')));
    // Its own ticks, and those of the children that it has collected.
    const ticks = [...processes].flatMap((folder) => statusOf(folder).slice(11, 15).map(Number));
    const [before, now] = [this.#computed, sum(ticks) / TICKS_A_SECOND];
    this.#computed = now;
    const isHeldUp = threads.some((thread) => isAtWork(thread) || this.#waitsForUs(thread));
    return isHeldUp ? Math.max(0, Math.min(step, now - (before ?? now))) : step;
  }

  /** A few hundred small writes fill the pipe, and the program then sleeps until samplerun gets round to reading. */
  #waitsForUs(thread: string): boolean {
    const [call = '', fd] = read(`${thread}/syscall`)?.split(' ') ?? [];
    if (!WRITES[process.arch]?.includes(call)) return false;
    const target = targetOf(thread, Number(fd));
    // Node's pipes are sockets. A program that is stuck on a pipe of its own must still run out of time.
    const isOurs = (output: number) => targetOf(`/proc/${this.pid}`, output) === target;
    return target?.startsWith('socket:') === true && [1, 2].some(isOurs);
  }
}
