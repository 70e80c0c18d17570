import { assignmentArgument, command, text, withMachineOptions } from './options.js';
import { say } from './terminal.js';

export const packCommand = command({
  command: 'pack <assignment> <file>',
  describe: 'Write the file to hand in, and check it',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { ...assignmentArgument, demandOption: true })
      .positional('file', { type: 'string', demandOption: true, describe: 'Your source file' })
      .option('netid', text('Your netid, where the file’s name must hold it'))
      .option('out', { ...text('The folder to write it in'), default: '.' })
      .epilogue('Exits as "check" does. The file is written whatever its score.'),
  async handler({ assignment, file, driver, sandbox, ...args }) {
    const { loadAssignment } = await import('../assignment/load.js');
    const { pack } = await import('../intake/pack.js');
    const { runCheck } = await import('./run-check.js');
    const { path, name, netid } = await pack(loadAssignment(assignment), file, args);
    try {
      process.exitCode = await runCheck({ assignment, path, netid, driver, sandbox, command: [], format: 'text' });
    } finally {
      say('', `Hand in ${path}${path.endsWith('.zip') ? `, which holds ${name}` : ''}.`);
    }
  },
});
