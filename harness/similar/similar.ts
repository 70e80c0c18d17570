import { readdirSync, rmSync } from 'node:fs';
import { Store } from '../course/store/store.js';
import { SamplerunError } from '../errors.js';
import type { Student, StudentResult } from '../model/class.js';
import type { Likeness, SimilarPair } from '../model/likeness.js';
import { pairPage, pairPageName, similarPage } from '../report/html/similar-pages.js';
import { pairsToShow } from '../report/similar.js';
import { hasGrammar } from '../source/syntax.js';
import { fingerprint } from '../support/fingerprint.js';
import { countDistinct } from '../support/lists.js';
import { passagesOf, type Side } from './passages.js';
import { FEWEST_FOR_COMMON } from './prints.js';
import { type Compared, type Program, programOf, withOwnCode } from './programs.js';
import { closestMatches, type Match, yardstick } from './rank.js';

const FOLDER = 'similar';
const NAMES_SHOWN = 10;

/**
 * Compares a graded class's programs, and writes the TA's pages. Returns the path of the first. It changes no stored
 * file, so it takes no lock and holds up no review.
 */
export async function findSimilar(folder: string): Promise<{ likeness: Likeness; page: string }> {
  const store = new Store(folder);
  const { finished, shard, students } = store.record();
  const { title, provided } = store.assignment();
  const { programs, notes } = await readPrograms(store, shard ? [] : students);
  if (!finished) notes.push('The last run of "samplerun grade" did not finish, so some students may be missing.');
  if (shard) notes.push('This is one shard. To compare the whole class, run "samplerun merge" first.');

  const { matches, closest } = closestMatches(await withOwnCode(programs, provided));
  const { usual, standingOf } = yardstick(closest);
  const pairs = matches.map(
    ({ programs: [one, other], similarity, identical }): SimilarPair => ({
      students: [one.student, other.student],
      similarity,
      standing: standingOf(similarity),
      identical,
    }),
  );
  // These rank last, so no page would show them.
  const bare = pairs.filter(({ identical, similarity }) => identical && similarity === 0);
  const bareIds = new Set(bare.flatMap((pair) => pair.students.map(({ id }) => id)));
  notes.push(...listed('The same text as a classmate, but only common code, as in an untouched starter', [...bareIds]));
  const likeness = { title, compared: programs.length, usual, pairs, notes: [...notes, ...aboutTheClass(programs)] };
  await writePages(store, likeness, matches);
  return { likeness, page: store.path(FOLDER, 'index.html') };
}

/** One result is in memory at a time. */
async function readPrograms(store: Store, expected: Student[]): Promise<{ programs: Program[]; notes: string[] }> {
  const programs = new Map<string, Program>();
  const sourceless: string[] = [];
  const partners: string[] = [];
  for (const id of new Set([...store.ids(), ...expected.map((student) => student.id)])) {
    const result = store.result(id);
    const first = result && programs.get(uploadOf(result));
    if (!result?.sources.length) sourceless.push(id);
    else if (first) partners.push(`${id} with ${first.student.id}`);
    else programs.set(uploadOf(result), await programOf(result));
  }
  const notes = [
    ...listed('Not compared, since no source is stored', sourceless),
    ...listed('Counted as one, since the download gives them the same upload', partners),
  ];
  return { programs: [...programs.values()], notes };
}

/**
 * The same for the members of a group. The same files under the same name are not enough, since that is just what a
 * copy of Main.java is: the download must also give them one number or one attempt.
 */
const uploadOf = ({ student, submission, fingerprints }: StudentResult): string =>
  fingerprint(fingerprints.submission, submission.name, student.lmsId ?? student.attempt ?? student.id);

const listed = (heading: string, names: string[]): string[] =>
  names.length > 0
    ? [
        `${heading}: ${names.slice(0, NAMES_SHOWN).join(', ')}${names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : ''}.`,
      ]
    : [];

function aboutTheClass(programs: Program[]): string[] {
  const families = programs.map(({ family }) => family);
  return [
    countDistinct(programs.map(({ shape }) => shape)) < FEWEST_FOR_COMMON &&
      programs.length > 1 &&
      'There are too few different programs to tell a starter from a copy, so a starter counts as shared code.',
    countDistinct(families) > 1 && 'Programs in different languages are not compared with each other.',
    !families.every(hasGrammar) && 'JavaScript and TypeScript are compared by words and symbols, with no syntax tree.',
  ].flatMap((note) => note || []);
}

async function writePages(store: Store, likeness: Likeness, matches: Match[]): Promise<void> {
  const sideOf = (program: Compared): Side => {
    const result = store.result(program.student.id);
    if (result) return [program, result];
    throw new SamplerunError(`The result of ${program.student.id} changed meanwhile. Run this again.`);
  };
  const shown = pairsToShow(likeness);
  for (const [at, pair] of shown.entries()) {
    const [left, right] = matches[at]?.programs.map(sideOf) ?? [];
    if (!left || !right) continue;
    const evidence = { passages: await passagesOf(left, right), sources: [left[1].sources, right[1].sources] };
    store.write(`${FOLDER}/${pairPageName(at)}`, pairPage(likeness, pair, evidence));
  }
  store.write(`${FOLDER}/index.html`, similarPage(likeness));
  // A page of an earlier run would go on naming two students.
  const current = shown.map((_, at) => pairPageName(at));
  for (const name of readdirSync(store.path(FOLDER))) {
    if (/^pair-\d+\.html$/.test(name) && !current.includes(name)) rmSync(store.path(FOLDER, name));
  }
}
