import { round, sum } from '../model/result.js';
import type { Assignment } from './assignment.js';

const automatic = new WeakMap<Assignment, Assignment>();

/** The part that samplerun grades. A class's results get the other stages back, for a TA to mark. */
export function withoutHandMarks(assignment: Assignment): Assignment {
  const stages = assignment.stages.filter((stage) => !stage['by-hand']);
  if (stages.length === assignment.stages.length) return assignment;
  const known = automatic.get(assignment) ?? {
    ...assignment,
    stages,
    points: round(sum(stages.map(({ points }) => points))),
  };
  automatic.set(assignment, known);
  return known;
}

/** What a student's own check cannot show. */
export function handMarksNotice({ stages }: Assignment): string[] {
  const named = stages.flatMap((stage) => (stage['by-hand'] ? `"${stage.title}" (${stage.points})` : []));
  return named.length > 0
    ? [`A TA also marks ${named.join(' and ')} by hand. Those points are not in this score.`]
    : [];
}
