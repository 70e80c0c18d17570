import { NO_SETUP, type Scenario } from '../assignment/assignment.js';
import type { Limits } from '../assignment/schema.js';
import type { Program } from '../build/program.js';
import { END_OF_INPUT, type Transcript } from '../model/transcript.js';
import type { Machine } from './driver.js';
import { Host } from './host.js';
import { play } from './play.js';
import { scriptOf } from './play-scenarios.js';
import { portable } from './portable.js';
import { launchOn, setUp } from './setup.js';

/** A program that sleeps or hangs gains nothing from a host, which plays one scenario at a time. */
const PATIENCE_MS = 3000;
/** A host takes longer to make than a few processes. */
const FEWEST_SCENARIOS = 4;

/** The scenarios that a host can play: it has one start, one folder, and one input that stays open. */
export function rehearsable(scenarios: Scenario[], { sandbox }: Machine): Scenario[] {
  const plain = scenarios.filter(({ setup, steps }) => !setup && steps.at(-1)?.typed !== END_OF_INPUT);
  return sandbox.name === 'none' || plain.length < FEWEST_SCENARIOS ? [] : plain;
}

/**
 * The fast path: plays scenarios in one sandbox and one host, for as long as that goes smoothly.
 * Its transcripts may confirm a pass. No point is lost on them.
 */
export async function rehearse(
  program: Program,
  machine: Machine,
  limits: Limits,
  all: Scenario[],
): Promise<Map<string, Transcript>> {
  const played = new Map<string, Transcript>();
  // What a hidden scenario types must not linger where another's run could print it.
  const scenarios = rehearsable(all, machine).sort((a, b) => Number(a.hidden) - Number(b.hidden));
  if (!program.host || !program.announces || program.launch.data || scenarios.length === 0) return played;

  const announced = { ...machine, driver: portable };
  const { launch } = setUp(program, NO_SETUP, machine.sandbox).program;
  // A run in Java that is stopped leaves its thread parked.
  const caps = {
    ...launch.caps,
    processes: launch.caps.processes + (launch.caps.memoryKind === 'data' ? scenarios.length : 1),
  };
  const env = { ...launch.env, SAMPLERUN_HOST: '1' };
  const host = new Host(machine.sandbox, launchOn(announced, { ...launch, command: program.host, env, caps }));
  const timer = setTimeout(() => host.stop(), PATIENCE_MS);
  try {
    for (const scenario of scenarios) {
      const { typist, ...options } = scriptOf(scenario);
      const transcript = await play(program, announced, limits, typist, { ...options, begin: (to) => host.begin(to) });
      if (!(await host.isClean())) break;
      played.set(scenario.id, transcript);
    }
    return played;
  } finally {
    clearTimeout(timer);
    await host.stop();
  }
}
