import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Assignment } from '../assignment/assignment.js';
import { lackingInPlay } from '../build/lacking.js';
import type { Program } from '../build/program.js';
import { familyOf, languageOf } from '../intake/language.js';
import type { Sources } from '../intake/sources.js';
import { neededBy } from '../intake/uses.js';
import type { Transcript } from '../model/transcript.js';
import { PROVIDE_IT } from './reference.js';

interface Reference {
  sources: Sources;
  program: Program;
  played: Map<string, Transcript>;
  play(program: Program): Promise<Map<string, Transcript>>;
}

/**
 * The files that the reference needs and students would not get. Those that it has are `notes`, since students may be
 * meant to hand in their own. Those that it lacks itself are the likely `causes` of its faults, if it has any.
 */
export async function unprovided(
  assignment: Assignment,
  reference: Reference,
): Promise<{ notes: string[]; causes: string[] }> {
  const { sources, played } = reference;
  const texts = [sources.main, ...sources.companions].map(({ text }) => text);
  const typed = [...played.values()].flatMap(({ turns }) => turns.map((turn) => turn.typed));
  const isMentioned = (path: string) => [...texts, ...typed].some((text) => text.includes(posix.basename(path)));
  const isProvided = (path: string) => assignment.provided.some((file) => file.path === path);

  const data = sources.data.map(({ path }) => path).filter((path) => !isProvided(path));
  const read = (await differsWithout(data, reference)) ? data : [];
  const had = [...(read.some(isMentioned) ? read.filter(isMentioned) : read), ...helpersOf(assignment, sources)];
  const beside = filesBeside(assignment).filter(
    (name) => name !== sources.main.path && isMentioned(name) && !isProvided(name),
  );
  const lacked = lackingInPlay([...played.values()]) ?? beside[0];
  const say = (names: string[]) => `The reference needs ${names.slice(0, 5).join(', ')}, which students would not get.`;
  const either = 'Unless they are to hand in their own, copy that beside assignment.yaml and name it under "provides".';
  return {
    notes: had.length > 0 ? [`${say(had)} ${either}`] : [],
    causes: lacked ? [`${say([lacked])} ${PROVIDE_IT}`] : [],
  };
}

/** The folder of data is the build's own copy, and this is its last use. */
async function differsWithout(paths: string[], { program, played, play }: Reference): Promise<boolean> {
  const { data } = program.launch;
  if (!data || paths.length === 0) return false;
  for (const path of paths) rmSync(join(data, path));
  return !isDeepStrictEqual(await play(program), played);
}

/** Where students write in another language than the reference, its sources are nothing to them. */
function helpersOf({ file }: Assignment, { main, start, companions }: Sources): string[] {
  const theirs = file ? languageOf(file) : undefined;
  if (start !== main || (theirs && familyOf(theirs) !== familyOf(main.language))) return [];
  const isIncluded = (path: string) => main.text.includes(posix.basename(path));
  const needed = neededBy([main], companions);
  return companions.filter((source) => needed.includes(source) || isIncluded(source.path)).map(({ path }) => path);
}

/** A reference that is one file is built and run without its neighbours. */
const filesBeside = ({ reference }: Assignment): string[] =>
  reference && statSync(reference).isFile() ? readdirSync(dirname(reference)).filter((name) => /.\./.test(name)) : [];
