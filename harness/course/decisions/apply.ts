import type { Assignment } from '../../assignment/assignment.js';
import { withoutHandMarks } from '../../assignment/by-hand.js';
import { judge, observationOf } from '../../judge/judge.js';
import { basisOf, isSameWork, type Student, type StudentResult } from '../../model/class.js';
import {
  type Finding,
  type Override,
  type Result,
  type Rule,
  round,
  type StageResult,
  totals,
} from '../../model/result.js';
import { fingerprint } from '../../support/fingerprint.js';
import type { Decisions } from './decisions.js';
import { lateFinding } from './lateness.js';
import { contentOf } from './ledger.js';
import { markedStage } from './marked-stage.js';
import { stateOf, UNMARKED } from './marks.js';
import type { Origin } from './origin.js';
import { overruledFor } from './overruled.js';
import { rechecksOf } from './rechecks.js';
import type { Item, OverrideEntry } from './schema.js';
import { variationsOn } from './variations.js';
import { openChecks, type Staged, verdictsOn, withVerdicts } from './verdicts.js';

/** Puts the TA's decisions on top of the harness's Result: verdicts first, then marks and lateness, and overrides last. */
export function withDecisions(
  result: Result,
  origin: Origin,
  assignment: Assignment,
  decisions: Decisions,
): StudentResult {
  const { student, sources, earlier, fingerprints } = origin;
  const judged = withVerdicts(result, student.id, assignment, decisions);
  const marks = decisions.marks.get(student.id);
  const marked = assignment.stages.flatMap((stage) =>
    stage['by-hand']
      ? markedStage(stage, marks?.[stage.id] ?? UNMARKED, decisions.items, origin)
      : judged.stages.filter(({ id }) => id === stage.id),
  );
  const overrides = decisions.overrides.filter((entry) => entry.student === student.id);
  const stages = marked.map((stage) => overriddenStage(stage, overrides, origin));
  const findings = findingsOf(judged.findings, overrides, origin, assignment, decisions);
  const rechecks = rechecksOf(origin, stages, assignment, decisions);
  const overruled = overruledFor(student.id, stages, assignment, decisions);
  const { score, undecided, review } = totals(stages, findings);
  return {
    ...judged,
    score,
    undecided,
    review: review || rechecks.length > 0,
    max: assignment.points,
    stages,
    findings,
    student,
    beforeOverrides: { score: result.score, findings: result.findings },
    fingerprints: { ...fingerprints, decisions: decisionsFingerprint({ ...judged, stages }, student, decisions) },
    sources,
    earlier,
    ...(rechecks.length > 0 && { rechecks }),
    ...(overruled.length > 0 && { overruled }),
  };
}

const recordOf = (entry: OverrideEntry, harness: number, origin: Origin): Override => ({
  harness,
  reason: entry.reason,
  stale: !isSameWork(entry, basisOf(origin)),
});

function overriddenStage(stage: StageResult, overrides: OverrideEntry[], origin: Origin): StageResult {
  const entry = overrides.find((one) => one.stage === stage.id);
  if (!entry) return stage;
  const { byHand } = stage;
  return {
    ...stage,
    points: round(Math.min(entry.points ?? 0, stage.max)),
    undecided: 0,
    review: false,
    byHand: byHand && { ...byHand, notes: byHand.notes.map((note) => ({ ...note, deduction: 0 })) },
    override: { ...recordOf(entry, stage.points, origin), formerMax: entry.max === stage.max ? undefined : entry.max },
  };
}

function findingsOf(
  own: Finding[],
  overrides: OverrideEntry[],
  origin: Origin,
  assignment: Assignment,
  { extensions }: Decisions,
): Finding[] {
  const extension = extensions.find((entry) => entry.student === origin.student.id);
  const found = [...own, lateFinding(assignment, origin.student, extension) ?? []].flat();
  const added = overrides
    .filter(({ rule }) => rule && !found.some((finding) => finding.rule === rule))
    .map(
      ({ rule, name }): Finding => ({ rule: rule as Rule, name, deduction: 0, review: false, message: '', places: [] }),
    );
  return [...found, ...added].map((finding) => {
    const entry = overrides.find((one) => one.rule === finding.rule && one.name === finding.name);
    if (!entry) return finding;
    return {
      ...finding,
      // An extension does not count beside a deduction that was set by hand, so the student is not told of it.
      message: finding.rule === 'late' && extension ? '' : finding.message,
      deduction: round(entry.deduction ?? 0),
      review: false,
      override: recordOf(entry, finding.deduction, origin),
    };
  });
}

/** Changes with every decision that bears on this student, and with no other. */
export function decisionsFingerprint(result: Staged, student: Student, decisions: Decisions): string {
  const { overrides, rulings, verdicts, extensions, marks, items } = decisions;
  const isOwn = (entry: { student?: string }) => entry.student === student.id;
  const open = openChecks(result);
  const marked = Object.entries(marks.get(student.id) ?? {});
  const isApplied = ({ id }: Item) => marked.some(([, { notes }]) => notes.some(({ item }) => item === id));
  return fingerprint(
    Object.entries(student).filter(([, value]) => value !== undefined),
    overrides.filter(isOwn).map(contentOf),
    rulings.filter(({ check }) => open.includes(check)).map(contentOf),
    ...[...verdictsOn(result, student.id, decisions), ...verdicts.filter(isOwn)].map(contentOf),
    ...[...extensions.filter(isOwn), ...items.filter(isApplied)].map(contentOf),
    ...variationsOn(result, decisions).map(contentOf),
    ...marked.map(([stage, mark]) => [stage, stateOf(mark)]),
  );
}

/** Scores the stored transcripts again. No program runs. */
export function rescore(
  stored: StudentResult,
  origin: Origin,
  assignment: Assignment,
  decisions: Decisions,
): StudentResult {
  const observation = { ...observationOf(stored), findings: stored.beforeOverrides.findings };
  const result = judge(withoutHandMarks(assignment), observation, decisions.rulings);
  return withDecisions(result, origin, assignment, decisions);
}
