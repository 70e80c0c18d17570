import { assignmentArgument, command } from './options.js';

export const playCommand = command({
  command: 'play <assignment>',
  describe: 'Play an assignment’s reference program yourself',
  builder: (yargs) => yargs.positional('assignment', { ...assignmentArgument, demandOption: true }),
  async handler({ assignment }) {
    const { playReference } = await import('../author/reference.js');
    process.exitCode = await playReference(assignment);
  },
});
