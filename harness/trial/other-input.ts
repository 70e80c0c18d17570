import type { Assignment } from '../assignment/assignment.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { withPlainInput } from '../drive/plain-input.js';
import { playScenarios } from '../drive/play-scenarios.js';
import { heldItsAnswers, playedToTheEnd, type Transcripts } from '../drive/reads-to-end.js';
import { isFilter } from '../judge/turns/screens.js';
import type { Result } from '../model/result.js';

const NOTES = {
  closed: 'The program reads all its input before it answers, so the input was closed after the last line.',
  plain:
    'An input file has the line ends or the encoding of Windows. The program did better with plain text, and that counts.',
};

interface Setting {
  assignment: Assignment;
  machine: Machine;
  judge(transcripts: Transcripts, notes: string[]): Promise<Result>;
}

export const wasInputClosed = ({ notes }: Result): boolean => notes.includes(NOTES.closed);

const transcriptsOf = ({ scenarios }: Result): Transcripts =>
  new Map(scenarios.flatMap(({ id, transcript }) => (transcript ? [[id, transcript]] : [])));

/** A program loses nothing for the way in which its input was handed to it. `notes` are those that `result` was judged with. */
export async function withInputGivenOtherwise(
  result: Result,
  { program, notes }: { program: Program; notes: string[] },
  { assignment: { scenarios, limits }, machine, judge }: Setting,
): Promise<Result> {
  if (result.stages.every(({ points, max }) => points === max)) return result;
  const unpassed = scenarios.filter(({ id }) =>
    result.scenarios.some((one) => one.id === id && one.verdict !== 'passed'),
  );
  const best = { result, notes };
  /** A tie goes to the later run only where the first shows nothing of what the program does. */
  async function keepIfBetter(changed: Transcripts, more: string[], winsTie = false): Promise<void> {
    if (changed.size === 0) return;
    const other = await judge(new Map([...transcriptsOf(best.result), ...changed]), [...best.notes, ...more]);
    const { score, undecided } = best.result;
    const isBetter = other.score > score || (other.score === score && (winsTie || other.undecided > undecided));
    if (isBetter) Object.assign(best, { result: other, notes: [...best.notes, ...more] });
  }

  const played = transcriptsOf(result);
  await keepIfBetter(await playScenarios(program, machine, limits, unpassed.flatMap(withPlainInput)), [NOTES.plain]);

  const toTheEnd = await playedToTheEnd(scenarios, played, (some) =>
    playScenarios(program, machine, limits, some, 'recording'),
  );
  await keepIfBetter(toTheEnd, [NOTES.closed], true);

  const held: Transcripts = new Map();
  for (const scenario of unpassed) {
    const transcript = transcriptsOf(best.result).get(scenario.id);
    if (!transcript || isFilter(scenario) || !heldItsAnswers(scenario, transcript)) continue;
    held.set(scenario.id, { ...transcript, answersAtTheEnd: true });
  }
  await keepIfBetter(held, []);
  return best.result;
}
