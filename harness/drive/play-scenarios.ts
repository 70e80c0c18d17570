import pLimit from 'p-limit';
import type { Scenario } from '../assignment/assignment.js';
import type { Limits } from '../assignment/schema.js';
import type { Program } from '../build/program.js';
import { outputsOf, type Transcript } from '../model/transcript.js';
import { endsInPause, readableLines } from '../text/screen.js';
import type { Machine } from './driver.js';
import { type PlayOptions, play, type Typist } from './play.js';

// The same on every machine, so that a program that pauses has the same budget on a laptop and on a server.
const SCENARIOS_AT_ONCE = 4;
const ENTERS_AT_THE_END = 2;

/** When recording, the goldens are not to be trusted, so just the steps are typed. `alone` grades one at a time. */
type Purpose = 'grading' | 'alone' | 'recording';

/** A transcript for each scenario, by id. Those for which the time ran out have none. Calls may share what is `spent`. */
export async function playScenarios(
  program: Program,
  machine: Machine,
  limits: Limits,
  scenarios: Scenario[],
  purpose: Purpose = 'grading',
  spent = { seconds: 0 },
): Promise<Map<string, Transcript>> {
  const played = new Map<string, Transcript>();
  const charge = (more: number) => {
    spent.seconds += more / SCENARIOS_AT_ONCE;
  };
  const outOfTime = () => spent.seconds > limits['total-seconds'];

  async function playOne(scenario: Scenario): Promise<void> {
    const hung = scenarios
      .flatMap(({ id, startKey }) => (startKey === scenario.startKey && played.get(id)) || [])
      .find((earlier) => wouldHangAgain(earlier, scenario));
    if (hung) return void played.set(scenario.id, hung);
    let abandoned = outOfTime();
    if (abandoned) return;
    const { typist, ...options } = scriptOf(scenario, purpose);
    const inTime: Typist = (soFar) => {
      abandoned = outOfTime();
      return abandoned ? undefined : typist(soFar);
    };
    const transcript = await play(program, machine, limits, inTime, { ...options, charge });
    if (!abandoned) played.set(scenario.id, transcript);
  }

  // One goes alone, so that a program that hangs at its start is started once.
  const [first, ...rest] = scenarios;
  if (first) await playOne(first);
  const limit = pLimit(purpose === 'alone' ? 1 : SCENARIOS_AT_ONCE);
  const outcomes = await Promise.allSettled(rest.map((scenario) => limit(playOne, scenario)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return played;
}

/** How one run is played. Its typist may look at what the program says. */
export interface Script extends Pick<PlayOptions, 'setup' | 'skipPauses'> {
  id: string;
  typist: Typist;
  hidden?: boolean;
}

export function scriptOf(scenario: Scenario, purpose: Purpose = 'grading'): Script {
  const isGraded = purpose !== 'recording';
  return {
    id: scenario.id,
    hidden: scenario.hidden,
    typist: (soFar) => scenario.steps[soFar.turns.length]?.typed ?? (isGraded ? lastEnter(scenario, soFar) : undefined),
    setup: scenario.setup,
    skipPauses: isGraded && !outputsOf(scenario.golden).some(endsInPause),
  };
}

const wouldHangAgain = ({ ending, turns }: Transcript, { steps }: Scenario): boolean =>
  ending.kind === 'timeout' && turns.every((turn, index) => turn.typed === steps[index]?.typed);

/** After the steps, a program that should have ended and shows no prompt may only be waiting for Enter. */
function lastEnter({ steps, golden }: Scenario, soFar: Transcript): string | undefined {
  const prompts = lastLine(outputsOf(soFar).at(-1) ?? '') === lastLine(soFar.opening);
  const mayPress = golden.ending.kind === 'exited' && soFar.turns.length < steps.length + ENTERS_AT_THE_END;
  return mayPress && !prompts ? '' : undefined;
}

const lastLine = (output: string): string | undefined => readableLines(output).at(-1)?.replace(/\d+/g, '');
