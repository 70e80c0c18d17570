// What `verify` asks of a checker, beside that it passes the reference's written runs.
import type { Assignment, Scenario } from '../assignment/assignment.js';
import { checkerChecksOf } from '../assignment/checkers.js';
import type { PlacedInquiry } from '../judge/checker/inquiries.js';
import type { Transcript } from '../model/transcript.js';
import type { Checkers } from '../trial/checkers.js';

/** A golden with `[..]` is nothing that a program prints, so no checker can be held to it. */
export const hasWildcard = ({ question: { expected, actual } }: PlacedInquiry): boolean =>
  actual === expected && actual.includes('[..]');

export async function faultsOfCheckers(assignment: Assignment, checkers: Checkers): Promise<string[]> {
  const counting = assignment.generated.filter(({ counts }) => counts);
  const generated = await checkers.withVerdicts(new Map(counting.map(({ id, golden }) => [id, golden])), hasWildcard);
  const silent = await checkers.withVerdicts(new Map(assignment.scenarios.map((one) => [one.id, silenceIn(one)])));
  const verdictsIn = (runs: Map<string, Transcript>, check: string) =>
    [...runs].flatMap(([scenario, { checked = [] }]) =>
      checked.flatMap((one) => (one.check === check ? { scenario, ...one } : [])),
    );
  return checkerChecksOf(assignment).flatMap(({ id, checker }) => {
    const rejected = verdictsIn(generated, id).find(({ passes }) => !passes);
    if (rejected)
      return `The reference does not pass "${id}" in ${rejected.scenario}: The checker says: ${rejected.reason}`;
    const ofSilence = verdictsIn(silent, id);
    const passesSilence = ofSilence.length > 0 && ofSilence.every(({ passes }) => passes);
    return passesSilence
      ? `The checker ${checker} passes a program that prints nothing. Make it look at "actual".`
      : [];
  });
}

const silenceIn = ({ golden }: Scenario): Transcript => ({
  ...golden,
  opening: '',
  turns: golden.turns.map(({ typed }) => ({ typed, output: '' })),
  written: golden.written?.map(({ name }) => ({ name, text: '' })),
});
