import { setTimeout as sleep } from 'node:timers/promises';
import type { Setup } from '../../assignment/assignment.js';
import { formatGolden } from '../../assignment/golden.js';
import { type Program, withEnv } from '../../build/program.js';
import { withOtherSeed } from '../../drive/setup.js';
import type { Transcript } from '../../model/transcript.js';
import type { PlayReference } from './follow.js';

/** One play of the reference, and the time at which it ended. */
export type Played = { setup: Setup; transcript: Transcript; at: number };

const WILDCARD = 'write [..] in the golden for the part that varies';

/** One of these zones always has another date than UTC. */
export const zoneWithAnotherDate = (): string => (new Date().getUTCHours() < 12 ? 'Etc/GMT+12' : 'Etc/GMT-14');

/** Plays the reference again with other luck and at another time. If that changes what it prints, says why. */
export async function whyUnsteady(
  program: Program,
  { setup, transcript, at }: Played,
  playerOf: (program: Program, setup: Setup) => PlayReference,
): Promise<string | undefined> {
  const lines = formatGolden(transcript).split('\n');
  async function changeIn(other: Program): Promise<string | undefined> {
    const again = await playerOf(other, setup)(({ turns }) => transcript.turns[turns.length]?.typed);
    const others = formatGolden(again).split('\n');
    const nth = [...lines, '\n'].findIndex((line, index) => line !== (others[index] ?? '\n'));
    if (nth >= 0)
      return `The reference gives two different runs: "${lines[nth] ?? ''}", and then "${others[nth] ?? ''}".`;
  }
  const byChance = transcript.unsteered && (await changeIn(withOtherSeed(program)));
  if (byChance) {
    return `${byChance} The cause is chance. Give each draw with --random "K of N", such as "300 of 1000", or ${WILDCARD}.`;
  }
  await sleep(Math.max(0, 1000 - (at % 1000) - (Date.now() - at)));
  const byClock = await changeIn(withEnv(program, { TZ: zoneWithAnotherDate() }));
  if (!byClock) return undefined;
  const cause = 'The cause is the clock, or chance of a kind that samplerun cannot steer.';
  return `${byClock} ${cause} Have the program read that value as input, or ${WILDCARD}.`;
}
