import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

const pending = new Set<() => void>();
let stopListening: (() => void) | undefined;

/** Returns a function that runs `cleanUp` once. If samplerun ends first, by Ctrl-C too, it is run then. */
export function atLatestOnExit(cleanUp: () => void): () => void {
  const run = () => {
    if (!pending.delete(run)) return;
    try {
      cleanUp();
    } finally {
      // A program that uses the library gets its signals back.
      if (pending.size === 0) {
        stopListening?.();
        stopListening = undefined;
      }
    }
  };
  pending.add(run);
  stopListening ??= onExit(() => {
    // Latest first, so that a process is gone before its folder is.
    for (const step of [...pending].reverse()) step();
  });
  return run;
}

export function temporaryFolder(): { path: string; remove: () => void } {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'samplerun-')));
  return { path, remove: atLatestOnExit(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 })) };
}

export async function withTemporaryFolder<T>(use: (path: string) => Promise<T>): Promise<T> {
  const { path, remove } = temporaryFolder();
  try {
    return await use(path);
  } finally {
    remove();
  }
}
