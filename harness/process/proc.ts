import { closeSync, openSync, readdirSync, readlinkSync, readSync } from 'node:fs';

/** The /proc folders of all threads of a process and of its descendants. */
export function threadsOf(pid: number | string): string[] {
  const threads = (attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []).map((id) => `/proc/${pid}/task/${id}`);
  const children = threads.flatMap((thread) => read(`${thread}/children`)?.match(/\d+/g) ?? []);
  return [...threads, ...children.flatMap(threadsOf)];
}

// These files are read thousands of times a second, so they share one buffer.
const buffer = Buffer.alloc(8192);

export function readBytes(file: string, length = buffer.length, position: bigint | null = null): Buffer {
  const fd = openSync(file, 'r');
  try {
    return buffer.subarray(0, readSync(fd, buffer, 0, length, position));
  } finally {
    closeSync(fd);
  }
}

export const read = (file: string): string | undefined => attempt(() => readBytes(file).toString());

/** The fields that follow the name, which may hold anything. */
export const statusOf = (folder: string): string[] =>
  read(`${folder}/stat`)
    ?.replace(/^.*\) /s, '')
    .split(' ') ?? [];

/** It computes, or waits for a core or a disk. */
export const isAtWork = (thread: string): boolean => /[RD]/.test(statusOf(thread)[0] ?? '');

/** What a descriptor of a process or a thread stands for, such as `socket:[4711]`. */
export const targetOf = (folder: string, fd: bigint | number | string): string | undefined =>
  attempt(() => readlinkSync(`${folder}/fd/${fd}`));

/** A thread can end between any two reads. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
