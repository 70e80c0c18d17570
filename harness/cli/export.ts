import { classFolderArgument, command, flag, text } from './options.js';
import { say, warn } from './terminal.js';

export const exportCommand = command({
  command: 'export <dir> <gradebook>',
  describe: 'Fill one column of a Blackboard, Brightspace, Canvas or Moodle gradebook file',
  builder: (yargs) =>
    yargs
      .positional('dir', classFolderArgument)
      .positional('gradebook', { type: 'string', demandOption: true, describe: 'The file that the LMS exported' })
      .option('column', text('The column’s header, title or id, where there is more than one'))
      .option('only-column', flag('Leave the other grade columns out, so that the upload cannot undo them'))
      .option('feedback', flag('Also write each student’s feedback in the form that the LMS takes'))
      .option('show-hidden', flag('Open the hidden scenarios in that feedback, once every deadline has passed'))
      .option('out', text('The file to upload (default: DIR/upload-<gradebook>)')),
  async handler(args) {
    const { exportGrades } = await import('../course/export/export.js');
    const { file, column, filled, warnings, steps } = await exportGrades(args.dir, args.gradebook, {
      ...args,
      onMove: say,
    });
    warn(...warnings.map((warning) => `! ${warning}`));
    say(`Filled in "${column}" for ${filled} of the students. Upload ${file}`, ...steps);
  },
});
