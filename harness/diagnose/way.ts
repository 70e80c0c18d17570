// What lies on the way to a fault: the failing run meets it in time, and it did no harm in a run that passes.
import { type Assignment, allScenarios, type Scenario } from '../assignment/assignment.js';
import type { FirstFault } from '../model/first-fault.js';
import type { Result } from '../model/result.js';
import { readableLines } from '../text/screen.js';

const PASSING_RUNS_PLAYED = 3;

export interface Runs {
  fault: FirstFault;
  failing: Scenario;
  /** A few that students may see, the longest first. */
  passing: Scenario[];
}

export function runsFor(fault: FirstFault, result: Result, assignment: Assignment): Runs | undefined {
  const scenarios = allScenarios(assignment);
  const failing = scenarios.find(({ id }) => id === fault.evidence.scenario);
  const passed = new Set(
    result.scenarios.flatMap(({ id, verdict, hidden, transcript }) =>
      verdict === 'passed' && transcript && !hidden ? id : [],
    ),
  );
  const passing = scenarios
    .filter((one) => passed.has(one.id) && one !== failing)
    .sort((a, b) => b.steps.length - a.steps.length)
    .slice(0, PASSING_RUNS_PLAYED);
  return failing && { fault, failing, passing };
}

/** Where a run came to something: in which turn, and after how much of that turn's output. */
export interface Moment {
  turn: number;
  printed: string;
}

/** What comes after the wrong lines have been printed is not their cause. It may be why a line is missing. */
export function isTooLate({ turn, printed }: Moment, { evidence, broken }: FirstFault): boolean {
  const { typed, expected, actual, file } = evidence;
  if (broken || file || turn < typed.length || expected.length === 0 || actual.length < expected.length) return false;
  const lines = readableLines(printed.slice(0, printed.lastIndexOf('\n') + 1));
  return actual.every((line) => lines.includes(line));
}
