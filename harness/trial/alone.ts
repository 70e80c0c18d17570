import { NO_SETUP } from '../assignment/assignment.js';
import type { Program } from '../build/program.js';
import { play } from '../drive/play.js';
import { scriptOf } from '../drive/play-scenarios.js';
import { retrialsFor } from '../judge/alone.js';
import { judge, judgeInDetail, observationOf } from '../judge/judge.js';
import type { Result } from '../model/result.js';
import type { Setting } from './generated.js';

const MOST_RETRIALS = 12;

/** Settles whether a failure only follows from an earlier one, by playing its step without the rounds before it. */
export async function withStepsAlone(
  result: Result,
  program: Program,
  { assignment, machine, checkers, rulings }: Setting,
): Promise<Result> {
  const isInDoubt = result.stages.some(({ checks }) => checks.some(({ policy }) => policy?.includes('after-a-fault')));
  if (!isInDoubt) return result;
  const observation = observationOf(result);
  const retrials = retrialsFor(judgeInDetail(assignment, observation, rulings).scores, assignment);
  const transcripts = structuredClone(observation.transcripts);
  for (const { scenario, index, steps } of retrials.slice(0, MOST_RETRIALS)) {
    const first = transcripts.get(scenario.id);
    const turn = first?.turns[index - 1];
    const { setup = NO_SETUP, skipPauses } = scriptOf(scenario);
    // Other draws would come with fewer rounds, and a file that is the input cannot be shortened.
    if (!first || !turn || setup.random.length > 0 || setup.input) continue;
    const again = await play(program, machine, assignment.limits, ({ turns }) => steps[turns.length]?.typed, {
      setup,
      skipPauses,
    });
    const wentOn = index < first.turns.length ? 'waiting' : first.ending.kind;
    if (again.turns.length === steps.length && again.ending.kind === wentOn) turn.alone = again.turns.at(-1)?.output;
  }
  if (retrials.length === 0) return result;
  return judge(assignment, { ...observation, transcripts: await checkers.withVerdicts(transcripts) }, rulings);
}
