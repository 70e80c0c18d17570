import { NO_SETUP } from '../assignment/assignment.js';
import type { Limits } from '../assignment/schema.js';
import { LAUNCHER } from '../build/java-stand-ins.js';
import type { Program } from '../build/program.js';
import type { Transcript } from '../model/transcript.js';
import type { Machine } from './driver.js';
import { Host } from './host.js';
import { play } from './play.js';
import type { Script } from './play-scenarios.js';
import { portable } from './portable.js';
import type { Begin } from './session.js';
import { launchOn, setUp } from './setup.js';

/**
 * A program that sleeps or hangs gains nothing from a host, which plays one scenario at a time. It has this long by the
 * clock for one run, and this much of its own time for all.
 */
const PATIENCE_SECONDS = 3;
/** A host takes longer to make than a few processes. */
const FEWEST_SCENARIOS = 4;

/** The scenarios that a host can play: it has one start, one folder, and one input that stays open. */
export function rehearsable(scripts: Script[], { sandbox }: Machine): Script[] {
  const plain = scripts.filter(({ setup, closes }) => !setup && !closes);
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
  all: Script[],
): Promise<Map<string, Transcript>> {
  const played = new Map<string, Transcript>();
  // What a hidden scenario types must not linger where another's run could print it.
  const scripts = rehearsable(all, machine).sort((a, b) => Number(!!a.hidden) - Number(!!b.hidden));
  if (!program.host || !program.announces || program.launch.data || scripts.length === 0) return played;

  const announced = { ...machine, driver: portable };
  const { launch } = setUp(program, NO_SETUP, machine.sandbox).program;
  // A run in Java that is stopped leaves its thread parked. The other hosts are one process beside the program.
  const ownProcesses = program.host.includes(LAUNCHER) ? scripts.length : 1;
  const caps = { ...launch.caps, processes: launch.caps.processes + ownProcesses };
  const env = { ...launch.env, SAMPLERUN_HOST: '1' };
  const host = new Host(machine.sandbox, launchOn(announced, { ...launch, command: program.host, env, caps }));
  const timer = setTimeout(() => host.stop(), PATIENCE_SECONDS * 1000);
  const begin: Begin = (onOutput) => host.begin(onOutput);
  let seconds = 0;
  const charge = (more: number) => {
    seconds += more;
  };
  try {
    for (const { id, typist, ...options } of scripts) {
      const transcript = await play(program, announced, limits, typist, { ...options, begin, charge });
      if (!(await host.isClean())) break;
      // Only the exit code tells a crash from a stack trace that the program printed and outlived.
      if (host.knowsExitCode || transcript.ending.kind !== 'crashed') played.set(id, transcript);
      if (seconds > PATIENCE_SECONDS) break;
      timer.refresh();
    }
    return played;
  } finally {
    clearTimeout(timer);
    await host.stop();
  }
}
