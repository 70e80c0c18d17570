import type { MachineOptions } from '../drive/machine.js';
import { assignmentArgument, command, flag, withMachineOptions } from './options.js';
import { say } from './terminal.js';

export const verifyCommand = command({
  command: 'verify <assignment>',
  describe: 'Test an assignment against its reference',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { ...assignmentArgument, demandOption: true })
      .option('update', flag('Record missing and stale goldens again'))
      .epilogue('Exits 0 when the assignment is sound, 1 when it is not, and 2 when it cannot be loaded.'),
  handler: (args) => runVerify(args.assignment, args),
});

export async function runVerify(assignment: string, options: MachineOptions & { update?: boolean }): Promise<void> {
  const { verify } = await import('../author/verify.js');
  const { faults, notes, coverage } = await verify(assignment, options);
  say(...notes, ...faults.map((fault) => `✗ ${fault}`));
  if (faults.length > 0) process.exitCode = 1;
  else
    say(
      '✓ The points add up, the goldens are current, the reference gets full marks, and the usual cheats earn nothing.',
    );
  if (coverage) say(coverage);
}
