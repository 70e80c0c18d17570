import { assignmentArgument, command, flag, number, strictOption, text, withMachineOptions } from './options.js';
import { Progress } from './progress.js';
import { say, warn } from './terminal.js';

export const gradeCommand = command({
  command: 'grade <assignment> <class>',
  describe: 'Grade a whole class',
  builder: (yargs) =>
    withMachineOptions(yargs)
      .positional('assignment', { ...assignmentArgument, demandOption: true })
      .positional('class', {
        type: 'string',
        demandOption: true,
        describe:
          'A Blackboard, Brightspace, Canvas or Moodle download, a turnin folder, or a folder with one entry a student',
      })
      .option('out', text('The folder for results and reports (default: reports/<assignment>)'))
      .option('roster', text('A CSV file of the class, such as the gradebook'))
      .option('jobs', number('jobs', 'Submissions at once (default: one a core)', 1))
      .option('shard', text('Grade only part I of N, as I/N'))
      .option('strict', strictOption)
      .option('regrade', flag('Grade even what has not changed'))
      .epilogue('Exits 0 when every submission has a result, and 2 otherwise.'),
  async handler(args) {
    const { loadAssignment } = await import('../assignment/load.js');
    const { gradeClass } = await import('../course/grading/grade.js');
    const { parseShard } = await import('../course/store/shard.js');
    const { chooseMachine } = await import('../drive/machine.js');
    const { sayClassSummary } = await import('./class-summary.js');
    const assignment = loadAssignment(args.assignment);
    const out = args.out ?? `reports/${assignment.id}`;
    const { gaps } = (await chooseMachine(args)).sandbox;
    if (gaps) warn(gaps);
    const progress = new Progress();
    const { summary, graded, unchanged, failed } = await gradeClass(assignment, args.class, {
      ...args,
      out,
      shard: args.shard === undefined ? undefined : parseShard(args.shard),
      onMove: (move) => progress.say(move),
      onProgress: (done, total) => progress.update(done, total),
    }).finally(() => progress.clear());
    say(`Graded ${graded}, ${unchanged} unchanged${failed > 0 ? `, ${failed} could not be graded` : ''}.`);
    process.exitCode = sayClassSummary(summary, out);
  },
});
