/** The harness could not do what was asked. It is never the student's fault, and never becomes a score. */
export class SamplerunError extends Error {
  override name = 'SamplerunError';
}

/** What was handed in holds no program that can be graded. The message is written for the student. */
export class SubmissionError extends Error {
  override name = 'SubmissionError';
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

const NEXT_STEPS: Record<string, string> = {
  ENOSPC: 'The disk is full. Free some space and run the command again.',
  EDQUOT: 'The disk quota is used up. Free some space and run the command again.',
  EACCES: 'Check the permissions of that path.',
  EPERM: 'Check the permissions of that path.',
  EROFS: 'Choose a folder that can be written to.',
  ENOENT: 'Check the spelling of that path.',
  EISDIR: 'Give the path of a file.',
  ENOTDIR: 'Give the path of a folder.',
  EEXIST: 'Choose another path.',
};

/** The cause and the next step. Only an error that nobody foresaw shows its stack. */
export function describeError(error: unknown): string {
  if (error instanceof SamplerunError || error instanceof SubmissionError) return error.message;
  if (!(error instanceof Error)) return String(error);
  const nextStep = NEXT_STEPS[errorCode(error) ?? ''];
  return nextStep ? `${error.message}. ${nextStep}` : `This is a fault in samplerun. Please report it.\n${error.stack}`;
}
