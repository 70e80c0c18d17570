// The first three steps, for one set of scenarios: learn, read and compare.
import type { Assignment, Generated, Scenario } from '../assignment/assignment.js';
import type { Transcript } from '../model/transcript.js';
import { groupBy } from '../support/lists.js';
import { memoryTries } from './memory/compare.js';
import type { GoldenTurn } from './turn.js';
import { compare, type Try } from './turns/compare.js';
import { withCourseMains } from './turns/course-main.js';
import { type GoldenRendering, hasTextCheck, learnGoldens, learnProgram } from './turns/learn.js';
import { pairTurns, type TurnPair } from './turns/pairs.js';
import { readGoldens, readProgram } from './turns/read.js';
import { goldenScreens, playedScreens } from './turns/screens.js';
import { wordingKey } from './turns/unglue.js';

const NO_GRID = { rows: [], names: [], symbols: '' };

export interface Observed {
  pairs: TurnPair[];
  turnsOf: Map<Scenario, TurnPair[]>;
  tries: Try[];
}

/** Of the written scenarios and these generated ones. All that is learned comes from them alone. */
export function observe(
  assignment: Assignment,
  generated: Generated[],
  transcripts: Map<string, Transcript>,
  strict: boolean,
): Observed {
  const goldens = goldensOf(assignment, generated);
  const keys = goldens.rendering.text.replies.map(wordingKey).filter((key) => /\p{L}{2}/u.test(key));
  const known = hasTextCheck(assignment) && !strict ? new Set(keys) : undefined;
  const screens = [...assignment.scenarios, ...generated].flatMap((scenario) => {
    const transcript = transcripts.get(scenario.id);
    return transcript ? playedScreens(scenario, transcript, goldens.turns.get(scenario.id) ?? [], known) : [];
  });
  const rendering = learnProgram(assignment, screens, goldens.rendering);
  const turns = readProgram(assignment, screens, rendering, goldens.rendering);
  const turnsOf = new Map(
    [...groupBy(turns, ({ scenario }) => scenario)].map(([scenario, own]) => [scenario, pairTurns(own)]),
  );
  const pairs = [...turnsOf.values()].flat();
  const tries = compare({ assignment, grid: goldens.rendering.grid ?? NO_GRID, pairs, transcripts }, strict);
  const ofMemory = memoryTries(assignment, turnsOf, transcripts);
  return { pairs, turnsOf, tries: [...withCourseMains(tries, pairs, assignment, transcripts), ...ofMemory] };
}

export interface Goldens {
  rendering: GoldenRendering;
  /** By scenario id. */
  turns: Map<string, GoldenTurn[]>;
}

const learned = new WeakMap<Assignment, Map<string, Goldens>>();

/** The goldens are learned and read once for a whole class. */
export function goldensOf(assignment: Assignment, generated: Generated[] = []): Goldens {
  const sets = learned.get(assignment) ?? new Map<string, Goldens>();
  const key = generated.map(({ id }) => id).join();
  const known = sets.get(key);
  if (known) return known;
  const screens = [...assignment.scenarios, ...generated].flatMap(goldenScreens);
  const rendering = learnGoldens(assignment, screens);
  const turns = groupBy(readGoldens(assignment, screens, rendering), ({ scenario }) => scenario.id);
  learned.set(assignment, sets.set(key, { rendering, turns }));
  return { rendering, turns };
}
