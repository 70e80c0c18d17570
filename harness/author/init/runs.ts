import { NO_SETUP } from '../../assignment/assignment.js';
import { parseGolden } from '../../assignment/golden.js';
import { SamplerunError } from '../../errors.js';
import { echoOf, faultOf, outputsOf } from '../../model/transcript.js';
import { readableLines } from '../../text/screen.js';
import { followSample, isNoOutput, type PlayReference, type Run } from './follow.js';
import { isAlike, keyOf } from './likeness.js';

const SHORTEST_TELLING_LINE = 5;

/** Every run in the sample's lines from `start` on, or the reason why the reference cannot follow them. */
export async function runsOf(
  file: string,
  sample: string[],
  start: number,
  playerAfter: (earlier: Run[]) => PlayReference,
): Promise<Run[]> {
  const own = sample.slice(start).join('\n');
  if (own.includes('⟦')) {
    const golden = parseGolden(own, NO_SETUP, true);
    const played = await playerAfter([])(({ turns }) => golden.turns[turns.length]?.typed);
    return [sound(file, sample, { golden, played, end: sample.length })];
  }
  const runs: Run[] = [];
  while (runs.length === 0 || sample.slice(start).some((line) => line !== '' && !isNoOutput(line))) {
    const run = sound(file, sample, await followSample(sample, start, playerAfter(runs)));
    runs.push(run);
    start = run.end;
  }
  return runs;
}

function sound(file: string, sample: string[], run: Run): Run {
  const { golden, played, unfound } = run;
  const [printed, shown] = [played, golden].map((one) => outputsOf(one).map(readableLines)) as [string[][], string[][]];
  const lacksOutput = printed.some((lines, at) => lines.length > 0 && shown[at]?.length === 0);
  const joined = unfound !== undefined || lacksOutput ? joinedLine(sample, printed.flat()) : -1;
  if (joined >= 0 || (sample.filter(Boolean).length === 1 && played.ending.kind === 'waiting')) {
    throw new SamplerunError(
      `${file}:${Math.max(joined, 0) + 1}: the sample run has lost its line breaks, so this line holds what should be several. ` +
        'Paste it again from the handout’s source or from a terminal, or put the breaks back by hand.',
    );
  }
  const typed = played.turns.map((turn) => `"${echoOf(turn.typed)}"`);
  const when = typed.length === 0 ? 'At its start' : `After ${typed.slice(-3).join(', ')}`;
  const fault = faultOf(played);
  if (fault)
    throw new SamplerunError(
      `${when}, the reference ${fault}. Mend it, or the input in ${file}. A file that it needs is given with --provide.`,
    );
  if (unfound !== undefined) {
    throw new SamplerunError(
      `${when}, the reference asks "${unfound.trim()}", and ${file} has no such line there. ` +
        'Make the two agree, or put each typed line of the sample in ⟦marks⟧.',
    );
  }
  const [opening = [], shownFirst = []] = [printed[0], shown[0]];
  const isUnlike = shownFirst.length > 1 && !shownFirst.some((line) => opening.some((one) => isAlike(one, line)));
  if (typed.length === 0 && (played.ending.kind === 'waiting' || isUnlike)) {
    throw new SamplerunError(
      `The reference reads no line of ${file}, and does not print it. Name the program that the sample shows.`,
    );
  }
  if (played.ending.kind === 'waiting' && printed.slice(1).every((lines) => lines.length === 0)) {
    throw new SamplerunError(
      `The reference prints nothing after any typed line. If it reads to the end, put ^D on a line of ${file} where the input ends.`,
    );
  }
  return run;
}

/** The first line of the sample that holds two lines of the reference. */
function joinedLine(sample: string[], printed: string[]): number {
  const known = [...new Set(printed.map(keyOf))]
    .filter((key) => key.length >= SHORTEST_TELLING_LINE)
    .sort((a, b) => b.length - a.length);
  return sample.map(keyOf).findIndex((line) => {
    const pieces = known.reduce((parts, key) => parts.flatMap((part) => part.split(key)), [line]);
    return pieces.length > 2;
  });
}
