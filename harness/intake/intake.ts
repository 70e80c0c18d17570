import { type Assignment, mainsOf } from '../assignment/assignment.js';
import { SubmissionError } from '../errors.js';
import type { Finding } from '../model/result.js';
import { withoutCopiesOf } from './course-main.js';
import { matchesName } from './file-name.js';
import { chooseSources, type Sources } from './sources.js';
import { openSubmission, type Submission } from './submission.js';
import { checkTurnIn } from './turn-in.js';

/** What was handed in holds no program that can be graded. The reason is written for the student. */
export interface Unreadable {
  name: string;
  unreadable: string;
}

/** What to build, and how the way it was handed in fits the assignment's rules. */
export interface Intake {
  sources: Sources;
  findings: Finding[];
  notes: string[];
}

export function takeIn(assignment: Assignment, submission: Submission): Promise<Intake | Unreadable> {
  const { file } = assignment;
  return orUnreadable(submission.name, async () => {
    const contents = await openSubmission(submission);
    const isNamed = (name: string) => !!file && matchesName(file, name, submission.netid);
    const files = withoutCopiesOf(mainsOf(assignment.scenarios), contents.files);
    const sources = chooseSources(submission.name, files, isNamed, assignment.provided);
    const { findings, notes } = checkTurnIn(assignment, submission, contents, sources.main.path);
    return { sources, findings, notes: [...sources.notes, ...notes] };
  });
}

/** A submission that cannot be read is a result like any other. Other errors are the machine's, and stay errors. */
export async function orUnreadable<T>(name: string, read: () => T | Promise<T>): Promise<T | Unreadable> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof SubmissionError) return { name, unreadable: error.message };
    throw error;
  }
}
