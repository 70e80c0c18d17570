import type { Assignment } from '../../assignment/assignment.js';
import { withoutHandMarks } from '../../assignment/by-hand.js';
import { judge, observationOf } from '../../judge/judge.js';
import { type Result, round, type StageResult, sum } from '../../model/result.js';
import type { Decisions } from './decisions.js';
import type { CheckVerdict } from './schema.js';
import { variationsOn } from './variations.js';

export type Staged = Pick<Result, 'stages' | 'missedVariations'>;

/**
 * No decision can touch a check that passed without one, so most leave most of a class alone. A variation that is
 * accepted later can fail any check.
 */
export const openChecks = ({ stages, missedVariations }: Staged): string[] =>
  stages.flatMap(({ checks }) =>
    checks.flatMap(({ id, verdict, ruling }) => (verdict !== 'passed' || ruling || missedVariations ? id : [])),
  );

/** The class's come first, so that a student's own has the last word. */
export function verdictsOn(result: Staged, id: string, { verdicts }: Decisions): CheckVerdict[] {
  const open = verdicts.length > 0 ? openChecks(result) : [];
  return [undefined, id].flatMap((who) =>
    verdicts.filter(({ check, student }) => student === who && open.includes(check)),
  );
}

/**
 * A settled doubt goes through the judge, since other checks may have waited for it. A waiver does not: it gives the
 * points that its check lost, and moves nothing else. Points in an essential stage lift the 0 that it caused.
 */
export function withVerdicts(result: Result, id: string, assignment: Assignment, decisions: Decisions): Result {
  const all = verdictsOn(result, id, decisions);
  const verdicts = all.flatMap(({ check, verdict, reason }) =>
    verdict === 'waived' ? [] : { check, accept: verdict === 'accepted', reason },
  );
  const variations = variationsOn(result, decisions);
  const judgeAgain = (credited: string[]): Result => ({
    ...judge(
      withoutHandMarks(assignment),
      { ...observationOf(result), credited, verdicts, variations },
      decisions.rulings,
    ),
    missedVariations: result.missedVariations,
  });
  const settled = verdicts.length + variations.length > 0 ? judgeAgain([]) : result;

  const waivers = all.filter((one) => one.verdict === 'waived' && (one.student || isReachedBy(settled, one)));
  const isOverridden = (stage: StageResult) =>
    decisions.overrides.find((one) => one.student === id && one.stage === stage.id)?.points;
  const credited = settled.stages.filter((stage) => (isOverridden(stage) ?? waived(stage, waivers).points) > 0);
  const isLifted = credited.length > 0 && settled.stages.some(({ policy }) => policy?.includes('essential-stage'));
  const lifted = isLifted ? judgeAgain(credited.map((stage) => stage.id)) : settled;
  return { ...lifted, stages: lifted.stages.map((stage) => waived(stage, waivers)) };
}

/** A program that earned nothing, such as one that does not build, has no share in a check that it never got to. */
const isReachedBy = ({ stages }: Result, { check }: CheckVerdict): boolean =>
  stages.some(
    ({ points, checks }) => points > 0 || checks.some(({ id, verdict }) => id === check && verdict !== 'not-reached'),
  );

function waived(stage: StageResult, waivers: CheckVerdict[]): StageResult {
  const waiverOf = (id: string) => waivers.findLast(({ check }) => check === id);
  const given = stage.checks.filter(({ id }) => waiverOf(id));
  if (given.length === 0) return stage;
  const undecided = round(stage.undecided - sum(given.map((check) => check.undecided)));
  const checks = stage.checks.map((check) => {
    const waiver = waiverOf(check.id);
    if (!waiver || (check.verdict === 'passed' && !check.ruling)) return check;
    const { evidence, question, hint, policy = [], ...rest } = check;
    const passed = { verdict: 'passed' as const, lost: 0, undecided: 0 };
    return { ...rest, ...passed, policy: [...policy, 'ta-verdict'], ruling: waiver.reason };
  });
  const points = round(stage.points + sum(given.map(({ lost }) => lost)));
  return { ...stage, points, undecided, review: undecided > 0, checks };
}
