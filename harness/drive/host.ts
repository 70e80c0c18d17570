import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { Launch, Sandbox } from '../process/launch.js';
import { attempt } from '../process/proc.js';
import { type Exit, exitOf, type Running, start } from '../process/start.js';

// The shims in build/shims speak this. A line with a key starts a run, a line of Ctrl-D stops one, and a mark with that
// key tells of its end. The program is never given the key, so it cannot feign its end.
const KEY = randomBytes(8).toString('hex');
const END_MARK = new RegExp(`\\x1b_ended ${KEY} (\\d+)\\x1b\\\\`);
const RUN = `>${KEY}\n`;
const STOP = '\x04\n';
/** A mark gives 0, 1 for any other exit code, 128 plus a signal, or this where the host did not see the code. */
const UNKNOWN_CODE = 2;

/** One sandboxed process whose shim runs the program again and again. */
export class Host {
  /** Of the latest run. An unknown code passes for one that is not 0. */
  knowsExitCode = true;
  readonly #process: Running;
  #run?: { onOutput(chunk: Buffer): void; end(exit: Exit): void };
  #isSpoilt = false;
  #namesInTmp?: number;

  constructor(sandbox: Sandbox, launch: Launch) {
    this.#process = start(sandbox, { ...launch, keep: true }, (chunk) => this.#receive(chunk));
    const spoil = () => {
      this.#isSpoilt = true;
      this.#run?.end({ signal: 'SIGKILL' });
    };
    this.#process.ended.then(spoil, spoil);
  }

  begin(onOutput: (chunk: Buffer) => void): Running {
    const host = this.#process;
    const ended = new Promise<Exit>((end) => {
      this.#run = { onOutput, end };
    });
    const ready = host.ready.then((folder) => {
      this.#namesInTmp ??= attempt(() => readdirSync(`${folder}/..`).length);
      host.write(RUN);
      return folder;
    });
    const stop = async (isRunaway?: boolean) => {
      // A runaway reads no line, so it takes its host with it.
      if (this.#run && isRunaway) await host.stop();
      else if (this.#run && !this.#isSpoilt) host.write(STOP);
      await ended;
    };
    return { ...host, ready, ended, stop, release() {} };
  }

  /** It still runs, and the runs so far have left no file and no process that the next could see. */
  async isClean(): Promise<boolean> {
    const scratch = await this.#process.ready;
    const namesIn = (path: string) => attempt(() => readdirSync(`${scratch}/${path}`));
    // The sandbox's shell and the host itself.
    const hasNoOthers = namesIn('../../proc')?.filter((name) => /^\d+$/.test(name)).length === 2;
    return !this.#isSpoilt && hasNoOthers && namesIn('.')?.length === 0 && namesIn('..')?.length === this.#namesInTmp;
  }

  async stop(): Promise<void> {
    await this.#process.stop();
    this.#process.release();
  }

  /** The mark is written in one piece, and nothing follows it. If it is ever missed, the host is stopped for its time. */
  #receive(chunk: Buffer): void {
    const run = this.#run;
    const mark = END_MARK.exec(chunk.toString('latin1'));
    if (mark?.index !== 0) run?.onOutput(chunk.subarray(0, mark?.index));
    if (!mark) return;
    this.#run = undefined;
    const code = Number(mark[1]);
    this.knowsExitCode = code !== UNKNOWN_CODE;
    run?.end(exitOf(code));
  }
}
