// All that reads what an earlier release stored. The rest of samplerun sees only today's shapes.
// Each of these files says `schema: 1`, so what is old is told by what it lacks.
import { basisOf, type Recheck, type StudentResult } from '../../class.js';
import { harnessFingerprint } from '../../package.js';
import { totals } from '../../result.js';
import { fingerprint } from '../../support/fingerprint.js';
import { figureOf, keyOf, overrideKey } from '../decisions/kinds.js';
import { linesOf } from '../decisions/marked-stage.js';
import { type Mark, stateOf } from '../decisions/marks.js';
import type { Entries, List } from '../decisions/schema.js';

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

/** A mark with a `history` lacks its attempt and its revisions, and its comments do not say what work they are about. */
export function upgradeMark({ history = [], ...old }: Mark, result: StudentResult | undefined): Mark {
  const submission = old.submission ?? result?.fingerprints.submission;
  const work = submission === result?.fingerprints.submission ? result : undefined;
  const notes = old.notes.map((note) => {
    if (note.line === undefined) return note;
    const source = work?.sources.find(({ path }) => path === note.file);
    return { ...note, submission, code: source && linesOf(source)[note.line - 1] };
  });
  const mark = { ...old, notes, ...(old.isDone && work && basisOf(work)) };

  // Each copy of a folder is upgraded by itself, so the ids come from the states alone.
  const places = old.notes.map(({ item, text, file, line }) => [item, text, file, line]);
  const states = [...history, fingerprint(old.isDone, places, old.isDone && old.submission)];
  const revisions = states.map((state, at) => ({
    id: fingerprint(states.slice(0, at + 1)),
    state: at === history.length ? stateOf(mark) : state,
  }));
  return { ...mark, revisions };
}

/** Before there was a ledger, this file had a fingerprint of each decision that a merge had brought in. */
export const MERGED_FILE = 'merged-decisions.txt';

export const wasMerged = (mergedFile: string, list: List, entry: Entries[List]): boolean =>
  mergedFile.includes(
    fingerprint(keyOf(list, entry), figureOf(list, entry), 'reason' in entry ? entry.reason : entry.title),
  );
