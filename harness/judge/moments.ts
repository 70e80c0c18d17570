import type { Assignment, Scenario, Step } from '../assignment/assignment.js';
import { sameCells } from './read/grid.js';
import type { Reading, TurnReading } from './read/reading.js';

/** One step of one scenario that the program got to, beside what the golden did there. */
export interface Moment {
  scenario: Scenario;
  /** Absent at the opening. */
  step?: Step;
  /** Every line typed so far. */
  typed: string[];
  golden: TurnReading;
  actual: TurnReading;
  /** The grids as they stood before the step. */
  goldenBefore: string[];
  before: string[];
  /** The program stood where the golden stood. */
  inStep: boolean;
  /** The program has made a move without showing its grid, so `before` is only what it should hold. */
  assumed: boolean;
}

export function momentsOf(assignment: Assignment, goldens: Reading, program: Reading): Moment[] {
  return assignment.scenarios.flatMap((scenario) =>
    follow(scenario, goldens.get(scenario.id) ?? [], program.get(scenario.id) ?? []),
  );
}

function follow(scenario: Scenario, goldens: TurnReading[], turns: TurnReading[]): Moment[] {
  const moments: Moment[] = [];
  let goldenBefore = goldens[0]?.grid?.cells ?? [];
  let before = goldenBefore;
  let assumed = false;
  const add = (index: number, golden: TurnReading, actual: TurnReading) => {
    const typed = scenario.steps.slice(0, index).map((step) => step.typed);
    const inStep = sameCells(before, goldenBefore);
    moments.push({
      scenario,
      step: scenario.steps[index - 1],
      typed,
      golden,
      actual,
      goldenBefore,
      before,
      inStep,
      assumed,
    });
  };

  for (const [index, golden] of goldens.entries()) {
    const actual = turns[index];
    if (!actual || (index > 0 && turns[index - 1]?.next !== 'asks')) return moments;
    add(index, golden, actual);
    const after = golden.grid?.cells ?? goldenBefore;
    const wasRefused = actual.next === 'asks' && actual.said.length > 0 && golden.next === 'asks';
    if (actual.grid) {
      [before, assumed] = [actual.grid.cells, false];
    } else if (!sameCells(after, goldenBefore) && !wasRefused) {
      before = before.map((cell, at) => (after[at] === goldenBefore[at] ? cell : (after[at] ?? cell)));
      assumed ||= golden.next === 'asks';
    }
    goldenBefore = after;
  }

  // The golden has ended. A program may end here too or wait for the remaining steps, so their output is read as one.
  const end = goldens.length - 1;
  for (let index = end + 1; index <= scenario.steps.length; index++) {
    const [golden, closing] = [goldens[end], turns.slice(end, index + 1)];
    if (golden) add(index, golden, closing.reduce(joinTurns));
  }
  return moments;
}

const joinTurns = (first: TurnReading, second: TurnReading): TurnReading => ({
  ...second,
  lines: [...first.lines, ...second.lines],
  text: [...first.text, ...second.text],
  said: [...first.said, ...second.said],
  grid: undefined,
  next: first.next === 'ends' ? 'ends' : second.next,
});
