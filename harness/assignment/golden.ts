import { SamplerunError } from '../errors.js';
import { screenLines } from '../text/screen.js';
import { outputsOf, type Transcript } from '../transcript.js';

/** A golden looks like the terminal, with each typed line in ⟦marks⟧. A last, open ⟦ means "still waiting". */
export function parseGolden(text: string): Transcript {
  const waiting = /⟦\n?$/.exec(text);
  const [opening = '', ...rest] = text.slice(0, waiting?.index).split(/⟦(.*?)⟧[ \t]*(?:\n|$)/);
  const turns = rest.flatMap((typed, index) => (index % 2 === 0 ? [{ typed, output: rest[index + 1] ?? '' }] : []));
  return { opening, turns, ending: { kind: waiting ? 'waiting' : 'exited' } };
}

export function formatGolden(transcript: Transcript): string {
  if (outputsOf(transcript).some((output) => /[⟦⟧]/.test(output))) {
    throw new SamplerunError('The reference prints ⟦ or ⟧, which mark typed input in a golden. Use other brackets.');
  }
  const shown = (output: string) => screenLines(output).join('\n');
  const turns = transcript.turns.map(({ typed, output }) => `⟦${typed}⟧\n${shown(output)}`);
  return shown(transcript.opening) + turns.join('') + (transcript.ending.kind === 'waiting' ? '⟦\n' : '');
}
