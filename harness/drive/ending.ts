import type { Ending } from '../model/transcript.js';
import type { Exit } from '../process/start.js';
import { readableLines } from '../text/screen.js';

const SIGNALS: Record<string, string> = {
  SIGSEGV: 'crashed (segmentation fault: it used memory that is not its own, or more than it is allowed)',
  SIGBUS: 'crashed (bus error: it used memory that is not its own)',
  SIGFPE: 'crashed (arithmetic error, such as a division by zero)',
  SIGABRT: 'crashed (it aborted)',
  SIGKILL: 'was killed, most likely for using too much memory',
  SIGXCPU: 'was stopped for using too much processor time',
  SIGXFSZ: 'was stopped for writing a file that is too large',
};

const STACK_TRACES = [
  /Exception in thread "[^"]*" (.+)/,
  /Traceback \(most recent call last\):\n(?:\s.*\n)+(.+)/,
  /^(\w*Error\b.*)\n(?:.+\n){0,8}?\s+at /m,
  /^(Error: (?:Main method|Could not find or load main class).*)/m,
];

const FIRST_WINDOWS_EXCEPTION = 0xc0000000;
const LAST_WINDOWS_EXCEPTION = 0xc000ffff;

/** Any exit code can be a normal end. A crash is a signal, or a stack trace. */
export function endingOf({ code, signal }: Exit, lastOutput: string): Ending {
  if (signal) return { kind: 'crashed', cause: SIGNALS[signal] ?? `crashed (signal ${signal})` };
  if (!code) return { kind: 'exited' };
  if (code >= FIRST_WINDOWS_EXCEPTION && code <= LAST_WINDOWS_EXCEPTION) {
    return { kind: 'crashed', cause: `crashed (Windows exception 0x${code.toString(16)})` };
  }
  const text = readableLines(lastOutput).slice(-2000).join('\n');
  const thrown = STACK_TRACES.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return thrown ? { kind: 'crashed', cause: `crashed (${thrown.slice(0, 200)})` } : { kind: 'exited' };
}
