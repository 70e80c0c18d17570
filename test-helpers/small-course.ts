import { copyFolder } from '../harness/support/copy-folder.js';
import { attempt, gradeTiny } from './classes.js';
import { scratch } from './helpers.js';

/** Out of 20: 10 for doubling a number, 4 for refusing one below 1, and two stages of 3 that a TA marks. A day late costs 2. */
export const smallAssignment = (perDay = '10%') =>
  scratch({
    'assignment.yaml': `id: double
title: Double
points: 20
ordinary: [doubles]
due: 2026-02-06 12:00
late: { per-day: ${perDay} }
stages:
  - { id: answers, title: Answers, points: 10, checks: [{ id: doubles, title: It doubles, points: 10, kind: text }] }
  - { id: refusals, title: Refusals, points: 4, checks: [{ id: refuses, title: It says what is wrong, points: 4, kind: text }] }
  - { id: style, title: Style, points: 3, by-hand: true }
  - { id: design, title: Design, points: 3, by-hand: true }
`,
    'three.yaml': 'name: Three\nsample: true\nsteps: ["3", "14"]\n',
    'golden/three.txt': 'Number: ⟦3⟧\nTwice that is 6.\nNumber: ⟦14⟧\nTwice that is 28.\nNumber: ⟦\n',
    'low.yaml': 'name: Low\nsteps: [{ type: "0", check: refuses }, { type: "-5", check: refuses }]\n',
    'golden/low.txt': 'Number: ⟦0⟧\nZero stays zero.\nNumber: ⟦-5⟧\nThat is negative.\nNumber: ⟦\n',
  });

/** `isWrong` loses the 10, and `isDoubtful` has a wording that a TA must rule on. */
export const doubler = ({ isWrong = false, isDoubtful = false, head = '' } = {}) => `${head}#include <stdio.h>
int main(void) {
  int n;
  while (printf("Number: "), scanf("%d", &n) == 1) {
    if (n > 0) printf("Twice that is %d.\\n", ${isWrong ? '3' : '2'} * n);
    else puts(n < 0 ? "That is negative." : "${isDoubtful ? 'Mind the gap.' : 'Zero stays zero.'}");
  }
}
`;

/** One student's Blackboard attempt, this many days after the due date. */
export const handIn = (id, source, { days = 0, name = 'Sample Student', file = 'double.c' } = {}) =>
  attempt(id, '09-00-00', { [file]: source }, { name, day: 6 + days });

export function copyOf(folder) {
  const copy = scratch();
  copyFolder(folder, copy);
  return copy;
}

export async function gradeSmall(assignment, files, options) {
  const run = await gradeTiny(assignment, scratch(files), options);
  if (run.exitCode !== 0) throw new Error(run.stdout + run.stderr);
  return run.out;
}
