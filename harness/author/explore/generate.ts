// Varies the seeds in every kind of way, round by round, and keeps the runs that come to a proper end.
import { END_OF_INPUT, outputsOf, type Transcript } from '../../model/transcript.js';
import { Chance } from './chance.js';
import { argumentsOf, type Plan, planKey, typistFor } from './plan.js';
import type { Player } from './player.js';
import type { Study } from './probes.js';
import type { Seed } from './seed.js';
import type { SourceHints } from './source-hints.js';
import { KINDS } from './variations/all.js';
import { fillerFor } from './variations/fresh.js';
import type { Kind } from './variations/kind.js';

const RUNS_OF_A_ROUND = 5;
const MOST_ROUNDS = 10;
const TRIES_FOR_A_PLAN = 25;
const LONGEST_LINE = 1000;
/** A run may print this much, or a few times what its written scenario does. */
const USUAL_OUTPUT = 4000;
const MOST_OUTPUT = 30_000;

export interface Found {
  kind: Kind;
  plan: Plan;
  run: Transcript;
}

export interface Generating {
  study: Study;
  hints: SourceHints;
  play: Player;
  /** How many runs to find, and in how many kinds at most. */
  wanted: number;
  mostKinds: number;
  /** Keeps those that the handout allows, if a program can say so. */
  sift(found: Found[]): Promise<Found[]>;
  onProgress(found: number): void;
}

export const typedIn = ({ turns }: Transcript): string[] => turns.map(({ typed }) => typed);

/** The same for runs in which the reference read the same. */
export const inputKey = ({ plan, run }: Pick<Found, 'plan' | 'run'>): string =>
  JSON.stringify([plan.from.id, plan.random, argumentsOf(plan), typedIn(run)]);

export async function generate(generating: Generating): Promise<Found[]> {
  const { study, hints, play, wanted, mostKinds, sift, onProgress } = generating;
  const planned = new Set(study.seeds.map(planKey));
  const seen = new Set(
    study.seeds.map((plan) => inputKey({ plan: { ...plan, entries: writtenArguments(plan) }, run: plan.from.golden })),
  );
  const settings = new Map(KINDS.map((kind) => [kind, { hints, choices: study.choices, chance: new Chance(kind.id) }]));

  function newPlans(kind: Kind, count: number) {
    const setting = settings.get(kind);
    const made: { kind: Kind; plan: Plan; seed: Seed }[] = [];
    for (let tries = 0; setting && made.length < count && tries < count * TRIES_FOR_A_PLAN; tries++) {
      const seed = setting.chance.pick(study.seeds);
      const plan = seed && kind.vary(seed, setting);
      if (!plan || planned.has(planKey(plan)) || plan.entries.some(({ text }) => text.length > LONGEST_LINE)) continue;
      planned.add(planKey(plan));
      made.push({ kind, plan, seed });
    }
    return made;
  }
  const taskOf = ({ plan, seed }: { plan: Plan; seed: Seed }) => ({
    plan,
    typist() {
      const setting = { hints, choices: study.choices, chance: new Chance(planKey(plan)) };
      return typistFor(plan, hints, fillerFor(seed, study.seeds, setting));
    },
  });

  const found: Found[] = [];
  let kinds = KINDS;
  for (let round = 0; round < MOST_ROUNDS && found.length < wanted && kinds.length > 0; round++) {
    // The first round is a short one. It shows which kinds give any runs, and on which the reference hangs.
    const made = kinds.flatMap((kind) => newPlans(kind, round === 0 ? 2 : RUNS_OF_A_ROUND * (kind.weight ?? 1)));
    const runs = await play(made.map(taskOf));
    const played = made.flatMap(({ kind, plan }, at) => (runs[at] ? { kind, plan, run: runs[at] } : []));
    const fresh = played.filter((one) => isProper(one) && !seen.has(inputKey(one)) && seen.add(inputKey(one)));
    found.push(...(await sift(fresh)));
    onProgress(Math.min(found.length, wanted));

    const hangs = (kind: Kind) => played.filter((one) => one.kind === kind && one.run.ending.kind === 'timeout').length;
    const hasRuns = (kind: Kind) => found.some((one) => one.kind === kind);
    const isAlive = (kind: Kind) =>
      made.some((one) => one.kind === kind) && hangs(kind) < 2 && (round === 0 || hasRuns(kind));
    const asked = KINDS.filter(hasRuns).slice(0, mostKinds);
    const lastAsked = asked.length < mostKinds ? KINDS.length : KINDS.indexOf(asked.at(-1) as Kind);
    kinds = kinds.filter((kind) => isAlive(kind) && KINDS.indexOf(kind) <= lastAsked);
  }
  return found;
}

const writtenArguments = ({ from, entries }: Plan) =>
  (from.setup?.args ?? []).map((text, at) => ({ question: entries[at]?.question ?? '', asked: '', text }));

/** It ends as its written scenario does, prints no great deal, and depends on no chance that could not be steered. */
export function isProper({ plan: { from }, run }: Pick<Found, 'plan' | 'run'>): boolean {
  const { ending, unsteered, approximate, written = [], draws, turns } = run;
  const hasEnded = ending.kind === 'exited' || (ending.kind === 'waiting' && from.golden.ending.kind === 'waiting');
  const output = [...outputsOf(run), ...written.map(({ text }) => text)].join('');
  const room = Math.min(MOST_OUTPUT, Math.max(USUAL_OUTPUT, 4 * outputsOf(from.golden).join('').length));
  const hasDrawn = !from.setup?.random.length || draws !== undefined;
  const closesEarly = turns.slice(0, -1).some(({ typed }) => typed === END_OF_INPUT);
  const isWhole = written.every(({ lack }) => !lack) && output.length <= room && !/[⟦⟧]/.test(output);
  return hasEnded && hasDrawn && isWhole && !closesEarly && !unsteered && !approximate && !run.undated;
}
