import { errorCode } from '../errors.js';
import { attempt, read, readBytes, targetOf } from '../process/proc.js';
import type { Wait } from './driver.js';

type Call = 'read' | 'poll' | 'select' | 'epoll';

const SYSTEM_CALLS: Partial<Record<string, Record<string, Call>>> = {
  x64: { 0: 'read', 19: 'read', 7: 'poll', 271: 'poll', 23: 'select', 270: 'select', 232: 'epoll', 281: 'epoll' },
  arm64: { 63: 'read', 65: 'read', 73: 'poll', 72: 'select', 22: 'epoll' },
};
const calls = SYSTEM_CALLS[process.arch];

// An idle Node wakes every 8 seconds to collect garbage. A shorter timer may be the program's own pause.
const IDLE_TIMER_MS = 5000;
const READABLE = 1;

export const canReadProc = (): boolean =>
  calls !== undefined && ['syscall', 'io', 'children'].every((file) => read(`/proc/thread-self/${file}`) !== undefined);

/** What identifies a process's standard input, whichever descriptor it is later read through. */
export const inputOf = (pid: number): string | undefined => targetOf(`/proc/${pid}`, 0);

export function bytesRead(thread: string): number | undefined {
  const count = read(`${thread}/io`)?.match(/^rchar: (\d+)/)?.[1];
  return count === undefined ? undefined : Number(count);
}

export function waitOf(thread: string, input: string): Wait {
  let fields: string[];
  try {
    fields = readBytes(`${thread}/syscall`).toString().split(' ');
  } catch (error) {
    return errorCode(error) === 'EACCES' || errorCode(error) === 'EPERM' ? 'maybe' : 'busy';
  }
  const call = calls?.[fields[0] ?? ''];
  if (!call) return 'busy';
  const [first = 0n, second = 0n, , fourth = 0n] = fields.slice(1, 5).map(BigInt);
  const isInput = (fd: bigint | number | string) => targetOf(thread, fd) === input;
  const watching = (fds?: number[]): Wait => (fds ? (fds.some(isInput) ? 'waiting' : 'busy') : 'maybe');
  switch (call) {
    case 'read':
      return isInput(first) ? 'waiting' : 'busy';
    case 'select':
      return watching(first === 0n || second === 0n ? [] : selected(thread, second, Number(first)));
    case 'poll':
      return watching(second === 0n ? [] : polled(thread, first, Number(second)));
    case 'epoll': {
      const watched = [...(read(`${thread}/fdinfo/${first}`) ?? '').matchAll(/^tfd:\s+(\d+) events:\s+(\w+)/gm)];
      if (!watched.some(([, fd = '', events = '']) => Number.parseInt(events, 16) & READABLE && isInput(fd)))
        return 'busy';
      const timeout = Number(BigInt.asIntN(32, fourth));
      return timeout < 0 || timeout > IDLE_TIMER_MS ? 'waiting' : 'maybe';
    }
  }
}

/** `select` and `poll` keep their descriptors in the program's own memory. */
function selected(thread: string, address: bigint, count: number): number[] | undefined {
  const bits = attempt(() => readBytes(`${thread}/mem`, Math.ceil(count / 8), address));
  return bits && Array.from({ length: count }, (_, fd) => fd).filter((fd) => (bits[fd >> 3] ?? 0) & (1 << (fd & 7)));
}

function polled(thread: string, address: bigint, count: number): number[] | undefined {
  return attempt(() => {
    const entries = readBytes(`${thread}/mem`, count * 8, address);
    const offsets = Array.from({ length: count }, (_, index) => index * 8);
    return offsets.filter((at) => entries.readInt16LE(at + 4) & READABLE).map((at) => entries.readInt32LE(at));
  });
}
