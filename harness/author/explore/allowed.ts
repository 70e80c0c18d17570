import type { Limits } from '../../assignment/schema.js';
import type { Program } from '../../build/program.js';
import type { Machine } from '../../drive/driver.js';
import { jsonScript } from '../../drive/json-script.js';
import { playScripts } from '../../drive/play-scripts.js';
import { SamplerunError } from '../../errors.js';
import { END_OF_INPUT, faultOf, outputsOf, type Transcript } from '../../model/transcript.js';

export interface Input {
  args: string[];
  typed: string[];
}

/** Whether the handout says what must happen in each of these runs. */
export type Allows = (inputs: Input[]) => Promise<boolean[]>;

export function allowsBy(program: Program, machine: Machine, limits: Limits, path: string): Allows {
  const jsonOf = ({ args, typed }: Input) =>
    JSON.stringify({ args, typed: typed.filter((line) => line !== END_OF_INPUT) });
  const scriptOf = (input: Input) => () => jsonScript(jsonOf(input));
  function answerIn(run: Transcript, input: Input): boolean {
    if (!faultOf(run) && (run.exitCode === 0 || run.exitCode === 1)) return run.exitCode === 0;
    const what = faultOf(run) ?? (run.exitCode === undefined ? 'does not end' : `exits with ${run.exitCode}`);
    const said = outputsOf(run).join('').trim().split('\n').slice(-6).join('\n');
    throw new SamplerunError(
      `${path} ${what} for ${jsonOf(input)}. It must exit with 0 or 1. Mend it.\n${said}`.trim(),
    );
  }
  return async (inputs) => {
    const runs = await playScripts(program, machine, limits, inputs.map(scriptOf));
    return inputs.map((input, at) => answerIn(runs[at] as Transcript, input));
  };
}
