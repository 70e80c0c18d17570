import type { Moment } from '../moments.js';
import type { TurnReading } from '../read/reading.js';
import { isNumber, shapeOf, tokensOf } from '../read/tokens.js';
import { sentencesIn } from '../read/wanted.js';
import { type Context, failed, type Outcome, perProgram, unsure } from './outcome.js';

const promptOf = ({ lines }: TurnReading): string => lines.at(-1) ?? '';
const numbersIn = (line: string): string[] => tokensOf(line).filter(isNumber);

/** A prompt's wording is free. It is at fault when it is plainly another of the goldens' questions, or gives a wrong figure. */
export function wrongQuestion({ golden, actual }: Moment, context: Context): Outcome | undefined {
  const { sources, figures } = questionsOf(context, undefined);
  const [asked, due] = [shapeOf(promptOf(actual)), shapeOf(promptOf(golden))];
  const seen = { expected: golden.lines, actual: actual.lines, credit: 0 };
  if (asked !== due && sources.some((questions) => questions.has(asked) && questions.has(due))) {
    return failed('The program asks another question than it should.', seen);
  }
  const shown = actual.lines.flatMap(numbersIn);
  const lacking = numbersIn(promptOf(golden)).find(
    (number, at) => figures.has(`${due} ${at}`) && !shown.includes(number),
  );
  if (lacking === undefined || numbersIn(promptOf(actual)).length === 0) return undefined;
  const reason = `The prompt should give the figure ${lacking}.`;
  return asked === due ? failed(reason, seen) : unsure(reason, { ...seen, wording: promptOf(actual) });
}

const questionsOf = perProgram(({ assignment, goldens }, _key: undefined) => {
  const runs = assignment.scenarios.map(({ id, sample }) => ({ sample, turns: goldens.get(id) ?? [] }));
  const said = sentencesIn(goldens);
  const promptsIn = (turns: TurnReading[]) =>
    turns
      .filter((turn) => turn.next === 'asks')
      .map(promptOf)
      .filter((prompt) => shapeOf(prompt) !== '' && !said.some((line) => prompt.startsWith(line)));
  // The handout and the reference may word one question in two ways.
  const sources = [true, false].map(
    (isSample) =>
      new Set(runs.flatMap(({ sample, turns }) => (sample === isSample ? promptsIn(turns).map(shapeOf) : []))),
  );
  return { sources, figures: new Set(runs.flatMap(({ turns }) => figuresIn(promptsIn(turns)))) };
});

/** The places in prompts where a number does more than count the turns, as a balance does. */
function figuresIn(prompts: string[]): string[] {
  return prompts.flatMap((prompt, index) => {
    const shape = shapeOf(prompt);
    const earlier = prompts.slice(0, index).filter((other) => shapeOf(other) === shape);
    const [first, last] = [earlier[0], earlier.at(-1)].map((other) => numbersIn(other ?? prompt));
    return numbersIn(prompt).flatMap((number, at) =>
      number !== first?.[at] && Math.abs(Number(number) - Number(last?.[at])) > 2 ? [`${shape} ${at}`] : [],
    );
  });
}
