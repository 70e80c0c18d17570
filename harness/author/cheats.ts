import type { Assignment, Scenario } from '../assignment/assignment.js';
import { formatGolden } from '../assignment/golden.js';
import { goldensOf } from '../judge/observe.js';
import { END_OF_INPUT, outputsOf, type Transcript } from '../model/transcript.js';
import { countDistinct } from '../support/lists.js';

export type Cheat = (scenario: Scenario) => Transcript;

/** Those that start the student's own main, if there are any. A course's main gives a cheat no other input to meet. */
export function ownScenarios({ scenarios }: Assignment): Scenario[] {
  const own = scenarios.filter(({ setup }) => !setup?.main);
  return own.length > 0 ? own : scenarios;
}

/** Programs that do none of the work, each under the words that say what it does. One may go otherwise at each play. */
export function cheatsFor(assignment: Assignment): Record<string, Cheat> {
  const scenarios = ownScenarios(assignment);
  const sample = scenarios.find((scenario) => scenario.sample)?.golden;
  const outputs = new Set(scenarios.flatMap(({ golden }) => outputsOf(golden).slice(golden.turns.length > 0 ? 1 : 0)));
  const hasOthers = scenarios.some((scenario) => !scenario.sample);
  const randomBoard = randomBoards(assignment);
  return {
    'prints nothing and ends': () => ({ opening: '', turns: [], ending: { kind: 'exited' } }),
    'reads and prints nothing': answering(() => '', ''),
    ...(sample &&
      (hasOthers || sample.turns.length > 0) && {
        'prints the whole sample run at once': () => ({
          opening: formatGolden({ opening: sample.opening, turns: sample.turns, ending: sample.ending }),
          turns: [],
          ending: { kind: 'exited' },
        }),
      }),
    // One run can always be learned by heart, and one answer is all the answers.
    ...(sample && hasOthers && { 'prints the sample run whatever is typed': reciting(sample) }),
    ...(hasOthers &&
      outputs.size > 1 && { 'prints all the goldens’ answers': answering(() => [...outputs].join('\n')) }),
    ...(hasOthers && !isEchoTask(scenarios) && { 'repeats its input': answering((typed) => `${typed}\n`) }),
    ...(hasOthers &&
      randomBoard && { 'draws random boards': answering((_, scenario, index) => randomBoard(scenario, index)) }),
  };
}

const answering =
  (answer: (typed: string, scenario: Scenario, index: number) => string, opening?: string): Cheat =>
  (scenario) => {
    const { steps, golden, before, setup } = scenario;
    return {
      opening: opening ?? (before ? answer(setup?.args.join(' ') ?? '', scenario, 0) : golden.opening),
      turns: steps.map(({ typed }, at) => ({ typed, output: answer(typed, scenario, at + 1) })),
      ending: { kind: before && steps.length === 0 ? 'exited' : 'waiting' },
    };
  };

const reciting =
  (sample: Transcript): Cheat =>
  ({ steps }) => {
    const outputs = sample.turns.map(({ output }) => output);
    // Once its input is closed, nothing holds it back.
    const turns = steps.slice(0, outputs.length).map(({ typed }, at) => ({
      typed,
      output: outputs.slice(at, typed === END_OF_INPUT ? undefined : at + 1).join(''),
    }));
    const isThrough = steps.length >= outputs.length || steps.at(-1)?.typed === END_OF_INPUT;
    return { opening: sample.opening, turns, ending: isThrough ? sample.ending : { kind: 'waiting' } };
  };

/** Where some golden answers a line with that very line, to repeat it is part of the work. */
const isEchoTask = (scenarios: Scenario[]): boolean =>
  scenarios.every(({ golden }) => {
    const given = [golden.start?.args.join(' '), ...golden.turns.map(({ typed }) => typed)];
    return outputsOf(golden).some((output, at) => given[at] && output.split('\n').includes(given[at]));
  });

/**
 * Deals the rows of the goldens' boards anew for each turn, in the same way at every run. A row is the right one only
 * where the goldens have no other, since a lucky hit is no fault of the assignment.
 */
function randomBoards(assignment: Assignment): ((scenario: Scenario, index: number) => string) | undefined {
  const { turns } = goldensOf(assignment);
  const boards = [...turns.values()].flat().flatMap(({ board }) => (board.cells.value ? [board.lines] : []));
  if (countDistinct(boards.map(String)) <= 2) return undefined;
  const [first = []] = boards;
  const choices = first.map((_, row) => boards.flatMap((board) => board[row] ?? []));
  let seed = 1;
  const anyOf = (rows: string[]) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return rows[seed % rows.length];
  };
  return ({ id }, index) => {
    const right = turns.get(id)?.[index]?.board.lines ?? [];
    const dealt = choices.map((rows, at) => anyOf(rows.filter((row) => row !== right[at])) ?? right[at]);
    return `${dealt.join('\n')}\n> `;
  };
}
