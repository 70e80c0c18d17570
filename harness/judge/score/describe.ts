import { isGenerated, type Scenario } from '../../assignment/assignment.js';
import { type CheckResult, type Evidence, round, type ScenarioResult, type StageResult } from '../../model/result.js';
import type { Transcript } from '../../model/transcript.js';
import { bestBy, groupBy } from '../../support/lists.js';
import { abridged } from '../../text/lines.js';
import { faultsIn } from '../outcome.js';
import { routesOf } from '../turns/screens.js';
import { doubtId, LONGEST_WORDING } from './rulings.js';
import { costOf } from './score.js';
import type { CheckScore, Ruled, StageScore } from './subjects.js';

const EVIDENCE_LINES = 24;

/** The stage's loss is dealt out to its checks in their order, so that the listed figures never add up to more. */
export function describeStage({ stage, checks, proven, possible, unreached, reason, policy }: StageScore): StageResult {
  const points = round(proven);
  const undecided = round(round(possible) - points);
  const left = { gone: round(stage.points - points - undecided), open: undecided };
  const take = (from: keyof typeof left, wanted: number) => {
    const taken = Math.max(0, Math.min(left[from], round(wanted)));
    left[from] = round(left[from] - taken);
    return taken;
  };
  const isCharged = ({ verdict }: CheckScore) => verdict !== 'not-reached' || unreached > 0;
  const inOrder = checks
    .filter(isCharged)
    .sort((a, b) => Number(a.verdict === 'not-reached') - Number(b.verdict === 'not-reached'));
  const costs = new Map(
    inOrder.map((one) => {
      const gone = take('gone', costOf(one, 'possible'));
      const open = take('open', costOf(one, 'proven') - gone);
      return [one, { lost: round(gone + open), undecided: open }];
    }),
  );
  const described = checks.map((one) => ({ ...describeCheck(one, costs.get(one)?.undecided), ...costs.get(one) }));
  const { id, title, points: max } = stage;
  return { id, title, points, max, undecided, review: undecided > 0, reason, policy, checks: described };
}

function describeCheck(
  { check: { id, title, hint }, verdict, tries, policy, ruling }: CheckScore,
  undecided = 0,
): CheckResult {
  const shortest = (holds: (one: Ruled) => unknown) => shortestOf(tries.filter(holds));
  const example = shortest((one) => one.verdict === verdict && verdict !== 'passed');
  const asked = verdict === 'failed' && undecided > 0 ? shortest((one) => one.verdict === 'unsure') : undefined;
  const counts = { tries: tries.length, passes: tries.filter((one) => one.verdict === 'passed').length };
  return {
    id,
    title,
    hint: verdict === 'failed' || verdict === 'unsure' ? hint : undefined,
    verdict,
    lost: 0,
    undecided,
    ...counts,
    faults: faultsOf(tries),
    policy,
    ruling: ruling ?? tries.find((one) => one.ruling)?.ruling,
    evidence: example && evidenceOf(example),
    question: asked && evidenceOf(asked),
  };
}

/** One that a student may see, with the fewest typed lines. Of several: a written one, or else the least to type. */
export const shortestOf = (tries: Ruled[]): Ruled | undefined =>
  bestBy(tries, [
    ({ pair }) => !pair.actual.scenario.hidden,
    ({ pair }) => -pair.actual.index,
    ({ pair: { actual } }) => (isGenerated(actual.scenario) ? -actual.given.join(' ').length : 1),
  ]);

/** The tries that did not pass, counted by what is wrong with them and what they earned. */
function faultsOf(tries: Ruled[]): CheckResult['faults'] {
  const found = tries
    .filter(({ verdict }) => verdict !== 'passed')
    .map((one) => ({ names: [...new Set(faultsIn(one))], earned: round(one.credit) }));
  return [...groupBy(found, (one) => JSON.stringify(one)).values()].map((own) => ({ ...own[0], tries: own.length }));
}

export function evidenceOf(one: Ruled): Evidence {
  const { check, verdict, reason = '', expected = [], actual = [], differences, said, wording } = one;
  const { scenario, index, step, lines, bulk } = (one.shownAt ?? one.pair).actual;
  const isInDoubt = wording && verdict === 'unsure';
  return {
    scenario: scenario.id,
    start: scenario.golden.start ?? (scenario.before && { args: [], files: [], random: [] }),
    typed: scenario.steps.slice(0, index).map(({ typed }) => typed),
    file: step?.file,
    reason,
    expected,
    differences,
    actual: actual.slice(0, Math.max(EVIDENCE_LINES, expected.length + 5)),
    // The excerpt of a long answer need not hold the place that differs.
    printed: bulk ? undefined : abridged(lines, Math.max(EVIDENCE_LINES * 2, expected.length + 5), actual),
    said: said?.length ? said.slice(0, EVIDENCE_LINES) : undefined,
    ...(isInDoubt && { wording: wording.slice(0, LONGEST_WORDING), doubt: doubtId(check.id, wording) }),
  };
}

/** A try counts here as it did in its check. One that several scenarios share is kept once, and found by what was typed. */
export function describeScenarios(
  scenarios: Scenario[],
  stages: StageScore[],
  transcripts: Map<string, Transcript>,
): ScenarioResult[] {
  const counted = stages.flatMap(({ checks, possible, proven }) =>
    checks.flatMap(({ verdict, tries }) =>
      tries.filter(
        (one) => one.verdict === 'passed' || (verdict !== 'passed' && (possible > proven || one.verdict === 'failed')),
      ),
    ),
  );
  const byRoute = groupBy(counted, ({ pair }) => pair.actual.route);
  return scenarios.map((scenario) => {
    const { id, name, hidden, steps, after = [] } = scenario;
    const own = routesOf(scenario).flatMap((route) => byRoute.get(route) ?? []);
    const lastChecked = [...steps, ...after].findLastIndex((step) => step.checks.length > 0) + 1;
    const found = (['failed', 'unsure'] as const).find((verdict) => own.some((one) => one.verdict === verdict));
    const verdict = found ?? (own.some(({ pair }) => pair.actual.index >= lastChecked) ? 'passed' : 'not-reached');
    return { id, name, hidden, verdict, transcript: transcripts.get(id) };
  });
}
