import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Limits } from '../assignment/schema.js';
import type { Program } from '../build/program.js';
import { END_OF_INPUT, type Ending } from '../model/transcript.js';
import { OwnTime } from '../process/own-time.js';
import { type Exit, type Running, start } from '../process/start.js';
import { plural } from '../text/words.js';
import type { Machine } from './driver.js';
import { DRAW_MARKS, WAIT_MARK, type Watcher } from './driver.js';
import { endingOf } from './ending.js';
import { launchOn } from './setup.js';

/** Where a runaway was stopped differs from run to run. Its beginning does not. */
const RUNAWAY_KEPT = 2000;
const LONGEST_NAP_MS = 16;
/** When the time for a turn is up, a quiet spell of this many seconds is rather a wait than a hang. */
const SHORTEST_QUIET = 0.3;

/** Starts one run of a program. */
export type Begin = (onOutput: (chunk: Buffer) => void) => Running;

/** One running program, seen as a series of answers. */
export class Session {
  approximate = false;
  readonly draws = { steered: 0, seeded: 0, ranged: 0 };
  readonly #running: Running;
  readonly #watcher: Watcher;
  #chunks: Buffer[] = [];
  #bytes = 0;
  #tail = '';
  #announced = false;
  #isClosed = false;
  #isRunaway = false;
  #outcome?: { exit: Exit } | { error: unknown };
  #wake = () => {};

  constructor(
    private readonly program: Program,
    private readonly machine: Machine,
    private readonly limits: Limits,
    /** Is told of the program's own time, in seconds, as it passes. */
    private readonly charge: (seconds: number) => void,
    begin: Begin = (onOutput) => start(machine.sandbox, launchOn(machine, program.launch), onOutput),
  ) {
    const { driver } = machine;
    this.#running = begin((chunk) => this.#receive(chunk));
    this.#watcher = driver.watch(this.#running.pid, program.announces);
    this.#running.ended
      .then(
        (exit) => (this.#outcome = { exit }),
        (error: unknown) => (this.#outcome = { error }),
      )
      .finally(() => this.#wake());
  }

  type(line: string): void {
    if (line === END_OF_INPUT) {
      this.#isClosed = true;
      this.#running.closeInput();
      return;
    }
    this.#announced = false;
    this.#watcher.typing(Buffer.byteLength(line) + 1);
    this.#running.write(`${line}\n`);
  }

  /** Gives bytes as they are, with no line break added. */
  give(bytes: Uint8Array): void {
    this.#announced = false;
    this.#watcher.typing(bytes.length);
    this.#running.write(bytes);
  }

  /** All output up to the next wait, or to the end. */
  async answer(): Promise<{ output: string; ending: Ending }> {
    await this.#running.ready;
    const stop = await this.#settle();
    this.#isRunaway = 'kind' in stop && stop.kind !== 'waiting';
    let raw = Buffer.concat(this.#chunks).toString().replaceAll(WAIT_MARK, '');
    this.#chunks = [];
    for (const kind of ['steered', 'seeded', 'ranged'] as const) {
      const parts = raw.split(DRAW_MARKS[kind]);
      this.draws[kind] += parts.length - 1;
      raw = parts.join('');
    }
    const output = this.program.tidy(raw);
    if (!('kind' in stop)) return { output, ending: endingOf(stop, output) };
    return { output: stop.kind === 'waiting' ? output : output.slice(0, RUNAWAY_KEPT), ending: stop };
  }

  get exitCode(): number | undefined {
    return this.#outcome && 'exit' in this.#outcome ? this.#outcome.exit.code : undefined;
  }

  /** Ends the program with its input open, since most would print for ever at its end. Gives its working folder. */
  async stop(): Promise<string | undefined> {
    await this.#running.stop(this.#isRunaway);
    return this.#running.ready;
  }

  release(): void {
    this.#running.release();
  }

  async #settle(): Promise<Exit | Ending> {
    const { 'turn-seconds': seconds, 'output-kb': kilobytes } = this.limits;
    const time = new OwnTime(this.#running.pid, seconds);
    const [{ floods }, before] = [this.program, this.#bytes];
    let seen = this.#bytes;
    let quiet = 0;
    let lastLook = 0;
    // Output ends a nap, and most programs print just before they wait.
    if (this.#chunks.length === 0 && !this.#outcome) await this.#nap(LONGEST_NAP_MS);
    for (let idleLooks = 0; ; idleLooks++) {
      if (this.#flooded()) floods?.note(this.#chunks);
      if (this.#flooded() || floods?.isAgain(this.#chunks, this.#bytes - before)) {
        return { kind: 'flood', cause: `printed more than ${kilobytes} KB and was stopped` };
      }
      if (this.#outcome && 'error' in this.#outcome) throw this.#outcome.error;
      if (this.#outcome) return this.#outcome.exit;
      const wait = this.#isClosed ? 'busy' : this.#watcher.look(this.#announced);
      const now = time.seconds();
      this.charge(now - lastLook);
      // A program with a timer is busy now and then, which must not start its quiet spell anew.
      if (wait === 'maybe') quiet += now - lastLook;
      if (seen !== this.#bytes) [quiet, idleLooks] = [0, 0];
      [seen, lastLook] = [this.#bytes, now];
      const guessed =
        quiet > (now > seconds ? SHORTEST_QUIET : this.machine.driver.quietSeconds[this.approximate ? 1 : 0]);
      if (wait === 'waiting' || guessed) {
        this.approximate ||= guessed;
        await this.#drain();
        if (!this.#flooded()) return { kind: 'waiting' };
      } else if (now > seconds) {
        const failed = this.#isClosed
          ? 'went on after the end of its input for'
          : 'neither asked for input nor ended within';
        return { kind: 'timeout', cause: `${failed} ${plural(seconds, 'second')}, and was stopped` };
      } else {
        await this.#nap(this.#chunks.length === 0 ? LONGEST_NAP_MS : Math.min(2 ** (idleLooks / 2), LONGEST_NAP_MS));
      }
    }
  }

  /** The program is blocked, so what it printed is in the pipe. Read until a whole turn of the event loop brings nothing. */
  async #drain(): Promise<void> {
    await nextTurn();
    for (let before = -1; before !== this.#bytes && !this.#flooded(); await nextTurn()) before = this.#bytes;
  }

  async #nap(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      timer = setTimeout(wake, milliseconds);
    });
    clearTimeout(timer);
  }

  #flooded(): boolean {
    return this.#bytes > this.limits['output-kb'] * 1024;
  }

  #receive(whole: Buffer): void {
    if (this.#flooded()) return;
    // A program that misses the end of its input announces read after read. That is a hang, and no flood.
    const chunk = this.#isClosed ? Buffer.from(whole.toString('latin1').replaceAll(WAIT_MARK, ''), 'latin1') : whole;
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    const recent = this.#tail + chunk.toString('latin1');
    this.#announced ||= recent.includes(WAIT_MARK);
    this.#tail = recent.slice(1 - WAIT_MARK.length);
    this.#wake();
  }
}
