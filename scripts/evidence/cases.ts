import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadUnverified } from '../../harness/assignment/load.js';
import { explore } from '../../harness/author/explore/explore.js';
import { draftRubric } from '../../harness/author/init/draft-rubric.js';
import { init } from '../../harness/author/init/init.js';
import { record } from '../../harness/author/record.js';
import type { Result } from '../../harness/model/result.js';
import { copyFolder } from '../../harness/support/copy-folder.js';
import { isOutside, type Range } from './labels.js';

export interface CaseLabel {
  fair: Range;
  mayReview?: boolean;
}

/** A small assignment with labelled programs: a folder that holds a case.json. */
export interface Case {
  name: string;
  folder: string;
  /** A built-in assignment. Without one, it is made from sample-run.txt and the solution. */
  assignment?: string;
  /** A folder of .in and .out pairs, in place of sample-run.txt. */
  from?: string;
  /** Files for `init --provide`, and other words for `init`. */
  provide?: string[];
  init?: string[];
  /** More games, each as the lines to type. */
  record?: string[][];
  /** YAML to add to assignment.yaml. */
  append?: string;
  /** A program that knows which input the handout allows. Without one, no generated scenario counts. */
  allowed?: string;
  programs: Record<string, CaseLabel>;
}

export const casesIn = (set: string): Case[] =>
  readdirSync(set)
    .filter((name) => existsSync(join(set, name, 'case.json')))
    .map((name) => {
      const folder = join(set, name);
      return { ...(JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8')) as Case), name, folder };
    });

/** Makes the case's assignment below `work`, out of 20, as an instructor would. Returns its folder. */
export async function makeAssignment(one: Case, work: string, { isDrafted = true } = {}): Promise<string> {
  const { folder, provide = [], record: games = [], append } = one;
  const { random } = parseArgs({
    args: one.init ?? [],
    options: { random: { type: 'string', multiple: true } },
  }).values;
  copyFolder(folder, work);
  const made = join(work, 'made');
  const reference = join(work, readdirSync(work).find((name) => name.startsWith('solution')) ?? 'solution');
  await init(made, {
    from: join(work, one.from ?? 'sample-run.txt'),
    reference,
    points: 20,
    random,
    allowed: one.allowed && join(work, one.allowed),
    provide: provide.map((name) => join(work, name)),
  });
  await explore(loadUnverified(made), {});
  if (isDrafted) draftRubric(made);
  for (const [at, game] of games.entries()) {
    const lines = [...game];
    await record(made, `Game ${at + 1}`, { ask: async () => lines.shift(), show() {} }, {});
  }
  if (append) appendFileSync(join(made, 'assignment.yaml'), `\n${append}\n`);
  return made;
}

export const caseDisagreements = ({ fair }: CaseLabel, { score, undecided }: Result): string[] =>
  isOutside(score, undecided, fair) ? [`${score} and ${undecided} undecided, fair is ${fair.join(' to ')}`] : [];
