import {
  command,
  dateOption,
  flag,
  randomOption,
  text,
  texts,
  withMachineOptions,
  wordsAfterDashes,
} from './options.js';
import { say, warn } from './terminal.js';
import { runVerify } from './verify.js';

export const recordCommand = command({
  command: 'record <assignment> <name>',
  describe: 'Play the reference, and save the game as a scenario',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { type: 'string', demandOption: true, describe: 'The path of an assignment' })
      .positional('name', { type: 'string', demandOption: true, describe: 'What the scenario shows, in a few words' })
      .option('hidden', flag('Students see only its name and verdict'))
      .option('check', texts('A check for its steps, not the ordinary ones'))
      .option('main', text('A course’s program to start, which calls the student’s functions'))
      .option('file', texts('A file to put in the program’s working folder'))
      .option('writes', texts('A file that the program writes, to be compared'))
      .option('date', dateOption)
      .option('random', randomOption)
      .option('exit-code', flag('Programs must end with the reference’s exit code'))
      .epilogue(
        'Words after -- are the program’s arguments. The lines can also be piped in, and the line ^D closes the input. ' +
          'It ends with "verify", and exits as that does.',
      ),
  async handler(args) {
    const { record } = await import('../author/record.js');
    const { terminalPlayer } = await import('./player.js');
    if (process.stdin.isTTY)
      warn(
        'Play to the end. Ctrl-D saves the game so far, and Ctrl-C saves nothing.\nTo close the program’s input, type the two characters ^D.\n',
      );
    const player = terminalPlayer();
    const files = await record(args.assignment, args.name, player, { ...args, args: wordsAfterDashes(args) }).finally(
      player.close,
    );
    say('', `Wrote ${files.join(' and ')}.`);
    await runVerify(args.assignment, args);
  },
});
