import { setupLike } from '../../assignment/generated.js';
import type { Limits } from '../../assignment/schema.js';
import type { Program } from '../../build/program.js';
import type { Machine } from '../../drive/driver.js';
import type { Typist } from '../../drive/play.js';
import { playScripts } from '../../drive/play-scripts.js';
import type { Transcript } from '../../model/transcript.js';
import { argumentsOf, type Plan } from './plan.js';

/** An input that keeps the reference this long would keep a right but plain program too long. */
const TURN_SECONDS = 1.5;

export interface Task {
  plan: Plan;
  typist(): Typist;
}

export type Player = (tasks: Task[]) => Promise<Transcript[]>;

export function playerOf(program: Program, machine: Machine, given: Limits): Player {
  const limits = { ...given, 'turn-seconds': Math.min(given['turn-seconds'], TURN_SECONDS) };
  const scriptOf =
    ({ plan, typist }: Task) =>
    () => ({
      typist: typist(),
      setup: setupLike(plan.from, { args: argumentsOf(plan), random: plan.random }),
    });
  return (tasks) => playScripts(program, machine, limits, tasks.map(scriptOf));
}

/** Types these lines, whatever is asked. */
export const typing = (plan: Plan, lines: string[]): Task => ({
  plan,
  typist: () => (soFar) => lines[soFar.turns.length],
});
