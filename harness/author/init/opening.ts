import type { Setup } from '../../assignment/assignment.js';
import type { OwnFile } from '../../assignment/own-files.js';
import { languageOf } from '../../intake/language.js';
import { readableLines } from '../../text/screen.js';
import type { Draft } from './drafts.js';
import type { PlayReference } from './follow.js';

/**
 * The lines above the first prompt that are worked out from the data, such as "Read 200 words", and so are no banner.
 * They are those that change when the reference gets only the first half of each data file.
 */
export async function answersInOpening(
  { setup, played }: Draft,
  provided: OwnFile[],
  playWith: (setup: Setup) => PlayReference,
): Promise<string | undefined> {
  const data = [...provided, ...setup.files].filter(({ path }) => !languageOf(path));
  if (data.length === 0 || played.turns.length === 0) return undefined;
  const files = data.map(({ path, bytes }) => {
    const half = bytes.subarray(0, bytes.indexOf(0x0a, bytes.length / 2) + 1);
    return { path, from: path, bytes: half };
  });
  const halved = await playWith({ ...setup, files, writes: [] })(() => undefined);
  if (halved.ending.kind !== 'waiting') return undefined;
  const same = readableLines(halved.opening);
  const worked = readableLines(played.opening)
    .slice(0, -1)
    .filter((line) => !same.includes(line));
  return worked.join('\n') || undefined;
}

/**
 * The lines that only the sample's opening has, or only the reference's, such as "[your name here]" and the author's name.
 * Where nothing is asked, the opening is the whole answer, so only the lines above the first shared one may be a banner.
 */
export function bannerOf({ golden, played }: Draft): string | undefined {
  const asks = played.turns.length > 0 || played.ending.kind === 'waiting';
  const linesOf = (opening: string) => readableLines(asks ? opening.replace(/[^\n]*$/, '') : opening);
  const onlyIn = (own: string, other: string) => {
    const others = linesOf(other).map((line) => line.trim());
    const isShared = (line: string) => others.includes(line.trim());
    const lines = linesOf(own);
    return asks ? lines.filter((line) => !isShared(line)) : lines.slice(0, Math.max(0, lines.findIndex(isShared)));
  };
  const differing = [...onlyIn(golden.opening, played.opening), ...onlyIn(played.opening, golden.opening)];
  return differing.map((line) => line.trim()).join('\n') || undefined;
}
