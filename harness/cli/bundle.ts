import { assignmentArgument, choice, command, flag, text } from './options.js';
import { say } from './terminal.js';

export const bundleCommand = command({
  command: 'bundle <assignment>',
  describe: 'Write an assignment for students, Gradescope or Classroom 50',
  builder: (yargs) =>
    yargs
      .positional('assignment', { ...assignmentArgument, demandOption: true })
      .option('for', choice(['students', 'gradescope', 'classroom50'], 'Who gets it'))
      .option('out', text('A .zip file or a new folder (default: named after the assignment)'))
      .option('publish-hidden', flag('For Classroom 50, whose bundles anyone can read: keep the hidden scenarios')),
  async handler(args) {
    const { loadAssignment } = await import('../assignment/load.js');
    const { bundle } = await import('../author/bundle.js');
    say(...(await bundle(loadAssignment(args.assignment), args)));
  },
});
