import { readdirSync } from 'node:fs';
import { labelledSubmissions } from '../evidence/labels.js';
import type { Rivals } from './baseline.js';
import { floorOf, type Game } from './floor.js';
import { inTurns, peakMegabytes, report, reportRatio, samplerun } from './measure.js';

const TURNS = 15;
const CHOSEN = new Map([
  ['ok-own-banner-endless-at-eof', 'C'],
  ['correct-sample-wording', 'Java'],
]);

/** `samplerun check` of one program. */
export async function benchOne(rivals: Rivals): Promise<void> {
  for (const { assignment, name, path } of labelledSubmissions('submissions')) {
    if (!CHOSEN.has(name)) continue;
    const times = await inTurns(rivals, TURNS, (cli) => samplerun(cli, 'check', assignment, path));
    reportRatio(`check, ${CHOSEN.get(name)}`, times, await floorOf(assignment as Game, path), 87);
  }
  let peak = 0;
  for (const program of readdirSync('fixtures/programs')) {
    const running = samplerun(rivals.present, 'check', 'pegjump', `fixtures/programs/${program}`, '--min-score', '0');
    peak = Math.max(peak, await peakMegabytes(running));
  }
  report('check, programs that misbehave: most memory', peak, 'MB', 300);
}
