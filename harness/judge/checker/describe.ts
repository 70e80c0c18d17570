import type { Assignment } from '../../assignment/assignment.js';
import { checkerChecksOf } from '../../assignment/checkers.js';

/** For `samplerun explain`. */
export const describeCheckers = (assignment: Assignment): string[] =>
  checkerChecksOf(assignment).flatMap(({ id, checker, lines }) => [
    '',
    ...(lines ?? [`The whole turn, at each step that names "${id}"`]),
    `  judged by the checker ${checker}, for the check "${id}". The golden’s answer is only one of the right ones.`,
  ]);
