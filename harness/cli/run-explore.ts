import { isDeepStrictEqual } from 'node:util';
import { readGenerated } from '../assignment/generated-file.js';
import { loadAssignment, loadUnverified } from '../assignment/load.js';
import { builtInAssignments } from '../assignment/locate.js';
import type { VariationState } from '../assignment/schema.js';
import { coverageOf, saveAnswers, shownOf, takeOver } from '../author/explore/answers.js';
import { basisOf } from '../author/explore/basis.js';
import { explore } from '../author/explore/explore.js';
import { readDecisions } from '../course/decisions/file.js';
import { Store } from '../course/store/store.js';
import type { MachineOptions } from '../drive/machine.js';
import { SamplerunError } from '../errors.js';
import { variationLines } from '../report/variation.js';
import { readKey } from './keys.js';
import { Progress } from './progress.js';
import { say } from './terminal.js';

interface Arguments extends MachineOptions {
  accept?: string[];
  reject?: string[];
  decisions?: string;
  format?: string;
}

export async function runExplore(name: string, args: Arguments): Promise<void> {
  if (builtInAssignments().includes(name)) {
    throw new SamplerunError(
      `"${name}" is built in, and must score the same for everyone. Name an assignment’s folder.`,
    );
  }
  const answers = answersIn(args);
  const isAnswering = Object.keys(answers).length > 0 || args.decisions !== undefined;
  // An answer is about the examples that were shown before, so it is saved before they can change.
  const told = args.decisions === undefined ? [] : takeOver(loadUnverified(name), decisionsIn(args.decisions));
  if (Object.keys(answers).length > 0) {
    if (!readGenerated(loadUnverified(name))) await exploreIfStale(name, args);
    saveAnswers(loadUnverified(name), answers);
  }
  await exploreIfStale(name, args);

  if (args.format === 'json') {
    const variations = shownOf(loadAssignment(name)).map(({ examples, ...variation }) => ({
      ...variation,
      examples: examples.map(({ run, ...example }) => example),
    }));
    return void process.stdout.write(`${JSON.stringify({ variations }, undefined, 2)}\n`);
  }
  if (!isAnswering && canAsk()) await askAbout(name);
  else if (!isAnswering) listOpen(name);
  say(...told, coverageOf(loadAssignment(name), name));
}

export async function exploreIfStale(name: string, options: MachineOptions): Promise<void> {
  const assignment = loadUnverified(name);
  if (isDeepStrictEqual(readGenerated(assignment)?.basis, basisOf(assignment))) return;
  const progress = new Progress();
  const onProgress = (done: number, total: number) => process.stderr.isTTY && progress.update(done, total);
  await explore(assignment, { ...options, onProgress }).finally(() => progress.clear());
}

function answersIn({ accept = [], reject = [] }: Arguments): Record<string, VariationState> {
  const both = accept.find((id) => reject.includes(id));
  if (both) throw new SamplerunError(`"${both}" is both accepted and rejected. Give it once.`);
  return Object.fromEntries([...accept.map((id) => [id, 'accepted']), ...reject.map((id) => [id, 'rejected'])]);
}

function decisionsIn(folder: string) {
  const store = new Store(folder);
  store.record();
  return readDecisions(store, store.assignment()).variations;
}

const openIn = (name: string) => shownOf(loadUnverified(name)).filter(({ state }) => state === 'open');

export const canAsk = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

/** Each answer is saved at once, so that stopping loses none. */
export async function askAbout(name: string): Promise<void> {
  const open = openIn(name);
  for (const [at, variation] of open.entries()) {
    say('', ...variationLines(variation, `${at + 1} of ${open.length}`));
    process.stdout.write('Does the handout say what must happen in all of these?  [y]es  [n]o  [s]kip  [q]uit ');
    const key = await readKey(['y', 'n', 's', 'q']);
    say(key);
    if (key === 'q') break;
    if (key !== 's') saveAnswers(loadUnverified(name), { [variation.id]: key === 'y' ? 'accepted' : 'rejected' });
  }
  say('');
}

function listOpen(name: string): void {
  const open = openIn(name);
  for (const variation of open) say(...variationLines(variation, variation.id), '');
  if (open.length > 0)
    say('Where the handout says what must happen in all the examples, give --accept ID, and else --reject ID.');
}
