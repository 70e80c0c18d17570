import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { Setup } from '../assignment/assignment.js';
import type { Launch, Sandbox } from '../process/launch.js';
import { attempt } from '../process/proc.js';
import { type Exit, exitOf, type Running, start } from '../process/start.js';
import { envOf } from './setup.js';

// The shims in build/shims speak this. A line with a key starts a run, a line that starts with Ctrl-D stops it or ends its
// input, and a mark with that key tells of its end. The program is never given the key, so it cannot feign its end.
const KEY = randomBytes(8).toString('hex');
const END_MARK = new RegExp(`\\x1b_ended ${KEY} (code|signal|unseen) (\\d+)\\x1b\\\\`);
const STOP = '\x04\n';
const CLOSE = '\x04.\n';
const LONGEST_RUN_LINE = 60_000;
const MOST_ARGUMENTS = 100;

/** After the key come words in hexadecimal: "e" and NAME=VALUE for the environment, or "a" and an argument. */
function runLine(setup: Setup): string {
  const hex = (text: string) => Buffer.from(text).toString('hex');
  const settings = Object.entries(envOf(setup)).map(([name, value]) => `e${hex(`${name}=${value}`)}`);
  return `>${[KEY, ...settings, ...setup.args.map((arg) => `a${hex(arg)}`)].join(' ')}\n`;
}

/** All runs share one folder, which stays empty, and one input, which takes whole lines. */
export function canHost(setup: Setup): boolean {
  const { args, files, input, writes } = setup;
  const fits = args.length <= MOST_ARGUMENTS && runLine(setup).length <= LONGEST_RUN_LINE;
  return fits && !input && files.length + writes.length === 0;
}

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

  begin(setup: Setup, onOutput: (chunk: Buffer) => void): Running {
    const host = this.#process;
    const ended = new Promise<Exit>((end) => {
      this.#run = { onOutput, end };
    });
    const ready = host.ready.then((folder) => {
      this.#namesInTmp ??= attempt(() => readdirSync(`${folder}/..`).length);
      host.write(runLine(setup));
      return folder;
    });
    const stop = async (isRunaway?: boolean) => {
      // A runaway reads no line, so it takes its host with it.
      if (this.#run && isRunaway) await host.stop();
      else if (this.#run && !this.#isSpoilt) host.write(STOP);
      await ended;
    };
    return { ...host, ready, ended, stop, closeInput: () => host.write(CLOSE), release() {} };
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
    const [, how, number] = mark;
    this.knowsExitCode = how !== 'unseen';
    run?.end(how === 'signal' ? exitOf(128 + Number(number)) : { code: Number(number) });
  }
}
