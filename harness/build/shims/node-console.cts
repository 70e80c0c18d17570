// Loaded before a JavaScript program. For the portable driver, it announces each read that would block.
import fs = require('node:fs');
import modules = require('node:module');
import streams = require('node:stream');

require('./node-chance.cjs');
require('./node-clock.cjs');

const { openSync, readSync, closeSync } = fs;
const mark = process.env.SAMPLERUN_WAIT_MARK;

// Input comes through a socket, which cannot be opened again by name.
Object.assign(fs, {
  openSync: (...args: Parameters<typeof openSync>) =>
    args[0] === '/dev/stdin' || args[0] === '/dev/tty' ? 0 : openSync(...args),
  closeSync: (fd: number) => (fd === 0 ? undefined : closeSync(fd)),
});

if (mark) {
  let atLineStart = true;
  const announcedRead = (fd: number, buffer: Buffer, ...rest: unknown[]): number => {
    if (fd === 0 && atLineStart) fs.writeSync(1, mark);
    const count: number = Reflect.apply(readSync, fs, [fd, buffer, ...rest]);
    if (fd === 0) atLineStart = buffer[(typeof rest[0] === 'number' ? rest[0] : 0) + count - 1] === 0x0a;
    return count;
  };
  Object.assign(fs, { readSync: announcedRead });

  const stdin = Object.assign(new streams.Readable({ read() {} }), { fd: 0, ref() {}, unref() {} });
  Object.defineProperty(process, 'stdin', { value: stdin });
  process.stderr.write = process.stdout.write.bind(process.stdout);

  // This input holds nothing open, so the event loop runs dry just when input is all that the program waits for.
  process.on('beforeExit', () => {
    if (stdin.destroyed || !(stdin.readableFlowing || stdin.listenerCount('readable') > 0)) return;
    const buffer = Buffer.alloc(8192);
    const count = announcedRead(0, buffer);
    setImmediate(() => stdin.push(count > 0 ? buffer.subarray(0, count) : null));
  });
} else {
  // At a terminal, closing readline lets a program end. On a pipe, the paused input would keep it alive.
  const open = Object.getOwnPropertyDescriptor(process, 'stdin')?.get;
  Object.defineProperty(process, 'stdin', {
    configurable: true,
    get() {
      const stdin: typeof process.stdin = open?.call(process);
      stdin.on('pause', () => stdin.unref?.()).on('resume', () => stdin.isPaused() || stdin.ref?.());
      Object.defineProperty(process, 'stdin', { value: stdin });
      return stdin;
    },
  });
}

modules.syncBuiltinESMExports();
