import { SamplerunError } from '../errors.js';
import type { Problem } from '../model/result.js';
import { screenLines } from '../text/screen.js';
import { plural } from '../text/words.js';
import { diagnosticOn, LINK_ERROR, withoutOurs } from './diagnostics.js';
import { lackingInBuild } from './lacking.js';
import type { Failed } from './language.js';

const DISK_FULL = /No space left on device|Disk quota exceeded/;
const ERRORS_SHOWN = 3;
const LINES_SHOWN = 20;
const LINE_LENGTH = 300;

export interface BuildFailure {
  problem: Problem;
  caveat?: string;
  /** The file or library that was not found. */
  lacks?: string;
}

/** The compiler's first errors. The later ones mostly follow from those. */
export function explainFailure({ output, stopped, signal, caveat }: Failed, seconds: number): BuildFailure {
  const lines = withoutOurs(screenLines(output.trim()).map((line) => line.slice(0, LINE_LENGTH)));
  const errors = lines.flatMap((line, index) => (diagnosticOn(line) ? [index] : []));
  if (
    errors.every((at) => DISK_FULL.test(lines[at] ?? '') && /\b(writing|closing)\b/.test(lines[at] ?? '')) &&
    DISK_FULL.test(output)
  ) {
    throw new SamplerunError('The disk is full, so the compiler could not write. Free some space and run again.');
  }
  const diagnostics = lines.flatMap((line) => diagnosticOn(line) ?? []).slice(0, ERRORS_SHOWN);
  const detail = lines.slice(0, Math.min(errors[ERRORS_SHOWN] ?? LINES_SHOWN, LINES_SHOWN)).join('\n');
  const isTooLarge = signal || /memory exhausted|out of memory|Killed signal/i.test(output);
  let message = 'The program does not build.';
  if (stopped === 'timeout') message = `The build was stopped after ${plural(seconds, 'second')}.`;
  else if (isTooLarge) message = 'The build was stopped for using too much memory or disk space.';
  const problem: Problem = { kind: 'build', message, detail, diagnostics };
  const lacks = lackingInBuild(output);
  if (lacks) {
    const where = 'It may be the course’s, or a library on the student’s own machine.';
    return { problem, lacks, caveat: `The program needs ${lacks}, which was not handed in. ${where}` };
  }
  // With no line of the program to blame, the tool or its limits may be at fault.
  const isUnexplained = stopped === 'timeout' || isTooLarge || (diagnostics.length === 0 && !LINK_ERROR.test(output));
  const elsewhere =
    'The program may build on the student’s own machine, with a library or a compiler that this one lacks.';
  return { problem, caveat: caveat ?? (isUnexplained ? elsewhere : undefined) };
}
