// What a scenario's `main` changes in which checks are tried.
import { type Assignment, checksOf } from '../../assignment/assignment.js';
import { faultOf, type Transcript } from '../../model/transcript.js';
import { groupBy } from '../../support/lists.js';
import { failed } from '../outcome.js';
import type { Try } from './compare.js';
import { withCourseWords } from './course-words.js';
import type { TurnPair } from './pairs.js';

export const isCalledByCourse = ({ actual }: TurnPair): boolean => actual.scenario.setup?.main !== undefined;

/**
 * A check `at: opening` is about the student's own start. And where a function or a main is missing, all that the
 * scenario had still to try has failed: no other fault has kept it out of reach.
 */
export function withCourseMains(
  tries: Try[],
  pairs: TurnPair[],
  assignment: Assignment,
  transcripts: Map<string, Transcript>,
): Try[] {
  const stops = [...groupBy(pairs, ({ actual }) => actual.scenario)].flatMap(([scenario, own]) => {
    const run = transcripts.get(scenario.id);
    const pair = run?.unplayable && own.find(({ actual }) => actual.index === run.turns.length);
    return pair ? { pair, reason: `The program ${faultOf(run)}.` } : [];
  });
  const isPastAStop = ({ pair: { actual } }: Try) =>
    stops.some(({ pair }) => pair.actual.scenario === actual.scenario && pair.actual.index <= actual.index);
  const failures = stops.flatMap(({ pair, reason }) => {
    const { scenario, index } = pair.actual;
    const left = [scenario.before, ...scenario.steps, ...(scenario.after ?? [])].slice(index);
    const triedThere = tries.filter((one) => one.pair === pair).map(({ check }) => check.id);
    const due = [...triedThere, ...left.flatMap((step) => step?.checks ?? [])];
    return checksOf(assignment)
      .filter(({ id }) => due.includes(id))
      .map((check): Try => ({ check, pair, ...failed('cannot-be-called', reason) }));
  });
  return [
    ...tries.filter((one) => !isPastAStop(one)).map((one) => withCourseWords(one, assignment)),
    ...failures,
  ].filter(({ check, pair }) => check.at !== 'opening' || !isCalledByCourse(pair));
}
