import { setTimeout as sleep } from 'node:timers/promises';
import type { Setup } from '../../assignment/assignment.js';
import { formatGolden } from '../../assignment/golden.js';
import { type Program, withEnv } from '../../build/program.js';
import { withOtherSeed } from '../../drive/setup.js';
import type { Transcript } from '../../model/transcript.js';
import type { PlayReference } from './follow.js';

/** They differ in every part, also as weekend and weekday, so whatever a program makes of today shows with one of them. */
const OTHER_DATES = ['2001-02-03 04:05:06', '2044-08-24 19:48:37'];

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
  const playAgain = (other: Program, date = setup.date) =>
    playerOf(other, { ...setup, date })(({ turns }) => transcript.turns[turns.length]?.typed);
  const changeIn = async (other: Program) => difference(transcript, await playAgain(other));
  const byChance = transcript.unsteered && (await changeIn(withOtherSeed(program)));
  if (byChance) {
    return `${byChance} The cause is chance. Give each draw with --random "K of N", such as "300 of 1000", or ${WILDCARD}.`;
  }
  for (const date of setup.date || program.readsRealClock ? [] : OTHER_DATES) {
    const dated = await playAgain(program, date);
    const byDate = difference(transcript, dated);
    if (byDate && !difference(dated, await playAgain(program, date))) {
      return `${byDate} The cause is the clock. Give the sample’s date with --date, such as --date "2024-03-01 09:00".`;
    }
  }
  await sleep(Math.max(0, 1000 - (at % 1000) - (Date.now() - at)));
  const byClock = await changeIn(withEnv(program, { TZ: zoneWithAnotherDate() }));
  if (!byClock) return undefined;
  const cause = 'The cause is chance, or a reading of the clock, of a kind that samplerun cannot steer.';
  return `${byClock} ${cause} Have the program read that value as input, or ${WILDCARD}.`;
}

function difference(first: Transcript, second: Transcript): string | undefined {
  const linesOf = (run: Transcript) => formatGolden({ ...run, start: undefined }).split('\n');
  const lines = linesOf(first);
  const others = linesOf(second);
  const nth = [...lines, '\n'].findIndex((line, index) => line !== (others[index] ?? '\n'));
  if (nth >= 0)
    return `The reference gives two different runs: "${lines[nth] ?? ''}", and then "${others[nth] ?? ''}".`;
}
