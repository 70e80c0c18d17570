// What is particular to a run that a scenario's `main` starts, or that cannot be started at all.
import type { Setup } from '../assignment/assignment.js';
import { startOf } from '../assignment/golden.js';
import type { Program, Unstarted } from '../build/program.js';
import { outputsOf, type Transcript } from '../model/transcript.js';
import { MARK_KEY } from './driver.js';

/** shims/samplerun_course_main.py prints it: "cut", or how a function does not fit, its name, and Python's own words. */
const CALL_MARK = new RegExp(`\\x1b_call ${MARK_KEY} (\\w+) ?(\\S*) ?([^\\x1b]{0,300})\\x1b\\\\`, 'g');

const CUT =
  'The program’s top level has no `if __name__ == "__main__":`, so the part that reads input was left out, and its functions may need that part.';

export function unstartedRun({ cause, misfit, caveat }: Unstarted, setup: Setup): Transcript {
  const start = startOf(setup);
  return {
    ...(start && { start }),
    opening: '',
    turns: [],
    ending: { kind: 'crashed', cause },
    unplayable: misfit ? { misfit } : {},
    ...(caveat && { caveat }),
  };
}

/** Takes the marks out of a run, and notes what they say. */
export function withCallsRead(run: Transcript, program: Program, { main }: Setup): Transcript {
  if (!main) return run;
  const marks = [...outputsOf(run).join('').matchAll(CALL_MARK)];
  const caveat = marks.some(([, kind]) => kind === 'cut') ? CUT : program.caveat;
  const plain: Transcript = {
    ...run,
    opening: run.opening.replace(CALL_MARK, ''),
    turns: run.turns.map(({ typed, output }) => ({ typed, output: output.replace(CALL_MARK, '') })),
    ...(caveat && { caveat }),
  };
  const [, is, name = '', words] = marks.at(-1) ?? [];
  if (is !== 'missing' && is !== 'different') return plain;
  const cause =
    is === 'missing'
      ? `has no ${name}, which the course’s ${main.path} needs`
      : `gives ${name} other parameters than the course’s ${main.path} calls it with: ${words}`;
  return { ...plain, ending: { kind: 'crashed', cause }, unplayable: { misfit: { name, is } } };
}
