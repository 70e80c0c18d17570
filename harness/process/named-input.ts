import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { temporaryFolder } from './cleanup.js';
import { attempt } from './proc.js';

const KNOCK_MS = 20;

export interface NamedInput {
  /** For the program's standard input. */
  descriptor: number;
  writer: Socket;
  remove(): void;
}

/** Node's pipes are sockets, which Linux cannot open again as /dev/stdin. A named pipe can be. */
export function namedInput(): NamedInput {
  const folder = temporaryFolder();
  const path = join(folder.path, 'input');
  execaSync('mkfifo', ['-m', '644', path], { env: { PATH: '/usr/bin:/bin' } });
  // Each end can be opened at once only when the other is open, and the program's must block when it reads.
  const first = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = new Socket({ fd: openSync(path, 'w'), readable: false });
  const descriptor = openSync(path, 'r');
  closeSync(first);

  // A program that opens the pipe after it was closed would wait for a writer, so one comes by now and then.
  const knock = () => attempt(() => closeSync(openSync(path, constants.O_WRONLY | constants.O_NONBLOCK)));
  const timer = setInterval(() => writer.destroyed && knock(), KNOCK_MS);
  writer.once('finish', () => writer.destroy());
  return {
    descriptor,
    writer,
    remove() {
      clearInterval(timer);
      writer.destroy();
      folder.remove();
    },
  };
}
