import pLimit from 'p-limit';
import type { Limits } from '../assignment/schema.js';
import type { Program } from '../build/program.js';
import type { Transcript } from '../model/transcript.js';
import type { Machine } from './driver.js';
import { play } from './play.js';
import type { Script } from './play-scenarios.js';
import { rehearse } from './rehearse.js';

const AT_ONCE = 4;

/**
 * Plays a program of the course's many times, through the fast path as far as that goes. A typist may have state, and a
 * run that the host gives up is played again, so each script is made anew for each play.
 */
export async function playScripts(
  program: Program,
  machine: Machine,
  limits: Limits,
  makers: (() => Omit<Script, 'id'>)[],
): Promise<Transcript[]> {
  const scripts = () => makers.map((make, at) => ({ id: `${at}`, ...make() }));
  const rehearsed = await rehearse(program, machine, limits, scripts());
  const alone = ({ typist, setup }: Script) => play(program, machine, limits, typist, { setup });
  const limit = pLimit(AT_ONCE);
  return Promise.all(scripts().map((script) => rehearsed.get(script.id) ?? limit(alone, script)));
}
