import type { Assignment } from '../../assignment/assignment.js';
import { withoutHandMarks } from '../../assignment/by-hand.js';
import type { Student, StudentResult } from '../../class.js';
import { judge, type Observation } from '../../judge/judge.js';
import { type Finding, type Result, type Rule, round, sum, totals } from '../../result.js';
import { fingerprint } from '../../support/fingerprint.js';
import { groupBy } from '../../support/lists.js';
import { lateFinding } from './lateness.js';
import { markedStage, revisionOf, UNMARKED } from './marks.js';
import type { Decisions, Item, OverrideEntry } from './schema.js';

/** What a result is stored with. */
export type Origin = Pick<StudentResult, 'student' | 'sources'> & {
  fingerprints: Omit<StudentResult['fingerprints'], 'decisions'>;
};

/** Puts the TA's overrides on top of the harness's Result. */
export function withOverrides(
  result: Result,
  origin: Origin,
  assignment: Assignment,
  decisions: Decisions,
): StudentResult {
  const { student, sources, fingerprints } = origin;
  const own = decisions.overrides.filter((entry) => entry.student === student.id);
  const record = ({ reason, submission = fingerprints.submission }: OverrideEntry, harness: number) => ({
    harness,
    reason,
    stale: submission !== fingerprints.submission,
  });
  const lifted = judgedAgain(result, origin, assignment, decisions);
  const marks = decisions.marks.get(student.id);
  const all = assignment.stages.flatMap((stage) =>
    stage['by-hand']
      ? markedStage(stage, marks?.[stage.id] ?? UNMARKED, decisions.items, fingerprints.submission)
      : lifted.stages.filter(({ id }) => id === stage.id),
  );
  const stages = all.map((stage) => {
    const entry = own.find((one) => one.stage === stage.id);
    if (!entry) return stage;
    return {
      ...stage,
      points: round(Math.min(entry.points ?? 0, stage.max)),
      undecided: 0,
      review: false,
      override: { ...record(entry, stage.points), formerMax: formerMax(entry, { stages: all }) },
    };
  });
  const extension = decisions.extensions.find((entry) => entry.student === student.id);
  const found = [...result.findings, lateFinding(assignment, student, extension) ?? []].flat();
  const added = own
    .filter(({ rule }) => rule && !found.some((finding) => finding.rule === rule))
    .map(
      ({ rule, name }): Finding => ({ rule: rule as Rule, name, deduction: 0, review: false, message: '', places: [] }),
    );
  const findings = [...found, ...added].map((finding) => {
    const entry = own.find((one) => one.rule === finding.rule && one.name === finding.name);
    if (!entry) return finding;
    return {
      ...finding,
      deduction: round(entry.deduction ?? 0),
      review: false,
      override: record(entry, finding.deduction),
    };
  });
  return {
    ...lifted,
    ...totals(stages, findings),
    max: assignment.points,
    stages,
    findings,
    student,
    beforeOverrides: { score: result.score, findings: result.findings },
    fingerprints: { ...fingerprints, decisions: decisionsFingerprint({ stages }, student, decisions) },
    sources,
  };
}

/** A TA's verdicts on checks go through the judge. Once a TA gives points in an essential stage, so do the others. */
function judgedAgain(
  result: Result,
  { student, fingerprints }: Origin,
  assignment: Assignment,
  decisions: Decisions,
): Result {
  const credited = decisions.overrides.flatMap((one) =>
    one.student === student.id && one.stage && one.points ? one.stage : [],
  );
  const isLifted = credited.length > 0 && result.stages.some(({ policy }) => policy?.includes('essential-stage'));
  const verdicts = verdictsOn(result, student, decisions).filter(
    ({ submission = fingerprints.submission }) => submission === fingerprints.submission,
  );
  if (!isLifted && verdicts.length === 0) return result;
  return judge(withoutHandMarks(assignment), { ...observationOf(result), credited, verdicts }, decisions.rulings);
}

type Staged = Pick<Result, 'stages'>;

/** No decision can touch a check that passed without one, so most leave most of a class alone. */
const openChecks = ({ stages }: Staged): string[] =>
  stages.flatMap(({ checks }) =>
    checks.flatMap(({ id, verdict, ruling }) => (verdict !== 'passed' || ruling ? id : [])),
  );

function verdictsOn(result: Staged, { id }: Student, { verdicts }: Decisions) {
  const open = verdicts.length > 0 ? openChecks(result) : [];
  return verdicts.filter(({ check, student = id }) => student === id && open.includes(check));
}

const observationOf = (result: Result): Observation => ({
  ...result,
  transcripts: new Map(result.scenarios.flatMap(({ id, transcript }) => (transcript ? [[id, transcript]] : []))),
});

const formerMax = ({ stage, max }: OverrideEntry, { stages }: Staged): number | undefined =>
  max === stages.find(({ id }) => id === stage)?.max ? undefined : max;

export function decisionsFingerprint(result: Staged, student: Student, decisions: Decisions): string {
  const { overrides, rulings, extensions, marks, items } = decisions;
  const open = openChecks(result);
  const own = Object.entries(marks.get(student.id) ?? {});
  const isApplied = ({ id }: Item) => own.some(([, { notes }]) => notes.some(({ item }) => item === id));
  // These came after release 0.1.0, so where there are none its fingerprints still hold.
  const newer = [
    ...verdictsOn(result, student, decisions),
    ...extensions.filter((entry) => entry.student === student.id),
    ...own.map(([stage, mark]) => [stage, revisionOf(mark)]),
    ...items.filter(isApplied),
  ];
  return fingerprint(
    Object.entries(student).filter(([, value]) => value !== undefined),
    overrides
      .filter((entry) => entry.student === student.id)
      // Noting a maximum that still holds decides nothing, so it leaves a result of release 0.1.0 as it was.
      .map((one) => ({ ...one, max: formerMax(one, result) }))
      .map(({ submission, ...entry }) => [entry, submission]),
    rulings.filter(({ check }) => open.includes(check)),
    ...newer,
  );
}

/** Scores the stored transcripts again. No program runs. */
export function rescore(
  stored: StudentResult,
  student: Student,
  assignment: Assignment,
  decisions: Decisions,
): StudentResult {
  const observation = { ...observationOf(stored), findings: stored.beforeOverrides.findings };
  const result = judge(withoutHandMarks(assignment), observation, decisions.rulings);
  return withOverrides(result, { ...stored, student }, assignment, decisions);
}

/** How a score differs from the one that was stored, if it does. */
export function describeMove(before: StudentResult | undefined, after: StudentResult): string | undefined {
  if (!before) return undefined;
  const figures = ({ stages, findings }: Result) =>
    new Map([
      ...stages.map(({ id, points }) => [id, points] as const),
      ...[...groupBy(findings, ({ rule }) => rule)].map(
        ([rule, own]) => [`${rule} deduction`, round(sum(own.map(({ deduction }) => deduction)))] as const,
      ),
    ]);
  const [old, now] = [figures(before), figures(after)];
  const moves = [...new Set([...now.keys(), ...old.keys()])]
    .filter((name) => (old.get(name) ?? 0) !== (now.get(name) ?? 0))
    .map((name) => `${name} ${old.get(name) ?? 0} → ${now.get(name) ?? 0}`);
  return moves.length > 0 ? `${after.student.id}: ${before.score} → ${after.score} (${moves.join(', ')})` : undefined;
}
