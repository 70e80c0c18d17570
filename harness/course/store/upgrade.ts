// Reads the results that an earlier release stored, so that the rest of samplerun sees only today's shape.
// They all say `schema: 1`, so what is old is told by what it lacks.
import { overrideKey, type Recheck, type StudentResult } from '../../model/class.js';
import { totals } from '../../model/result.js';
import { harnessFingerprint } from '../../package.js';

/** A result with no checksum can only be asked to be whole and to add up. */
export function isWholeWithoutChecksum(stored: StudentResult): boolean {
  const { fingerprints, stages, findings, scenarios, sources, notes, beforeOverrides, submission, score } = stored;
  const lists = [stages, findings, scenarios, sources, notes, beforeOverrides?.findings];
  if (fingerprints.harness === harnessFingerprint() || !submission) return false;
  if (!lists.every((list) => Array.isArray(list) && !list.some((one) => one === null))) return false;
  return stages.every(({ checks }) => Array.isArray(checks)) && totals(stages, findings).score === score;
}

/** A result may call its caveat `doubt`, lack each check's `undecided`, and only flag what a TA has to look at again. */
export function upgradeResult({ doubt, ...stored }: StudentResult & { doubt?: string }): StudentResult {
  const stages = stored.stages.map((stage) => ({
    ...stage,
    checks: stage.checks.map((check) => ({
      ...check,
      undecided: check.undecided ?? (check.verdict === 'unsure' ? check.lost : 0),
    })),
  }));
  return { ...stored, stages, caveat: stored.caveat ?? doubt, rechecks: stored.rechecks ?? flaggedIn(stored) };
}

function flaggedIn({ student: { id: student }, stages, findings }: StudentResult): Recheck[] {
  const parts = [
    ...stages.map(({ id, override }) => ({ override, about: { stage: id } })),
    ...findings.map(({ rule, name, override }) => ({ override, about: { rule, name } })),
  ];
  const ofOverrides = parts.flatMap(({ override, about }): Recheck[] => {
    if (!override?.stale && override?.formerMax === undefined) return [];
    const subject = { list: 'overrides' as const, key: overrideKey({ student, ...about }) };
    const what = `${student}’s override ("${override.reason}")`;
    return [{ what, madeOn: override.stale ? {} : undefined, subject }];
  });
  const ofMarks = stages
    .filter(({ byHand }) => byHand?.stale)
    .map(({ id }) => ({ what: `${student}’s marks for "${id}"`, madeOn: {}, subject: { stage: id } }));
  return [...ofOverrides, ...ofMarks];
}
