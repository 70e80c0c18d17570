// The entry of a process that grades one submission at a time for `samplerun grade`.
import type { Assignment } from '../../assignment/assignment.js';
import { checkSubmission, type Graded, type Grading } from '../../check.js';
import { describeError } from '../../errors.js';
import type { Unreadable } from '../../intake/intake.js';
import type { Submission } from '../../intake/submission.js';
import { judge } from '../../judge/judge.js';

export interface Setup {
  assignment: Assignment;
  options: Grading;
}

export type Task = (Submission | Unreadable) & { typed?: string };
export type Answer = Graded | { failure: string };

const grade = ({ assignment, options }: Setup, task: Task): Promise<Answer> =>
  checkSubmission(assignment, task, options)
    .then((graded) => withTypedText(graded, task.typed, assignment))
    .catch((error: unknown) => ({ failure: describeError(error) }));

/** An LMS's editor changes quotes and indents, so what was typed there is never run. All its points go to a TA. */
function withTypedText(graded: Graded, typed: string | undefined, assignment: Assignment): Graded {
  const { result } = graded;
  if (!typed || result.problem?.kind !== 'unreadable') return graded;
  const problem = { ...result.problem, message: 'Text or a link was handed in, and no program file.' };
  const caveat = 'A TA has to read what was typed into the LMS, and give the points.';
  return {
    result: judge(assignment, { ...result, problem, caveat, transcripts: new Map() }),
    sources: [{ path: 'Typed into the LMS', text: typed }],
  };
}

process.once('message', (setup: Setup) => {
  process.on('message', async (task: Task) => process.send?.(await grade(setup, task)));
});
// However the run ends, its programs and temporary folders go with it.
process.on('disconnect', () => process.exit());
