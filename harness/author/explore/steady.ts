// A run is kept only if it comes out the same a second time: with other luck, on another date, and under the sanitizers.

import type { Assignment } from '../../assignment/assignment.js';
import { withWildcardsOf } from '../../assignment/generated-steps.js';
import { formatGolden } from '../../assignment/golden.js';
import { type Program, withEnv } from '../../build/program.js';
import { underSanitizers } from '../../diagnose/replay.js';
import type { Machine } from '../../drive/driver.js';
import { withOtherSeed } from '../../drive/setup.js';
import { faultOf, type Transcript } from '../../model/transcript.js';
import { zoneWithAnotherDate } from '../init/unsteady.js';
import { type Found, typedIn } from './generate.js';
import { playerOf, typing } from './player.js';

type Played = Pick<Found, 'plan' | 'run'>;

interface Reference {
  program: Program;
  sanitized?: Program;
  machine: Machine;
}

/** Returns a function that keeps the steady runs. The sanitizers are used only if the `written` runs pass under them. */
export async function steadiness(
  assignment: Assignment,
  { program, sanitized, machine }: Reference,
  written: Played[],
) {
  const withWildcards = withWildcardsOf(assignment);
  const shown = (run: Transcript) => faultOf(run) ?? formatGolden(withWildcards(run));
  const sifterOf = (one: Program) => {
    const play = playerOf(withEnv(withOtherSeed(one), { TZ: zoneWithAnotherDate() }), machine, assignment.limits);
    return async <One extends Played>(all: One[]): Promise<One[]> => {
      const again = await play(all.map(({ plan, run }) => typing(plan, typedIn(run))));
      return all.filter(({ run }, at) => again[at] && shown(again[at]) === shown(run));
    };
  };
  const strict = sanitized && sifterOf(underSanitizers(sanitized));
  return strict && (await strict(written)).length === written.length ? strict : sifterOf(program);
}
