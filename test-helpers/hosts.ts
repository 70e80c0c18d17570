import { NO_SETUP, type Setup } from '../harness/assignment/assignment.js';
import { defaultLimits, type Limits } from '../harness/assignment/schema.js';
import { build } from '../harness/build/build.js';
import { chooseMachine } from '../harness/drive/machine.js';
import { play } from '../harness/drive/play.js';
import type { Script } from '../harness/drive/play-scenarios.js';
import { rehearse } from '../harness/drive/rehearse.js';
import { chooseSources } from '../harness/intake/sources.js';
import { openSubmission, readSubmission } from '../harness/intake/submission.js';
import { END_OF_INPUT, type Transcript } from '../harness/model/transcript.js';
import { scratch } from './helpers.js';

type Unnamed = Omit<Script, 'id'>;

export const typing = (lines: string[], setup: Partial<Setup> = {}): Unnamed => ({
  typist: ({ turns }) => lines[turns.length],
  closes: lines.includes(END_OF_INPUT),
  setup: { ...NO_SETUP, ...setup },
});

/** The transcripts of the host, and those of the same scripts in processes of their own. */
export async function playBothWays(
  files: Record<string, string>,
  byId: Record<string, Unnamed>,
  otherLimits: Partial<Limits> = {},
) {
  const limits = { ...defaultLimits(), ...otherLimits };
  const machine = await chooseMachine({});
  const submission = readSubmission(scratch(files), () => false);
  const sources = chooseSources(submission.name, (await openSubmission(submission)).files, () => false, []);
  const site = { work: scratch(), sandbox: machine.sandbox, wantsHost: true, limits, hidden: [] };
  const program = await build(sources, { ...site, portable: machine.driver.name === 'portable' });
  if ('problem' in program) throw new Error(program.problem.detail);
  const scripts = Object.entries(byId).map(([id, script]) => ({ id, ...script }));
  const hosted = await rehearse(program, machine, limits, scripts);
  const alone = new Map<string, Transcript>();
  for (const { id, typist, setup } of scripts) {
    if (hosted.has(id)) alone.set(id, await play(program, machine, limits, typist, { setup }));
  }
  return { hosted, alone };
}
