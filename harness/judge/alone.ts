// A step that fails after an earlier fault can be played again without the rounds before it.
import type { Assignment, Scenario } from '../assignment/assignment.js';
import type { Transcript } from '../model/transcript.js';
import { uniqueBy } from '../support/lists.js';
import { observe } from './observe.js';
import { isMemoryless } from './score/second-faults.js';
import type { Setting, StageScore } from './score/subjects.js';
import type { Try } from './turns/compare.js';
import { questionsIn } from './turns/screens.js';

export interface Retrial {
  scenario: Scenario;
  /** The turn in doubt, and the steps to play: those before the dialogue's first round, and then its own round up to it. */
  index: number;
  steps: Scenario['steps'];
}

/** Only where the reference's answer is known to be the same then, since there is no golden of the shorter run. */
export function retrialsFor(scores: StageScore[], { replies }: Assignment): Retrial[] {
  const tries = scores.flatMap(({ checks }) => checks.flatMap((check) => check.tries));
  const inDoubt = tries.filter(
    ({ policy, pair }) => policy.includes('after-a-fault') && isMemoryless(pair.golden, replies),
  );
  return uniqueBy(inDoubt, ({ pair }) => pair).flatMap(({ pair }) => {
    const { scenario, index } = pair.golden;
    const asked = questionsIn(scenario).slice(0, index);
    const firstRound = asked.findIndex((question, at) => asked.lastIndexOf(question) > at);
    const ownRound = asked.lastIndexOf(asked[firstRound] ?? '');
    const steps = [...scenario.steps.slice(0, firstRound), ...scenario.steps.slice(ownRound, index)];
    return firstRound < 0 ? [] : { scenario, index, steps };
  });
}

export const withTurnsAlone = (transcript: Transcript): Transcript => ({
  ...transcript,
  turns: transcript.turns.map(({ typed, output, alone }) => ({ typed, output: alone ?? output })),
});

/** Judges the turns that were played alone, each in the place of its first playing. */
export function verdictsAlone(assignment: Assignment, transcripts: Map<string, Transcript>): Setting['alone'] {
  const wasAlone = ({ pair: { actual } }: Try) =>
    transcripts.get(actual.scenario.id)?.turns[actual.index - 1]?.alone !== undefined;
  if (![...transcripts.values()].some(({ turns }) => turns.some(({ alone }) => alone !== undefined))) return undefined;
  const replaced = [...transcripts].map(([id, transcript]): [string, Transcript] => [id, withTurnsAlone(transcript)]);
  const keyOf = ({ check, pair: { actual } }: Try) => JSON.stringify([check.id, actual.scenario.id, actual.index]);
  const tries = observe(assignment, [], new Map(replaced), false).tries.filter(wasAlone);
  const verdicts = new Map(tries.map((one) => [keyOf(one), one.verdict]));
  return (one) => verdicts.get(keyOf(one));
}
