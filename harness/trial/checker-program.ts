// Builds a checker as any submission is built, and plays it confined, once for each question.
import { posix } from 'node:path';
import type { OwnFile } from '../assignment/own-files.js';
import { type BuildSite, build } from '../build/build.js';
import type { Program } from '../build/program.js';
import { SamplerunError, SubmissionError } from '../errors.js';
import { chooseSources, type Sources } from '../intake/sources.js';
import type { PlacedInquiry } from '../judge/checker/inquiries.js';
import { type Checked, faultOf, outputsOf, type Transcript } from '../model/transcript.js';
import { readableLines, visible } from '../text/screen.js';

const LONGEST_REASON = 500;
const LONGEST_QUOTE = 2000;
const LAST_LINES = 6;

/** The assignment's fault, and never a score. */
export class BrokenChecker extends SamplerunError {}

export type Ruling = Pick<Checked, 'passes' | 'reason'>;

export async function buildChecker(checker: OwnFile, site: BuildSite): Promise<Program> {
  const built = await build(sourcesOf(checker), site);
  if (!('problem' in built)) return built;
  const cause = [built.problem.message, built.caveat ?? [], built.problem.detail].flat().join('\n');
  throw unbuilt(checker, cause);
}

function sourcesOf(checker: OwnFile): Sources {
  const path = posix.basename(checker.path);
  try {
    return chooseSources(path, [{ path, bytes: checker.bytes }], () => true);
  } catch (error) {
    throw error instanceof SubmissionError ? unbuilt(checker, error.message) : error;
  }
}

const unbuilt = ({ path }: OwnFile, cause: string) =>
  new BrokenChecker(`The checker ${path} does not build, so there is no score. Mend it first.\n${cause}`.trim());

const saidIn = (run: Transcript): string[] => readableLines(outputsOf(run).join(''));

const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;

/** Nothing, if the checker has ended in any other way than the two that it may. */
export function rulingIn(run: Transcript): Ruling | undefined {
  if (faultOf(run)) return undefined;
  if (run.exitCode === 0) return { passes: true };
  const reason = saidIn(run)
    .map((line) => line.trim())
    .join(' ');
  return run.exitCode === 1 && reason ? { passes: false, reason: cut(reason, LONGEST_REASON) } : undefined;
}

/** A student can make a checker crash, so a hidden scenario's input and what was said of it are shown only when asked for. */
export function brokenBy(run: Transcript, inquiry: PlacedInquiry, showHidden: boolean): BrokenChecker {
  const { checker, scenario, turn, question } = inquiry;
  const next =
    'It must exit with 0, or print a reason and exit with 1, whatever a program prints. Mend it, and run the command again.';
  if (scenario.hidden && !showHidden) {
    const where = `the hidden scenario "${scenario.name}". To see its input, add --show-hidden`;
    return new BrokenChecker(`The checker ${checker.path} gave no verdict in ${where}. There is no score. ${next}`);
  }
  const lines = [
    `The checker ${checker.path} ${endOf(run)}, so there is no score. ${next}`,
    `Its input, at turn ${turn} of ${scenario.id}: ${cut(JSON.stringify(question), LONGEST_QUOTE)}`,
    cut(saidIn(run).slice(-LAST_LINES).join('\n'), LONGEST_QUOTE),
  ];
  return new BrokenChecker(visible(lines.join('\n').trim()));
}

function endOf(run: Transcript): string {
  if (run.exitCode === 1) return faultOf(run) ?? 'exited with 1 and gave no reason';
  return faultOf(run) ?? (run.exitCode === undefined ? 'did not end' : `exited with ${run.exitCode}`);
}
