import { asOption, classFolderArgument, command, flag, number, text } from './options.js';
import { say } from './terminal.js';

export const overrideCommand = command({
  command: 'override <dir> [student]',
  describe: 'Set a stage’s points or a deduction, settle a doubt, or grant an extension',
  builder: (yargs) =>
    yargs
      .positional('dir', classFolderArgument)
      .positional('student', { type: 'string', describe: 'As in grades.csv, or a netid' })
      .option('stage', text('The stage whose points to set'))
      .option('points', number('points', 'Its points'))
      .option('rule', text('The rule whose deduction to set, or "other"'))
      .option('deduction', number('deduction', 'The points to take off'))
      .option('add', flag('With --rule other: keep the student’s other deductions'))
      .option('name', text('With --rule other: which of several deductions'))
      .option('until', text('The student’s own deadline, as 2026-02-08 23:59'))
      .option('days', number('days', 'How many days late the work is'))
      .option('check', text('A check to decide, for the student or the class'))
      .option('waive', flag('Give the points that the check lost'))
      .option('doubt', text('A doubt’s id, from the review queue'))
      .option('variation', text('A variation’s id, from the review queue'))
      .option('accept', flag('What is in doubt passes'))
      .option('reject', flag('What is in doubt fails'))
      .option('reason', text('Why. The student will read it'))
      .option('as', asOption)
      .option('remove', flag('Take this override or ruling back'))
      .example('$0 override DIR abc1 --stage move --points 12 --reason "One jump is wrong"', '')
      .example('$0 override DIR abc1 --rule no-arrays --deduction 5 --reason "The board is an array"', '')
      .example('$0 override DIR --doubt 1a2b3c4d --accept --reason "It names the error"', ''),
  async handler(args) {
    const { decide } = await import('../course/grading/override.js');
    const { waitingForReview } = await import('../report/review.js');
    const { rows } = await decide(args.dir, args, say);
    say(
      `${args.remove ? 'Removed from' : 'Saved in'} overrides.yaml. ${waitingForReview(rows)} still waiting for your review.`,
    );
  },
});
