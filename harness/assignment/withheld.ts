import { round, sum } from '../model/result.js';
import { plural } from '../text/words.js';
import { type Assignment, checksOf, checksTriedBy } from './assignment.js';
import type { Check } from './schema.js';

/**
 * A students' copy lacks the hidden scenarios. A check that only those try can be neither earned nor lost there,
 * so its points leave the score and the maximum alike, and `notice` says so.
 */
export function withoutWithheldPoints(assignment: Assignment): Assignment {
  const { withheld, scenarios } = assignment;
  if (withheld.length === 0) return assignment;
  const tried = new Set(scenarios.flatMap(checksTriedBy));
  const hidden = new Set(withheld.flatMap(({ checks }) => checks));
  const isUnseen = (check: Check, asking: Check[] = []): boolean =>
    (check.at === 'steps' && hidden.has(check.id) && !tried.has(check.id)) ||
    checksOf(assignment).some(
      (other) => check.needs.includes(other.id) && !asking.includes(other) && isUnseen(other, [...asking, check]),
    );
  const unseen = checksOf(assignment).filter((check) => isUnseen(check));
  const stages = assignment.stages.map((stage) => {
    const checks = stage.checks.filter((check) => !unseen.includes(check));
    if (stage['by-hand']) return stage;
    const points = round(sum(checks.map((check) => check.points)));
    return { ...stage, checks, points, essential: stage.essential && points > 0 };
  });
  const points = round(sum(stages.map((stage) => stage.points)));
  const names = withheld.map(({ name }) => `"${name}"`).join(', ');
  const worth = unseen.filter((check) => check.points > 0).map(({ title, points }) => `${title} (${points})`);
  const notice = [
    `The TA’s run also plays ${plural(withheld.length, 'hidden scenario')}: ${names}.`,
    worth.length > 0 &&
      `Only that run can show ${round(assignment.points - points)} of the ${assignment.points} points: ${worth.join('; ')}.`,
    [...hidden].some((id) => tried.has(id)) && 'It tries checks from here again with other input, so it may give less.',
  ];
  return {
    ...assignment,
    points,
    notice: notice.filter(Boolean).join(' '),
    stages: stages.filter((stage, at) => stage.checks.length > 0 || assignment.stages[at]?.checks.length === 0),
  };
}
