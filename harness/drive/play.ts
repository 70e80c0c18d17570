import { NO_SETUP, type Setup } from '../assignment/assignment.js';
import { startOf } from '../assignment/golden.js';
import type { Limits } from '../assignment/schema.js';
import { type Program, programFor } from '../build/program.js';
import type { Transcript } from '../model/transcript.js';
import { endsInPause } from '../text/screen.js';
import { unstartedRun, withCallsRead } from './course-main.js';
import type { Machine } from './driver.js';
import { type Feed, feedOf } from './feed.js';
import { type Begin, Session } from './session.js';
import { setUp } from './setup.js';
import { readWritten } from './written.js';

const MOST_PAUSES_IN_A_ROW = 5;

/** Given the transcript so far, the next line to type. Nothing ends the play. */
export type Typist = (soFar: Transcript) => string | undefined | Promise<string | undefined>;

export interface PlayOptions {
  setup?: Setup;
  /** "Press Enter to continue" gets its Enter, and is no turn of its own. */
  skipPauses?: boolean;
  /** Is told of the program's own time, in seconds, as it passes. */
  charge?: (seconds: number) => void;
  /** By default, the run has a process of its own. */
  begin?: Begin;
}

/** Plays a program once. */
export async function play(
  program: Program,
  machine: Machine,
  limits: Limits,
  typist: Typist,
  { setup = NO_SETUP, skipPauses = false, charge = () => {}, begin }: PlayOptions = {},
): Promise<Transcript> {
  const chosen = programFor(program, setup);
  if (chosen.unstarted) return unstartedRun(chosen.unstarted, setup);
  const { program: started, remove } = setUp(chosen, setup, machine.sandbox);
  const session = new Session(started, machine, limits, charge, begin);
  try {
    const transcript = await converse(session, feedOf(session, setup.input?.bytes), typist, skipPauses);
    const { exitCode, approximate, draws } = session;
    const folder = await session.stop();
    const written = setup.writes.map((name) => readWritten(folder, name, limits['output-kb']));
    const start = startOf(setup);
    return {
      ...(start && { start }),
      ...withCallsRead(transcript, chosen, setup),
      ...(written.length > 0 && { written }),
      ...(setup.exitCode !== undefined && { exitCode }),
      ...(draws.steered > 0 && { draws: draws.steered }),
      ...((draws.seeded + draws.ranged > 0 || (setup.random.length > 0 && draws.steered === 0)) && { unsteered: true }),
      ...(draws.ranged > 0 && { otherRange: true }),
      ...(setup.date && program.readsRealClock && { undated: true }),
      ...(approximate && { approximate }),
    };
  } finally {
    await session.stop();
    session.release();
    remove?.();
  }
}

async function converse(session: Session, feed: Feed, typist: Typist, skipPauses: boolean): Promise<Transcript> {
  const answer = async () => {
    let { output, ending } = await session.answer();
    let latest = output;
    for (let pauses = 0; skipPauses && pauses < MOST_PAUSES_IN_A_ROW; pauses++) {
      if (ending.kind !== 'waiting' || !endsInPause(latest)) break;
      session.type('');
      ({ output: latest, ending } = await session.answer());
      output += `\n${latest}`;
    }
    return { output, ending };
  };
  const first = await answer();
  const transcript: Transcript = { opening: first.output, turns: [], ending: first.ending };
  while (transcript.ending.kind === 'waiting') {
    const typed = await typist(transcript);
    if (typed === undefined) break;
    feed(typed);
    const { output, ending } = await answer();
    transcript.turns.push({ typed, output });
    transcript.ending = ending;
  }
  return transcript;
}
