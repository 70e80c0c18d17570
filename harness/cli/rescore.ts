import { classFolderArgument, command } from './options.js';
import { say } from './terminal.js';

export const rescoreCommand = command({
  command: 'rescore <dir>',
  describe: 'Apply a hand-edited overrides.yaml, without running any program',
  builder: (yargs) => yargs.positional('dir', classFolderArgument),
  async handler({ dir }) {
    const { rescoreClass } = await import('../course/grading/override.js');
    const { sayClassSummary } = await import('./class-summary.js');
    process.exitCode = sayClassSummary(await rescoreClass(dir, say), dir);
  },
});
