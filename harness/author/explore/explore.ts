// From the written scenarios to the stored runs: study, vary, group, play again, and keep what a person has accepted.
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import {
  formatGenerated,
  GENERATED_FILE,
  type GeneratedFile,
  type Run,
  readGenerated,
  runCounts,
} from '../../assignment/generated-file.js';
import { formatGolden } from '../../assignment/golden.js';
import type { MachineOptions } from '../../drive/machine.js';
import { END_OF_INPUT } from '../../model/transcript.js';
import { writeAtomically } from '../../support/atomic.js';
import { uniqueBy } from '../../support/lists.js';
import { withProgram, withReference } from '../reference.js';
import { type Allows, allowsBy } from './allowed.js';
import { basisOf } from './basis.js';
import { type Found, generate, inputKey, isProper, typedIn } from './generate.js';
import { examplesOf, type Group, groupRuns } from './group.js';
import { taskOfStored } from './kept.js';
import { ARGUMENT, argumentsOf, type Plan } from './plan.js';
import { type Player, playerOf, typing } from './player.js';
import { study } from './probes.js';
import { repliesOf } from './replies.js';
import { planOf } from './seed.js';
import { hintsIn, type SourceHints } from './source-hints.js';
import { writeStates } from './states.js';
import { steadiness } from './steady.js';

const RUNS = 200;
const MOST_VARIATIONS = 15;
/** A longer scenario is a test of size, and its variations would be too long to read. */
const MOST_LINES_OF_A_SEED = 100;

export interface ExploreOptions extends MachineOptions {
  onProgress?(done: number, total: number): void;
}

type Played = Pick<Found, 'plan' | 'run'>;

/** Writes the generated scenarios, and lists their variations in assignment.yaml. Every earlier answer stands. */
export async function explore(assignment: Assignment, options: ExploreOptions): Promise<void> {
  const { allowed, limits } = assignment;
  const { variations, replies } = allowed
    ? await withProgram(
        { path: allowed, role: 'allowed program', limits, provided: [] },
        options,
        ({ program, machine }) => variationsOf(assignment, options, allowsBy(program, machine, limits, allowed)),
      )
    : await variationsOf(assignment, options);
  const file = { format: 1 as const, basis: basisOf(assignment), replies, variations };
  writeAtomically(join(assignment.folder, GENERATED_FILE), formatGenerated(file));

  const before = assignment.variations ?? {};
  const rejected = Object.entries(before).filter(([, state]) => state === 'rejected');
  const stateOf = (id: string) => (allowed && before[id] !== 'rejected' ? 'accepted' : (before[id] ?? 'open'));
  writeStates(assignment.folder, {
    ...Object.fromEntries(rejected),
    ...Object.fromEntries(variations.map(({ id }) => [id, stateOf(id)])),
  });
}

function variationsOf(
  assignment: Assignment,
  options: ExploreOptions,
  allows?: Allows,
): Promise<Omit<GeneratedFile, 'format'>> {
  const { onProgress = () => {} } = options;
  return withReference(assignment, options, async (program, machine, sources, sanitize) => {
    const hints = hintsIn([sources.main, ...sources.companions]);
    const play = playerOf(program, machine, assignment.limits);
    const sift = async <One extends Played>(all: One[]): Promise<One[]> => {
      const verdicts = await allows?.(all.map(({ plan, run }) => ({ args: argumentsOf(plan), typed: typedIn(run) })));
      return all.filter((_, at) => verdicts?.[at] ?? true);
    };
    onProgress(0, 2 * RUNS);
    const written = await writtenRuns(assignment, play, hints);
    const ask = (plans: Plan[]) => play(plans.map((plan) => typing(plan, linesOf(plan))));
    const provided = assignment.provided.map(({ path }) => path);
    const studied = await study(
      written.map(({ plan }) => plan),
      hints,
      provided,
      ask,
    );
    const mostKinds = allows ? Infinity : MOST_VARIATIONS;
    const found = await generate({
      study: studied,
      hints,
      play,
      wanted: RUNS,
      mostKinds,
      sift,
      onProgress: (done) => onProgress(done, 2 * RUNS),
    });

    const kept = await countingRuns(assignment, play, sift);
    const keptInputs = new Set(kept.flatMap((group) => group.found.map(inputKey)));
    const fresh = found.filter((one) => !keptInputs.has(inputKey(one)));
    const writtenTranscripts = written.map(({ run }) => run);
    const groups = groupRuns(fresh, studied.seeds, writtenTranscripts, hints);
    const asked = uniqueBy([...kept, ...groups], ({ id }) => id).slice(0, Math.max(kept.length, mostKinds));
    const chosen = trimmed(groups.filter(({ id }) => asked.some((one) => one.id === id)));

    const keepSteady = await steadiness(
      assignment,
      { program, sanitized: written.length > 0 ? await sanitize() : undefined, machine },
      written,
    );
    const steady = new Set(await keepSteady(chosen.flatMap((group) => group.found)));
    onProgress(2 * RUNS, 2 * RUNS);

    const variations = asked.flatMap(({ id, title }) => {
      const accepted = kept.find((group) => group.id === id)?.found ?? [];
      const others = chosen.find((group) => group.id === id)?.found.filter((one) => steady.has(one)) ?? [];
      const isAnswered = assignment.variations?.[id] === 'accepted';
      const runs = storedRuns(accepted, others, { isAnswered, isAllowed: allows !== undefined });
      return runs.length > 0 ? { id, title, runs } : [];
    });
    return { variations, replies: repliesOf([...written, ...steady], hints) };
  });
}

/** What is new in a variation that has been answered for is shown to nobody, and so stays open. */
function storedRuns(accepted: Played[], others: Found[], state: { isAnswered: boolean; isAllowed: boolean }): Run[] {
  const shown = state.isAnswered || state.isAllowed ? [] : examplesOf(others);
  const rest = others.filter((one) => !shown.includes(one));
  return [
    ...[...accepted, ...shown].map((one) => runOf(one, { shown: true })),
    ...rest.map((one) => runOf(one, state.isAllowed ? { allowed: true } : {})),
  ];
}

const linesOf = ({ entries }: Plan): string[] =>
  entries.flatMap(({ question, text }) => (question === ARGUMENT ? [] : text));

/** The reference's own runs of the scenarios that can be varied. A variation of a hidden one would give it away. */
async function writtenRuns({ scenarios }: Assignment, play: Player, hints: SourceHints): Promise<Played[]> {
  const open = scenarios.filter(({ hidden, steps, setup }) => {
    const isGivenAtOnce = setup?.input && steps.every(({ typed }) => typed === END_OF_INPUT);
    return !hidden && !setup?.main && !isGivenAtOnce && steps.length <= MOST_LINES_OF_A_SEED;
  });
  const plans = open.map((from) => planOf(from, { ...from.golden, turns: [] }, hints));
  const runs = await play(
    plans.map((plan) =>
      typing(
        plan,
        plan.from.steps.map(({ typed }) => typed),
      ),
    ),
  );
  const played = open.flatMap((from, at) => (runs[at] ? { plan: planOf(from, runs[at], hints), run: runs[at] } : []));
  return played.filter(isProper);
}

/** The runs that a person has accepted, as the reference answers them now. */
async function countingRuns(assignment: Assignment, play: Player, sift: (all: Played[]) => Promise<Played[]>) {
  const groups = [];
  for (const { id, title, runs } of readGenerated(assignment)?.variations ?? []) {
    const accepted = runs.filter((run) => run.shown && runCounts(run, id, assignment));
    const tasks = accepted.flatMap((run) => taskOfStored(run, assignment) ?? []);
    const played = await play(tasks);
    const found = await sift(
      tasks.flatMap(({ plan }, at) => (played[at] ? { plan, run: played[at] } : [])).filter(isProper),
    );
    if (found.length > 0) groups.push({ id, title, found });
  }
  return groups;
}

/** Takes runs off the largest groups until the number is right. */
function trimmed(groups: Group[]): Group[] {
  const total = (most: number) => groups.reduce((sum, { found }) => sum + Math.min(most, found.length), 0);
  let most = Math.max(0, ...groups.map(({ found }) => found.length));
  while (total(most - 1) >= RUNS) most--;
  return groups.map((group) => ({ ...group, found: group.found.slice(0, most) }));
}

function runOf({ plan, run }: Played, marks: Pick<Run, 'shown' | 'allowed'>): Run {
  const args = argumentsOf(plan);
  return {
    from: plan.from.id,
    ...marks,
    ...(args.length > 0 && { args }),
    random: plan.random,
    'exit-code': run.exitCode,
    golden: formatGolden(run),
  };
}
