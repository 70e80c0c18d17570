import type { Typist } from '../../drive/play.js';
import { END_OF_INPUT, outputsOf, type Transcript } from '../../model/transcript.js';
import { readableLines } from '../../text/screen.js';
import { endOfPrompt, isAlike, keyOf } from './likeness.js';

/** One run of the sample, beside what the reference did with the same input. */
export interface Run {
  golden: Transcript;
  played: Transcript;
  /** The first line of the sample that is no part of this run. */
  end: number;
  /** The reference's prompt, if the sample goes on and does not hold it. */
  unfound?: string;
}

export type PlayReference = (typist: Typist) => Promise<Transcript>;

// How many lines the sample may have that the reference does not print. A handout's banner is its own.
const SLACK = { opening: 60, turn: 8 };
const NO_OUTPUT = [
  /^```\w*$/,
  /^\s*(PS )?(\[.*\]|\S*( \S+ )?)[$%>#] ?(\.[/\\]\S.*|(java|javac|python3?|py|node|gcc|g\+\+|clang|cc|make|a\.out)\b.*|\S+\.exe\b.*)?$/,
  /^\W*(sample|example|test)?\s*(run|output|session|execution|example)\s*#?\d*\b.{0,60}$/i,
  /^\W*(process finished with exit code|program ended with exit code|build successful|press any key to continue|jgrasp)/i,
];

const TYPED_MARK = /^>\s*/;

/** Plays the reference, and wherever it waits, types what the sample shows after that prompt. */
export async function followSample(sample: string[], start: number, playReference: PlayReference): Promise<Run> {
  const plain = await follow(sample, start, playReference, (text) => text);
  const { turns } = plain.played;
  if (turns.length === 0 || !turns.every(({ typed }) => TYPED_MARK.test(typed))) return plain;
  // Some handouts put "> " before each typed line. The reference tells whether that is a mark, or is typed too.
  const unmarked = await follow(sample, start, playReference, (text) => text.replace(TYPED_MARK, ''));
  return printsAsShown(plain) && !printsAsShown(unmarked) ? plain : unmarked;
}

const printsAsShown = ({ golden, played }: Run): boolean =>
  keyOf(outputsOf(golden).slice(1).join('')) === keyOf(outputsOf(played).slice(1).join(''));

async function follow(
  sample: string[],
  start: number,
  playReference: PlayReference,
  typedIn: (text: string) => string,
): Promise<Run> {
  const shown: string[] = [];
  let at = start;
  let unfound: string | undefined;
  const nextWritten = (from: number) => sample.findIndex((line, index) => index >= from && line !== '');

  /** A blank in the sample is an empty typed line only if the reference answers one as the sample goes on. */
  async function takesEmptyLine({ turns }: Transcript, next: string | undefined): Promise<boolean> {
    const typed = [...turns.map((turn) => turn.typed), ''];
    const tried = await playReference((soFar) => typed[soFar.turns.length]);
    const [answer] = readableLines(tried.turns.at(-1)?.output ?? '');
    if (answer === undefined) return tried.ending.kind === 'exited' && (next === undefined || isNoOutput(next));
    return next !== undefined && endOfPrompt(next, answer) !== undefined;
  }

  const played = await playReference(async (soFar) => {
    const output = outputsOf(soFar).at(-1) ?? '';
    const printed = readableLines(output);
    const prompt = findPrompt(sample, at, printed, soFar.turns.length === 0 ? SLACK.opening : SLACK.turn);
    if (!prompt) {
      unfound = sample.slice(at).some((line) => line !== '' && !isNoOutput(line)) ? printed.at(-1) : undefined;
      return undefined;
    }
    let { line, column } = prompt;
    const isOpen = printed.length > 0 && !/\n\s*$/.test(output);
    // Where the reference ends its line and asks nothing in it, the rest of the sample's line is output too.
    const mayHoldInput = isOpen || /[:?>]\s*$/.test(output);
    if (!mayHoldInput || column >= (sample[line] ?? '').length) {
      const next = nextWritten(line + 1);
      const mayBeEmpty = isOpen || sample[line + 1] === '';
      if (mayBeEmpty && (await takesEmptyLine(soFar, sample[next])))
        [line, column] = isOpen ? [line, column] : [line + 1, 0];
      else if (sample.slice(line + 1).every((rest) => rest === '' || isNoOutput(rest))) return undefined;
      else [line, column] = [next, 0];
    }
    const rest = (sample[line] ?? '').slice(column);
    const gap = rest === '' ? (/ *$/.exec(output)?.[0] ?? '') : rest.slice(0, rest.search(/\S/));
    shown.push([...sample.slice(at, line), (sample[line] ?? '').slice(0, column) + gap].join('\n'));
    at = line + 1;
    const typed = typedIn(rest.trim());
    return /^(\^[DZ]|[<[(]?(ctrl|control)[-+ ]?d[>\])]?|<EOF>)$/i.test(typed) ? END_OF_INPUT : typed;
  });

  const closing = readableLines(outputsOf(played).at(-1) ?? '');
  const end =
    played.ending.kind === 'exited' ? endOfRun(sample, at, closing, readableLines(played.opening)) : sample.length;
  const isOwn = (printed: string[]) => (line: string) => !isNoOutput(line) || printed.some((one) => isAlike(one, line));
  const isPrinted = (line: string) => closing.some((one) => isAlike(one, line));
  const paragraphs = sample.slice(at, end).filter(isOwn(closing)).join('\n').trimEnd().split('\n\n');
  // Once the sample has shown the reference's last line, further paragraphs are the handout's own.
  const shownLast = paragraphs.findLastIndex((text) => text.split('\n').some(isPrinted));
  const isWhole = keyOf(paragraphs[shownLast] ?? '').endsWith(keyOf(closing.at(-1) ?? '\0'));
  const last = paragraphs.slice(0, isWhole && played.ending.kind === 'exited' ? shownLast + 1 : undefined).join('\n\n');
  const [opening = '', ...outputs] = [...shown, last && played.ending.kind === 'exited' ? `${last}\n` : last];
  const lines = opening.split('\n');
  const golden: Transcript = {
    opening: [...lines.slice(0, -1).filter(isOwn(readableLines(played.opening))), lines.at(-1)]
      .join('\n')
      .replace(/^\n+/, ''),
    turns: played.turns.map(({ typed }, index) => ({ typed, output: outputs[index] ?? '' })),
    ending: { kind: played.ending.kind === 'waiting' ? 'waiting' : 'exited' },
  };
  return { golden, played, end, unfound };
}

/** A shell's prompt and command, a heading over a run, or an IDE's last line. */
export const isNoOutput = (line: string): boolean =>
  line.length < 200 && NO_OUTPUT.some((pattern) => pattern.test(line));

/** Where the last printed line ends in the sample. With nothing printed, that is just above `from`. */
function findPrompt(sample: string[], from: number, printed: string[], slack: number) {
  const prompt = printed.at(-1);
  if (prompt === undefined) return { line: from - 1, column: 0 };
  const near = writtenLines(sample, from).slice(0, printed.length + slack);
  const before = printed.slice(0, -1);
  const at = (index: number, anyWording = false) => {
    const { line = -1, text = '' } = near[index] ?? {};
    const column = endOfPrompt(text, prompt, anyWording);
    return column === undefined ? undefined : { line, column };
  };
  if (before.every((text, index) => isAlike(text, near[index]?.text ?? ''))) {
    const inPlace = at(before.length) ?? (at(before.length + 1) ? undefined : at(before.length, true));
    if (inPlace) return inPlace;
  }
  const lookalikes = before.filter((text) => endOfPrompt(text, prompt) !== undefined).length;
  const above = near.findIndex(({ text }) => isAlike(text, before.at(-1) ?? ''));
  return near.flatMap((_, index) => at(index) ?? [])[lookalikes] ?? (above < 0 ? undefined : at(above + 1, true));
}

/** After the reference has ended, the sample's lines are still this run's, up to where it starts again. */
function endOfRun(sample: string[], from: number, closing: string[], opening: string[]): number {
  const rest = writtenLines(sample, from);
  const last = rest
    .slice(0, closing.length + SLACK.turn)
    .findIndex(({ text }) => keyOf(text) === keyOf(closing.at(-1) ?? ''));
  const own = last < 0 ? closing.length : Math.max(last + 1, Math.min(closing.length, rest.length));
  const prompt = opening.at(-1);
  const again = rest.slice(own).some(({ text }) => prompt !== undefined && endOfPrompt(text, prompt) !== undefined);
  return again ? (rest[own]?.line ?? sample.length) : sample.length;
}

const writtenLines = (sample: string[], from: number) =>
  sample.flatMap((text, line) => (line >= from && text !== '' ? [{ text, line }] : []));
