import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { NO_SETUP } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { uniqueBy } from '../../support/lists.js';
import { readText } from '../../text/encoding.js';
import { compareNames } from '../../text/words.js';
import { fileAt } from '../given.js';
import { type Draft, type Drafting, drawsLeft, settle } from './drafts.js';
import { pipedRun } from './piped.js';

const [INPUT, OUTPUT] = [/\.in(\.txt)?$/i, /\.(out|ans|expected)(\.txt)?$/i];

/** A scenario for each NAME.in and NAME.out in a folder. */
export async function draftPairs({ from, random, date, playWith }: Drafting): Promise<Draft[]> {
  const files = readdirSync(from).filter((file) => !file.startsWith('.'));
  const names = files.flatMap((file) =>
    [INPUT, OUTPUT].flatMap((end) => (end.test(file) ? file.replace(end, '') : [])),
  );
  if (names.length === 0) {
    throw new SamplerunError(`${from} holds no NAME.in with a NAME.out. Name a folder of such pairs, or a text file.`);
  }
  const drafts: Draft[] = [];
  for (const name of uniqueBy(names, (one) => one.toLowerCase()).sort(compareNames)) {
    const half = (end: RegExp) => {
      const file = files.find((one) => end.test(one) && one.replace(end, '').toLowerCase() === name.toLowerCase());
      if (file) return fileAt(join(from, file), file);
      throw new SamplerunError(
        `${from} lacks ${name}${end === INPUT ? '.in' : '.out'}. Add it, or remove the other half.`,
      );
    };
    const pipe = { what: join(from, `${name}.in`), input: half(INPUT), output: readText(half(OUTPUT).bytes) };
    const setup = { ...NO_SETUP, random: drawsLeft(random, drafts), date };
    const run = await pipedRun(pipe, setup, playWith);
    drafts.push({ ...settle(run, { ...setup, input: run.input }), name, closes: true });
  }
  return drafts;
}
