import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';

/** Waits for one of these keys at the terminal. Ctrl-C, Ctrl-D and Escape give the last of them. */
export async function readKey(keys: string[]): Promise<string> {
  const { stdin } = process;
  const leaving = keys.at(-1) ?? '';
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).resume();
  try {
    for await (const [, key] of on(stdin, 'keypress')) {
      const { name = '', ctrl } = key as Key;
      if (name === 'escape' || (ctrl && (name === 'c' || name === 'd'))) break;
      if (!ctrl && keys.includes(name)) return name;
    }
    return leaving;
  } finally {
    stdin.setRawMode(false).pause();
  }
}
