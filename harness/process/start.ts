import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import { execa, execaSync } from 'execa';
import { SamplerunError } from '../errors.js';
import { atLatestOnExit } from './cleanup.js';
import type { Launch, Sandbox } from './launch.js';
import { watchMemory } from './memory.js';
import { namedInput } from './named-input.js';

export interface Exit {
  code?: number;
  signal?: string;
}

export interface Running {
  pid: number;
  /** Settles when the program itself is about to start. With `keep`, it gives its working folder. */
  ready: Promise<string | undefined>;
  write(text: string | Uint8Array): void;
  closeInput(): void;
  /** Settles when the process has ended and its output has been read. Rejects when it could not be started. */
  ended: Promise<Exit>;
  /** Ends the process and all that it started. A runaway is one that neither waits nor ends. */
  stop(isRunaway?: boolean): Promise<void>;
  /** Removes its scratch folder. */
  release(): void;
}

const IS_WINDOWS = process.platform === 'win32';
// A child that has left the process group can hold the output open for ever.
const LAST_OUTPUT_MS = 500;
const FATAL_SIGNALS = [
  'SIGILL',
  'SIGTRAP',
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGKILL',
  'SIGSEGV',
  'SIGXCPU',
  'SIGXFSZ',
] as const;

export function start(sandbox: Sandbox, launch: Launch, onOutput: (chunk: Buffer) => void): Running {
  const { command, env, cwd, user, extraPipes = 0, attach, release } = sandbox.prepare(launch);
  const [file = '', ...args] = command;
  const confined = sandbox.name !== 'none';
  const named = launch.reopensInput && process.platform === 'linux' ? namedInput() : undefined;
  const child = execa(file, args, {
    env,
    cwd,
    uid: user,
    gid: user,
    // execa's types know only the descriptors up to 9.
    stdio: [(named?.descriptor ?? 'pipe') as 'pipe', 'pipe', 'pipe', ...Array<'pipe'>(extraPipes).fill('pipe')],
    extendEnv: false,
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    reject: false,
    encoding: 'buffer',
  });
  if (named) closeSync(named.descriptor);
  const input = named?.writer ?? child.stdin;
  const isAlive = () => child.exitCode === null && child.signalCode === null;
  const kill = atLatestOnExit(() => killTree(child.pid, isAlive()));
  if (launch.caps.memoryKind === 'watched')
    child.once('close', watchMemory(child.pid ?? -1, launch.caps.memoryMb, kill));
  let complaint = '';
  let stopped = false;
  child.stdout.on('data', onOutput);
  child.stderr.on('data', confined ? (chunk) => (complaint = (complaint + chunk).slice(0, 1000)) : onOutput);
  input.on('error', () => {});
  child.once('exit', () => {
    kill();
    const giveUp = () => [child.stdout, child.stderr].map((stream) => stream.destroy());
    const timer = setTimeout(() => setImmediate(giveUp), LAST_OUTPUT_MS);
    child.once('close', () => clearTimeout(timer));
  });
  const ended = child.then(({ exitCode, signal, originalMessage }) => {
    kill();
    named?.remove();
    if (child.pid === undefined) throw new SamplerunError(`Could not start ${file}: ${originalMessage}`);
    if (exitCode && !stopped && /^(bwrap|setpriv|sh|cp): /.test(complaint)) {
      throw new SamplerunError(`The sandbox did not start: ${complaint.trim()}`);
    }
    if (signal) return { signal };
    // The sandbox's shell gives a signal as an exit code, and tells it from a real one by a word such as "Aborted".
    return confined && (complaint || stopped) ? exitOf(exitCode) : { code: exitCode };
  });
  const inside = attach?.(child.stdio.slice(3) as Duplex[]);
  return {
    pid: child.pid ?? -1,
    ready: inside?.then(({ folder }) => folder) ?? Promise.resolve(cwd),
    write: (text) => void input.write(text),
    closeInput: () => void input.end(),
    release: () => release?.(),
    ended,
    async stop() {
      stopped = true;
      // A sandbox goes with its first process, and bubblewrap then lives to collect that.
      const { firstProcess } = (await inside) ?? {};
      if (firstProcess && isAlive()) killIfThere(firstProcess);
      else kill();
      await ended.catch(() => {});
    },
  };
}

/** A shell reports a signal as 128 plus its number. */
export function exitOf(code: number | undefined): Exit {
  const signal = FATAL_SIGNALS.find((name) => code === 128 + constants.signals[name]);
  return signal ? { signal } : { code };
}

function killTree(pid: number | undefined, alive: boolean): void {
  if (pid === undefined) return;
  if (!IS_WINDOWS) killIfThere(-pid);
  // A locked-down laptop may not allow taskkill. The program itself must end all the same.
  else if (alive && execaSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { reject: false }).failed) killIfThere(pid);
}

function killIfThere(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // Nothing was left to end.
  }
}
