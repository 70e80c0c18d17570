// What a person is shown of each variation, and what becomes of their answers.
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import { setupLike } from '../../assignment/generated.js';
import {
  formatGenerated,
  GENERATED_FILE,
  inputOf,
  type Run,
  readGenerated,
  runCounts,
} from '../../assignment/generated-file.js';
import { parseGolden } from '../../assignment/golden.js';
import type { VariationState } from '../../assignment/schema.js';
import { SamplerunError } from '../../errors.js';
import type { VariationRuling } from '../../judge/score/variations.js';
import { END_OF_INPUT, outputsOf } from '../../model/transcript.js';
import { writeAtomically } from '../../support/atomic.js';
import { plural, suggest } from '../../text/words.js';
import { MOST_EXAMPLES } from './group.js';
import { writeStates } from './states.js';

export interface Shown {
  id: string;
  title: string;
  state: VariationState;
  scenarios: number;
  /** `run` is as a terminal shows it. `output` is all that the reference printed after the first typed line. */
  examples: { args: string[]; typed: string[]; output: string; run: string }[];
}

export function shownOf(assignment: Assignment): Shown[] {
  function exampleOf(stored: Run) {
    const { from, args = [], golden } = stored;
    const source = assignment.scenarios.find(({ id }) => id === from);
    const run = parseGolden(golden, source && setupLike(source, stored), true);
    const typed = run.turns.map((turn) => turn.typed).filter((line) => line !== END_OF_INPUT);
    return {
      args,
      typed,
      output: outputsOf(run)
        .slice(run.turns.length > 0 ? 1 : 0)
        .join(''),
      run: golden,
    };
  }
  return (readGenerated(assignment)?.variations ?? []).map(({ id, title, runs }) => {
    const shown = runs.filter((run) => run.shown || run.allowed).slice(0, MOST_EXAMPLES);
    return {
      id,
      title,
      state: assignment.variations?.[id] ?? 'open',
      scenarios: runs.length,
      examples: shown.map(exampleOf),
    };
  });
}

export function saveAnswers(assignment: Assignment, answers: Record<string, VariationState>): void {
  const known = shownOf(assignment).map(({ id }) => id);
  const unknown = Object.keys(answers).find((id) => !known.includes(id) && !assignment.variations?.[id]);
  if (unknown)
    throw new SamplerunError(`There is no variation "${unknown}", so nothing was saved. ${suggest(unknown, known)}`);
  const open = Object.fromEntries(known.map((id) => [id, 'open' as const]));
  const states = { ...open, ...assignment.variations, ...answers };
  const gone = Object.keys(states).find((id) => states[id] === 'accepted' && !known.includes(id));
  if (gone) throw new SamplerunError(`"${gone}" has no scenarios now, so it cannot be accepted. Explore again first.`);
  writeStates(assignment.folder, states);
}

/** Takes over what the TAs of a class decided. Returns what to tell the author. */
export function takeOver(assignment: Assignment, rulings: VariationRuling[]): string[] {
  const file = readGenerated(assignment);
  const answers: Record<string, VariationState> = {};
  const told = rulings.map(({ variation: id, verdict, inputs = [] }) => {
    const variation = file?.variations.find((one) => one.id === id);
    if (!variation) return `"${id}" is no variation of this assignment now, and was left out.`;
    if (verdict === 'rejected') {
      answers[id] = 'rejected';
      return `"${id}" is rejected.`;
    }
    // An example that the TA never saw must not start to count with the variation.
    const runs = variation.runs.map(({ shown, ...run }) => {
      const counts = inputs.includes(inputOf(run)) || (shown && runCounts({ shown, ...run }, id, assignment));
      const { from, ...rest } = run;
      return counts ? { from, shown: true, ...rest } : run;
    });
    const counting = runs.filter((run) => 'shown' in run || run.allowed);
    if (counting.length === 0) return `"${id}" no longer has the inputs that were accepted, and stays as it was.`;
    variation.runs = [...counting, ...(verdict === 'closed' ? [] : runs.filter((run) => !counting.includes(run)))];
    answers[id] = 'accepted';
    return `"${id}" is accepted, with ${plural(counting.length, 'scenario')}.`;
  });
  if (file) writeAtomically(join(assignment.folder, GENERATED_FILE), formatGenerated(file));
  saveAnswers(assignment, answers);
  return told.length > 0 ? told : ['That class has no decision on a variation.'];
}

/** How much the assignment tries, and what is still open. */
export function coverageOf(assignment: Assignment, name: string): string {
  const { scenarios, generated } = assignment;
  const lines = plural(
    scenarios.reduce((total, { golden }) => total + golden.turns.length, 0),
    'typed line',
  );
  const written = `${plural(scenarios.length, 'written scenario')} with ${lines}`;
  if (!readGenerated(assignment)) {
    return `This assignment tries only ${written}, and a fault on any other input goes unseen. Run: samplerun explore ${name}`;
  }
  const counting = generated.filter(({ counts }) => counts).length;
  const open = shownOf(assignment).filter(({ state }) => state === 'open');
  if (generated.length === 0) return `Only ${written} can be tried. Add more with "samplerun record".`;
  const counts = `What counts: ${written}, and ${counting} of ${plural(generated.length, 'generated scenario')}.`;
  if (open.length === 0) return counts;
  return `${counts} Still open, and moving no score: ${open.map(({ id }) => id).join(', ')}.\nTo answer for them, run: samplerun explore ${name}`;
}
