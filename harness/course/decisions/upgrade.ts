// Reads the marks and merges that an earlier release stored, as store/upgrade.ts does its results.
import { basisOf, type StudentResult } from '../../model/class.js';
import { fingerprint } from '../../support/fingerprint.js';
import { figureOf, keyOf } from './kinds.js';
import { linesOf } from './marked-stage.js';
import { type Mark, stateOf } from './marks.js';
import type { Entries, List } from './schema.js';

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
