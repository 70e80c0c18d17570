import { diffArrays } from 'diff';
import { linesAbove, linesBelow } from '../assignment/golden.js';
import { echoOf, faultOf, outputsOf, type Transcript } from '../model/transcript.js';
import { expandTabs, screenLines } from '../text/screen.js';
import { matchesWithWildcards } from '../text/wildcards.js';

/** A line of the terminal. What was typed at its end is kept apart, so that a format can make it bold. */
export interface ScreenLine {
  text: string;
  typed?: string;
}

export interface DiffLine extends ScreenLine {
  side: 'both' | 'golden' | 'actual';
}

const MOST_EDITS = 400;

/** For each turn, its lines up to and including the one on which the next input was typed. */
export function screenOf(transcript: Transcript): ScreenLine[][] {
  return outputsOf(transcript).map((output, at) => {
    const turn = transcript.turns[at];
    const typed = turn && echoOf(turn.typed);
    const lines = [...(at === 0 ? linesAbove(transcript.start) : []), ...screenLines(output)];
    if (typed === undefined && lines.at(-1) === '') lines.pop();
    if (typed === undefined) lines.push(...linesBelow(transcript));
    return lines.map((text, index) => (index === lines.length - 1 && typed !== undefined ? { text, typed } : { text }));
  });
}

/** Turn by turn, so that the two sides never drift apart. Blank lines and spaces at line ends are no difference. */
export function diffTranscripts(golden: Transcript, actual: Transcript): DiffLine[][] {
  const [expected, shown] = [screenOf(golden), screenOf(actual)];
  return Array.from({ length: Math.max(expected.length, shown.length) }, (_, at) =>
    diffTurn(expected[at] ?? [], shown[at] ?? []),
  );
}

export const isBlank = ({ text, typed }: ScreenLine): boolean => text.trim() === '' && typed === undefined;

const asSeen = (line: ScreenLine) => ({ line, seen: expandTabs(line.text).trimEnd(), isBlank: isBlank(line) });
type SeenLine = ReturnType<typeof asSeen>;

function diffTurn(expected: ScreenLine[], actual: ScreenLine[]): DiffLine[] {
  const [before, after] = [expected.map(asSeen), actual.map(asSeen)];
  const comparator = (a: SeenLine, b: SeenLine) => a.isBlank === b.isBlank && matchesWithWildcards(a.seen, b.seen);
  const changes = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return changes.flatMap(({ value, added, removed }) =>
    value.map(
      ({ line: { text, typed } }): DiffLine => ({ text, typed, side: added ? 'actual' : removed ? 'golden' : 'both' }),
    ),
  );
}

export function endingLine(transcript: Transcript): string {
  const fault = faultOf(transcript);
  if (fault) return `The program ${fault}.`;
  return transcript.ending.kind === 'exited' ? 'The program ended.' : 'The program was still waiting for input.';
}
