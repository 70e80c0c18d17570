import { SamplerunError } from '../errors.js';
import { asOption, classFolderArgument, command, number, text } from './options.js';
import { say, warn } from './terminal.js';

export const reviewCommand = command({
  command: 'review <dir>',
  describe: 'Review and mark a graded class in your browser',
  builder: (yargs) =>
    yargs
      .positional('dir', classFolderArgument)
      .option('port', number('port', 'The port to listen on (default: 0, any free one)'))
      .option('open', {
        type: 'boolean',
        default: true,
        describe: 'Open a browser. --no-open only prints the address.',
      })
      .option('section', text('Show only this section of the roster'))
      .option('shard', text('Show only part I of N of the class, as I/N'))
      .option('as', asOption)
      .epilogue('It runs until you press Ctrl-C. Each decision is saved at once.'),
  async handler({ dir, port = 0, open, section, shard, as }) {
    const { Desk } = await import('../course/grading/desk.js');
    const { parseShard } = await import('../course/store/shard.js');
    const { atLatestOnExit } = await import('../process/cleanup.js');
    const { serve } = await import('../review/server.js');
    if (!Number.isInteger(port) || port > 65_535) throw new SamplerunError('--port takes a whole number up to 65535.');
    const desk = await Desk.open(dir, { by: as, section, shard: shard === undefined ? undefined : parseShard(shard) });
    // With a listener, Ctrl-C waits for the decision that is being written, and for its reports.
    atLatestOnExit(() => {});
    const address = await serve(desk, port);
    say(address);
    warn('Each decision is saved at once. Press Ctrl-C when you are done.');
    if (!open) return;
    const { openInBrowser } = await import('../process/browser.js');
    if (!(await openInBrowser(address))) warn('No browser could be started, so open that address yourself.');
  },
});
