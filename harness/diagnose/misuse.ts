import type { Program } from '../build/program.js';
import { meaningOf } from './causes.js';
import { type Misuse, type Replay, replayTraced, type Traced } from './replay.js';
import { isTooLate, type Runs } from './way.js';

const wayOf = ({ place, fault }: Misuse) => `${place.source.path}:${place.line} ${meaningOf(fault)}`;

/** The failing run under the sanitizers, less the misuses that come too late, or that a passing run has in the same way. */
export async function replayForMisuse(program: Program, replay: Replay, { fault, passing }: Runs): Promise<Traced> {
  const traced = await replayTraced(program, true, replay);
  if (!traced.misuse) return traced;
  const survived = new Set<string>();
  for (const scenario of passing) {
    const { misuses } = await replayTraced(program, true, {
      ...replay,
      scenario,
      lines: scenario.steps.length,
      goesOn: true,
    });
    for (const misuse of misuses) survived.add(wayOf(misuse));
  }
  const isOnTheWay = (misuse: Misuse) => !isTooLate(misuse, fault) && !survived.has(wayOf(misuse));
  if (isOnTheWay(traced.misuse)) return traced;
  const { stacks, misuses } = await replayTraced(program, true, { ...replay, goesOn: true });
  const left = misuses.filter(isOnTheWay);
  return { stacks, misuse: left[0], misuses: left };
}
