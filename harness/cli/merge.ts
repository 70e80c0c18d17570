import { command, text } from './options.js';
import { say } from './terminal.js';

export const mergeCommand = command({
  command: 'merge <shards..>',
  describe: 'Put the folders of "grade --shard", or several TAs’ copies, together',
  builder: (yargs) =>
    yargs
      .positional('shards', { type: 'string', array: true, demandOption: true, describe: 'Their --out folders' })
      .option('out', { ...text('The folder for the whole class'), demandOption: true })
      .epilogue('Exits 0 when every submission has a result, and 2 otherwise.'),
  async handler({ shards, out }) {
    const { mergeFolders } = await import('../course/merging/merge.js');
    const { sayClassSummary } = await import('./class-summary.js');
    process.exitCode = sayClassSummary(await mergeFolders(shards, out, say), out);
  },
});
