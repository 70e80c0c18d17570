import { availableParallelism } from 'node:os';
import { execa } from 'execa';

const BURNER = 'for (const end = Date.now() + 600_000; Date.now() < end; );';

/** Runs `work` while every core is kept busy, for ten minutes at most. */
export async function underLoad<T>(work: () => Promise<T>): Promise<T> {
  const burners = Array.from({ length: availableParallelism() }, () =>
    execa(process.execPath, ['-e', BURNER], { reject: false }),
  );
  try {
    return await work();
  } finally {
    for (const burner of burners) burner.kill('SIGKILL');
  }
}
