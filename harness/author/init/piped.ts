import type { GivenFile, Setup } from '../../assignment/assignment.js';
import { asTyped, firstLinesOf } from '../../assignment/input.js';
import { MAX_MEGABYTES } from '../../assignment/own-files.js';
import { scenarioSchema } from '../../assignment/schema.js';
import { SamplerunError } from '../../errors.js';
import { END_OF_INPUT, faultOf, outputsOf, type Transcript } from '../../model/transcript.js';
import { readText } from '../../text/encoding.js';
import { readableLines } from '../../text/screen.js';
import type { Drafting } from './drafts.js';
import type { Run } from './follow.js';
import { keyOf } from './likeness.js';

/** With the step that closes, these are the most steps that a scenario can have. */
const MOST_TYPED_LINES = 999;

/** `input` is there where typing the run's lines would not give the program the same bytes. */
export type PipedRun = Run & { input?: GivenFile };

interface Pipe {
  /** Names the run in an error. */
  what: string;
  input: GivenFile;
  output: string;
}

/** Input that was not typed leaves no trace in the output. So the reference shows the turns, if it prints that output. */
export async function pipedRun(pipe: Pipe, setup: Setup, playWith: Drafting['playWith']): Promise<PipedRun> {
  const { what, input, output } = pipe;
  if (input.bytes.length > MAX_MEGABYTES * 1024 * 1024) {
    throw new SamplerunError(
      `For ${what}, the input is larger than ${MAX_MEGABYTES} MB, which is the limit. Shorten it.`,
    );
  }
  async function runWith(bytes: Uint8Array): Promise<PipedRun> {
    const lines = linesToType(bytes);
    const isPlain = Buffer.from(lines.map((line) => `${line}\n`).join('')).equals(bytes);
    const given = isPlain ? undefined : { ...input, bytes };
    const steps = [...lines, END_OF_INPUT];
    const played = await playWith({ ...setup, input: given })(({ turns }) => steps[turns.length]);
    return { golden: played, played, end: 0, input: played.turns.length > 0 ? given : undefined };
  }

  const run = await runWith(input.bytes);
  const trouble = troubleWith(run.played, output);
  if (!trouble) return run;
  // The pair may come from Windows, where a program never sees the file's own line ends.
  const plain = Buffer.from(readText(input.bytes));
  const other = plain.equals(input.bytes) ? undefined : await runWith(plain);
  if (other && !troubleWith(other.played, output)) return other;
  throw new SamplerunError(`For ${what}, the reference ${trouble}`);
}

/** Line by line, a program is judged more finely. An input that steps cannot hold has none, and is given at once. */
function linesToType(bytes: Uint8Array): string[] {
  const lines = firstLinesOf(bytes, MOST_TYPED_LINES + 1).map(asTyped);
  const isText = lines.every((line) => !/[^\t\P{Cc}]|\ufffd/u.test(line));
  const fits = lines.length <= MOST_TYPED_LINES && scenarioSchema.shape.steps.safeParse(lines).success;
  return isText && fits ? lines : [];
}

/** It continues the words "the reference". */
function troubleWith(played: Transcript, output: string): string | undefined {
  const fault = faultOf(played);
  if (fault) return `${fault}. Mend it, or that input.`;

  const [printed, expected] = [outputsOf(played).join(''), output].map(readableLines) as [string[], string[]];
  // Some keep what a terminal showed, with the input in it.
  const echoed = readableLines(played.opening + played.turns.map((turn) => `${turn.typed}\n${turn.output}`).join(''));
  if ([printed, echoed].some((one) => keyOf(one.join('')) === keyOf(expected.join('')))) return undefined;
  const at = [...expected, ''].findIndex((line, nth) => keyOf(line) !== keyOf(printed[nth] ?? ''));
  const [found, wanted] = [printed[at], expected[at]].map((line) => (line ? `"${line.slice(0, 200)}"` : 'nothing'));
  return `prints ${found} where ${wanted} is expected. Make the two agree.`;
}
