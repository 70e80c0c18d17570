import { assignmentArgument, choice, command, text, texts, withMachineOptions } from './options.js';

export const exploreCommand = command({
  command: 'explore <assignment>',
  describe: 'Make many more scenarios from the written ones, and say which count',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { ...assignmentArgument, describe: 'The path of an assignment', demandOption: true })
      .option('accept', texts('A variation that the handout asks for. It may be repeated.'))
      .option('reject', texts('A variation that the handout rules out. It may be repeated.'))
      .option('decisions', text('A graded class, whose TAs’ answers to take over'))
      .option('format', choice(['text', 'json'], 'json asks nothing, and prints each variation with its examples'))
      .epilogue('On a terminal it asks about each open variation. Earlier answers always stand.'),
  async handler(args) {
    const { runExplore } = await import('./run-explore.js');
    await runExplore(args.assignment, args);
  },
});
