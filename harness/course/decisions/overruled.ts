import type { Assignment } from '../../assignment/assignment.js';
import type { StageResult } from '../../model/result.js';
import { plural } from '../../text/words.js';
import type { Decisions } from './decisions.js';
import { describeDecision } from './kinds.js';

/** Where two decisions about one student meet, which of them counts. */
export function overruledFor(id: string, stages: StageResult[], { due }: Assignment, decisions: Decisions): string[] {
  const ofStages = stages.flatMap((stage) => {
    if (!stage.override) return [];
    const instead = `The override of ${plural(stage.points, 'point')} for "${stage.id}" counts`;
    const hasItems = stage.byHand?.notes.some(({ item }) => item);
    const verdicts = decisions.verdicts.filter(
      ({ student, check }) => student === id && stage.checks.some((one) => one.id === check),
    );
    return [
      ...(hasItems ? [`${instead}, and the stage’s items take nothing off.`] : []),
      ...verdicts.map((verdict) => `${instead}, and not ${describeDecision('verdicts', verdict)}.`),
    ];
  });
  const extension = decisions.extensions.find(({ student }) => student === id);
  if (!extension) return ofStages;
  const lateness = describeDecision('extensions', extension);
  const byHand = decisions.overrides.find(({ student, rule }) => student === id && rule === 'late');
  if (byHand)
    return [...ofStages, `The late deduction of ${byHand.deduction} that was set by hand counts, and not ${lateness}.`];
  const isEarly = extension.days === undefined && extension.until && due && extension.until < due;
  return isEarly ? [...ofStages, `The due date is later, so it counts, and not ${lateness}.`] : ofStages;
}
