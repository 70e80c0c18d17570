import { command, dateOption, number, randomOption, text, texts, withMachineOptions } from './options.js';
import { say } from './terminal.js';
import { runVerify } from './verify.js';

export const initCommand = command({
  command: 'init <dir>',
  describe: 'Make an assignment from a sample run and a solution',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('dir', { type: 'string', demandOption: true, describe: 'The folder to write it in' })
      .option('from', {
        ...text('A text file with the sample run, or a folder of NAME.in and NAME.out'),
        demandOption: true,
      })
      .option('reference', { ...text('The solution: a source file or a folder'), demandOption: true })
      .option('provide', texts('A file or folder of the course’s, for every submission. It may be repeated.'))
      .option('title', text('Its name in reports (default: the folder’s)'))
      .option('points', number('points', 'Full marks (default: 100)', 1))
      .option('date', dateOption)
      .option('random', randomOption)
      .option('explore', {
        type: 'boolean',
        default: true,
        describe: 'Generate more scenarios. --no-explore does not.',
      })
      .option('allowed', text('A program that says which input the handout allows'))
      .epilogue('It ends with "verify", and exits as that does.'),
  async handler(args) {
    const { init } = await import('../author/init/init.js');
    const { round } = await import('../model/result.js');
    say(...(await init(args.dir, { ...args, points: round(args.points ?? 100) })));
    // A folder may have the name of a built-in assignment.
    const name = /[\\/]/.test(args.dir) ? args.dir : `./${args.dir}`;
    const { askAbout, canAsk, exploreIfStale } = await import('./run-explore.js');
    const { draftRubric } = await import('../author/init/draft-rubric.js');
    if (args.explore) await exploreIfStale(name, args);
    say(...draftRubric(name), '');
    if (args.explore && canAsk()) await askAbout(name);
    await runVerify(name, args);
  },
});
