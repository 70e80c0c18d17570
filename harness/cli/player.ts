import { createInterface } from 'node:readline';
import type { Player } from '../author/record.js';
import { screenLines, visible } from '../text/screen.js';

/** Reads lines from a person or from a pipe. Piped lines are shown as if they had been typed. */
export function terminalPlayer(): Player & { close(): void } {
  const input = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = input[Symbol.asyncIterator]();
  const show = (output: string) => void process.stdout.write(visible(screenLines(output).join('\n')));
  return {
    show,
    async ask(output) {
      show(output);
      const { value, done } = await lines.next();
      const line = done ? undefined : value.replace(/^\ufeff/, '');
      if (done || !process.stdin.isTTY) show(`${line ?? ''}\n`);
      return line;
    },
    close: () => input.close(),
  };
}
