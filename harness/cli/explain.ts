import { assignmentArgument, command, flag, strictOption, withMachineOptions } from './options.js';
import { say, warn } from './terminal.js';

export const explainCommand = command({
  command: 'explain <assignment> [path]',
  describe: 'Show how the goldens are understood, or how a program was read',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { ...assignmentArgument, demandOption: true })
      .positional('path', { type: 'string', describe: 'A source file, a folder or an archive' })
      .option('all', flag('With a path: show the turns that passed too'))
      .option('strict', strictOption)
      .option('show-hidden', flag('Show hidden scenarios too'))
      .epilogue('It exits 0 whatever the score is.'),
  async handler(args) {
    const { withoutHandMarks } = await import('../assignment/by-hand.js');
    const { loadAssignment } = await import('../assignment/load.js');
    const { explainGoldens, explainResult } = await import('../judge/explain.js');
    const assignment = withoutHandMarks(loadAssignment(args.assignment));
    if (args.path === undefined) return say(...explainGoldens(assignment, args));
    const { check } = await import('../check.js');
    const { chooseMachine } = await import('../drive/machine.js');
    const { sandboxGap } = await chooseMachine(args);
    if (sandboxGap) warn(`The program runs unconfined, with all your rights. ${sandboxGap}`);
    say(...explainResult(assignment, await check(assignment, args.path, args), args));
  },
});
