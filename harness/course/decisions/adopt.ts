import { existsSync, readFileSync } from 'node:fs';
import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { fingerprint } from '../../support/fingerprint.js';
import type { OnMove } from '../grading/publish.js';
import type { Store } from '../store/store.js';
import { type Edit, editDecisions, OVERRIDES_FILE, readDecisions } from './file.js';
import { describeDecision, KINDS, keyOf, LISTS } from './kinds.js';
import { laterMarks, readMarks, saveMark } from './marks.js';
import type { Entries, List } from './schema.js';

/** A fingerprint a line, of each decision that a merge has brought in. */
const ADOPTED_FILE = 'merged-decisions.txt';

const figureOf = <Name extends List>(list: Name, entry: Entries[Name]) => KINDS[list].figure(entry);

/**
 * Brings the shards' decisions into the whole class's file. Each comes in once, so that what a TA has since removed or
 * changed there stays so. After a conflict, nothing has been written.
 */
export function adoptDecisions(shards: Store[], to: Store, assignment: Assignment, onMove: OnMove): void {
  const adopted = existsSync(to.path(ADOPTED_FILE)) ? readFileSync(to.path(ADOPTED_FILE), 'utf8').match(/\w+/g) : [];
  const seen = new Set<string>(adopted);
  const ours = readDecisions(to, assignment);
  const theirs = shards.map((from) => ({ from, decisions: readDecisions(from, assignment) }));
  const edits: Edit[] = [];
  for (const list of LISTS) {
    const standing = new Map(ours[list].map((entry) => [keyOf(list, entry), { entry, from: to }]));
    let index = ours[list].length;
    for (const { from, entry } of theirs.flatMap(({ from, decisions }) =>
      decisions[list].map((entry) => ({ from, entry })),
    )) {
      const [key, figure] = [keyOf(list, entry), figureOf(list, entry)];
      const mark = fingerprint(key, figure, 'reason' in entry ? entry.reason : entry.title);
      if (seen.has(mark)) continue;
      seen.add(mark);
      const twin = standing.get(key);
      if (twin && figureOf(list, twin.entry) !== figure) throw conflict(list, twin, { entry, from });
      if (twin) continue;
      standing.set(key, { entry, from });
      edits.push({ list, index: index++, entry });
    }
  }
  const marks = laterMarks(to, shards);
  editDecisions(to, edits);
  const saved = readMarks(to);
  for (const { student, stage, mark } of marks) saveMark(to, saved, student, stage, mark);
  if (seen.size > 0) to.write(ADOPTED_FILE, `${[...seen].join('\n')}\n`);
  for (const { list, entry } of edits) if (entry) onMove(`Brought in ${describeDecision(list, entry)}.`);
}

function conflict(list: List, ...sides: { entry: Entries[List]; from: Store }[]): SamplerunError {
  const lines = sides.map(({ entry, from }) => `  ${from.path(OVERRIDES_FILE)} has ${describeDecision(list, entry)}`);
  return new SamplerunError(
    ['Two files decide one thing differently. Delete one of the two entries.', ...lines].join('\n'),
  );
}
