import { NO_SETUP } from '../assignment/assignment.js';
import type { Limits } from '../assignment/schema.js';
import { LAUNCHER } from '../build/java-stand-ins.js';
import type { Program } from '../build/program.js';
import type { Transcript } from '../model/transcript.js';
import type { Launch } from '../process/launch.js';
import type { Machine } from './driver.js';
import { canHost, Host } from './host.js';
import { play } from './play.js';
import type { Script } from './play-scenarios.js';
import { portable } from './portable.js';
import type { Begin } from './session.js';
import { launchOn, setUp } from './setup.js';

/**
 * A program that sleeps or hangs gains nothing from a host, which plays one scenario at a time. It has this long by the
 * clock for one run, and this much of its own time for all the runs of a host.
 */
const PATIENCE_SECONDS = 3;
/** A host takes longer to make than a few processes. */
const FEWEST_SCENARIOS = 4;
const MOST_HOSTS = 2;
const JAVA_STACK_MB = 2;

/** The scenarios that a host can play. */
export function rehearsable(scripts: Script[], { sandbox }: Machine): Script[] {
  const fit = scripts.filter(({ setup = NO_SETUP }) => canHost(setup));
  return sandbox.name === 'none' || fit.length < FEWEST_SCENARIOS ? [] : fit;
}

/**
 * The fast path: plays scenarios in one sandbox and one host, for as long as that goes smoothly. A run that hangs, floods
 * or spoils its host is left out. The transcripts may confirm a pass. No point is lost on them.
 */
export async function rehearse(
  program: Program,
  machine: Machine,
  limits: Limits,
  all: Script[],
): Promise<Map<string, Transcript>> {
  const played = new Map<string, Transcript>();
  if (!program.host || !program.announces || program.launch.data) return played;

  // What a hidden scenario types must not linger where another's run could print it.
  let left = rehearsable(all, machine).sort((a, b) => Number(!!a.hidden) - Number(!!b.hidden));
  const announced = { ...machine, driver: portable };
  for (let hosts = 0; hosts < MOST_HOSTS && left.length >= FEWEST_SCENARIOS; hosts++) {
    const host = new Host(machine.sandbox, hostLaunch(program, program.host, announced, left.length));
    left = await playIn(host, left, { program, machine: announced, limits, played }).finally(() => host.stop());
  }
  return played;
}

function hostLaunch(program: Program, command: string[], machine: Machine, runs: number): Launch {
  const { launch } = setUp(program, NO_SETUP, machine.sandbox).program;
  const { processes, memoryMb } = launch.caps;
  // A run in Java that is stopped leaves its thread parked. The other hosts are one process beside the program.
  const room = command.includes(LAUNCHER)
    ? { processes: processes + runs, memoryMb: memoryMb + runs * JAVA_STACK_MB }
    : { processes: processes + 1 };
  const env = { ...launch.env, SAMPLERUN_HOST: 'serve' };
  return launchOn(machine, { ...launch, command, env, caps: { ...launch.caps, ...room } });
}

interface Rehearsal {
  program: Program;
  machine: Machine;
  limits: Limits;
  played: Map<string, Transcript>;
}

/** Adds to `played` for as long as the host lasts. Returns the scripts that are worth a new one. */
async function playIn(host: Host, scripts: Script[], { program, machine, limits, played }: Rehearsal) {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    host.stop();
  }, PATIENCE_SECONDS * 1000);
  let seconds = 0;
  const charge = (more: number) => {
    seconds += more;
  };
  try {
    for (const [at, { id, typist, setup = NO_SETUP, skipPauses }] of scripts.entries()) {
      const begin: Begin = (onOutput) => host.begin(setup, onOutput);
      const transcript = await play(program, machine, limits, typist, { setup, skipPauses, begin, charge });
      const { kind } = transcript.ending;
      if (isLate || kind === 'timeout' || kind === 'flood') return scripts.slice(at + 1);
      // A program that spoils a host with its first run would do the same to the next.
      if (!(await host.isClean())) return at === 0 && kind !== 'crashed' ? [] : scripts.slice(at + 1);
      // Only the exit code tells a crash from a stack trace that the program printed and outlived.
      if (host.knowsExitCode || kind !== 'crashed') played.set(id, transcript);
      if (seconds > PATIENCE_SECONDS) break;
      timer.refresh();
    }
    return [];
  } finally {
    clearTimeout(timer);
  }
}
