// The runs that an earlier exploring has stored.
import { isDeepStrictEqual } from 'node:util';
import type { Assignment } from '../../assignment/assignment.js';
import { setupLike } from '../../assignment/generated.js';
import { type Run, readGenerated, runCounts, typedIn } from '../../assignment/generated-file.js';
import { withWildcardsOf } from '../../assignment/generated-steps.js';
import { formatGolden, parseGolden } from '../../assignment/golden.js';
import type { MachineOptions } from '../../drive/machine.js';
import { END_OF_INPUT, echoOf, faultOf } from '../../model/transcript.js';
import { withReference } from '../reference.js';
import { basisOf } from './basis.js';
import { ARGUMENT } from './plan.js';
import { playerOf, type Task, typing } from './player.js';

/** Plays a stored run again, if its written scenario is still there. */
export function taskOfStored(run: Run, { scenarios }: Assignment): Task | undefined {
  const from = scenarios.find(({ id }) => id === run.from);
  const entries = (run.args ?? []).map((text) => ({ question: ARGUMENT, asked: '', text }));
  const lines = typedIn(run).map((line) => (line === echoOf(END_OF_INPUT) ? END_OF_INPUT : line));
  return from && typing({ from, entries, random: run.random }, lines);
}

/** The variations with a run that the reference no longer answers as it is stored, or whose written scenario is gone. */
export async function staleVariations(assignment: Assignment, options: MachineOptions): Promise<string[]> {
  const file = readGenerated(assignment);
  const basis = basisOf(assignment);
  if (!file || isDeepStrictEqual(file.basis, basis)) return [];
  const live = file.variations.filter(({ id }) => assignment.variations?.[id] !== 'rejected');
  const stored = live.flatMap(({ id, runs }) => runs.map((run) => ({ id, run, task: taskOfStored(run, assignment) })));
  const orphans = stored.filter(({ id, run, task }) => !task && runCounts(run, id, assignment));
  // One more written scenario changes no stored run, and `record` should not have to wait for them all.
  const suspects = stored.filter(({ run }) => file.basis?.solution !== basis.solution || run.shown);
  const tasks = suspects.flatMap(({ task, ...one }) => (task ? { task, ...one } : []));
  const played = await withReference(assignment, options, (program, machine) =>
    playerOf(program, machine, assignment.limits)(tasks.map(({ task }) => task)),
  );
  const withWildcards = withWildcardsOf(assignment);
  const changed = tasks.filter(({ run, task }, at) => {
    const golden = parseGolden(run.golden, setupLike(task.plan.from, run), true);
    const now = played[at];
    return !now || faultOf(now) || formatGolden(withWildcards(now)) !== formatGolden(withWildcards(golden));
  });
  return [...new Set([...orphans, ...changed].map(({ id }) => id))];
}
