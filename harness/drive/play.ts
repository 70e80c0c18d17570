import type { Limits } from '../assignment/schema.js';
import type { Program } from '../build/program.js';
import { isPause, readableLines } from '../text/screen.js';
import type { Transcript } from '../transcript.js';
import type { Machine } from './machine.js';
import { Session } from './session.js';

const MOST_PAUSES_IN_A_ROW = 5;

/** Given the transcript so far, the next line to type. Nothing ends the play. */
export type Typist = (soFar: Transcript) => string | undefined | Promise<string | undefined>;

/** Plays a program once. With `skipPauses`, "Press Enter to continue" gets its Enter and is no turn of its own. */
export async function play(
  program: Program,
  machine: Machine,
  limits: Limits,
  typist: Typist,
  skipPauses = false,
): Promise<Transcript> {
  const session = new Session(program, machine, limits);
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
  try {
    const first = await answer();
    const transcript: Transcript = { opening: first.output, turns: [], ending: first.ending };
    while (transcript.ending.kind === 'waiting') {
      const typed = await typist(transcript);
      if (typed === undefined) break;
      session.type(typed);
      const { output, ending } = await answer();
      transcript.turns.push({ typed, output });
      transcript.ending = ending;
    }
    return session.approximate ? { ...transcript, approximate: true } : transcript;
  } finally {
    await session.stop();
  }
}

export const endsInPause = (output: string): boolean => isPause(readableLines(output.slice(-400)).at(-1) ?? '');
