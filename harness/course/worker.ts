// The entry of a process that grades one submission at a time for `samplerun grade`.
import type { Assignment } from '../assignment/assignment.js';
import { checkSubmission, type Grading } from '../check.js';
import type { SourceText } from '../class.js';
import { describeError, SubmissionError } from '../errors.js';
import type { Submission } from '../intake/submission.js';
import type { Result } from '../result.js';

export interface Setup {
  assignment: Assignment;
  options: Grading;
}

/** A submission, or why it could not be read. */
export type Task = Submission | { name: string; unreadable: string };

export type Graded = { result: Result; sources: SourceText[] };
export type Answer = Graded | { failure: string };

async function grade({ assignment, options }: Setup, task: Task): Promise<Answer> {
  let sources: SourceText[] = [];
  const read = () => {
    if ('unreadable' in task) throw new SubmissionError(task.unreadable);
    return task;
  };
  try {
    const result = await checkSubmission(assignment, task.name, read, {
      ...options,
      onSources({ main, companions }) {
        sources = [main, ...companions].map(({ path, text }) => ({ path, text }));
      },
    });
    return { result, sources };
  } catch (error) {
    return { failure: describeError(error) };
  }
}

process.once('message', (setup: Setup) => {
  process.on('message', async (task: Task) => process.send?.(await grade(setup, task)));
});
// However the run ends, its programs and temporary folders go with it.
process.on('disconnect', () => process.exit());
