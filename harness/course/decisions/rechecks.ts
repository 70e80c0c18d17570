// The one rule for every decision about a student: when what it was made on changes, it still counts, and the TA is asked again.
import type { Assignment } from '../../assignment/assignment.js';
import { type Basis, basisOf, isSameWork, type Recheck, type Student } from '../../model/class.js';
import type { StageResult } from '../../model/result.js';
import type { Decisions } from './decisions.js';
import { describeDecision, listed, studentOf } from './kinds.js';
import { lateFinding } from './lateness.js';
import type { Origin } from './origin.js';

export function rechecksOf(
  origin: Origin,
  stages: StageResult[],
  assignment: Assignment,
  decisions: Decisions,
): Recheck[] {
  const { id } = origin.student;
  const ifReplaced = ({ submission, attempt }: Basis) =>
    isSameWork({ submission, attempt }, basisOf(origin)) ? undefined : { submission, attempt };
  const ofEntries = listed(decisions, (entry) => studentOf(entry) === id).flatMap(({ list, key, entry }): Recheck[] => {
    const stage = 'stage' in entry ? stages.find((one) => one.id === entry.stage) : undefined;
    const madeOn = ifReplaced(entry as Basis);
    if (!madeOn && stage?.override?.formerMax === undefined) return [];
    const without = list === 'extensions' ? latenessOf(origin.student, assignment) : stage && standingOf(stage);
    return [
      { what: [`${describeDecision(list, entry)}.`, without ?? []].flat().join(' '), madeOn, subject: { list, key } },
    ];
  });
  const ofMarks = stages.flatMap((stage): Recheck[] => {
    const mark = decisions.marks.get(id)?.[stage.id];
    const madeOn = stage.byHand && mark?.isDone && ifReplaced(mark);
    return madeOn ? [{ what: `${id}’s marks for "${stage.id}".`, madeOn, subject: { stage: stage.id } }] : [];
  });
  return [...ofEntries, ...ofMarks];
}

function standingOf({ id, points, max, override }: StageResult): string {
  const without = `Without it, the stage has ${override?.harness}.`;
  if (override?.formerMax === undefined) return without;
  return `${id} was set out of ${override.formerMax}, and now counts as ${points} of ${max}. ${without}`;
}

function latenessOf(student: Student, assignment: Assignment): string {
  const { message = 'nothing says that the work is late.' } = lateFinding(assignment, student) ?? {};
  return `Without it: ${message}`;
}
