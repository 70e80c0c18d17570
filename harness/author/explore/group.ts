// Sorts the runs into variations that a person can answer for, and chooses the examples of each.
import type { Variation } from '../../assignment/assignment.js';
import { outputsOf, type Transcript } from '../../model/transcript.js';
import { bestBy, groupBy, uniqueBy } from '../../support/lists.js';
import { promptIn, readableLines } from '../../text/screen.js';
import { tokensOf } from '../../text/tokens.js';
import { wordsOf } from '../../text/words.js';
import { idFrom } from '../scenario-file.js';
import { type Found, typedIn } from './generate.js';
import { argumentsOf } from './plan.js';
import type { Seed } from './seed.js';
import type { SourceHints } from './source-hints.js';
import { KINDS } from './variations/all.js';
import { SETTINGS } from './variations/kind.js';

export const MOST_EXAMPLES = 5;
const MOST_NEW_REPLIES = 3;
const LONGEST_QUOTE = 50;

export interface Group extends Variation {
  found: Found[];
}

const linesOf = (run: Transcript): string[] => outputsOf(run).flatMap(readableLines);

const givenIn = ({ plan, run }: Found): string[] => [...argumentsOf(plan), ...typedIn(run)];

/** A line's words that the reference's source has, and that were not typed. */
function wordingOf(line: string, typed: Set<string>, { vocabulary }: SourceHints): string {
  const isWording = (word: string) => /^\p{L}{2,}$/u.test(word) && vocabulary.has(word) && !typed.has(word);
  return wordsOf(line).filter(isWording).join(' ');
}

/** `written` are the reference's runs of the written scenarios. */
export function groupRuns(found: Found[], seeds: Seed[], written: Transcript[], hints: SourceHints): Group[] {
  const knownWords = written.flatMap(linesOf).map((line) => new Set(wordsOf(line)));
  function newReplyIn(one: Found) {
    const typed = new Set(givenIn(one).flatMap(wordsOf));
    const replies = linesOf(one.run).map((line) => ({ line, wording: wordingOf(line, typed, hints) }));
    return replies.find(
      ({ wording }) => wording && !knownWords.some((words) => wording.split(' ').every((word) => words.has(word))),
    );
  }
  const replies = found.flatMap((one) => {
    const reply = one.kind.isMild && newReplyIn(one);
    return reply ? { one, ...reply } : [];
  });
  const commonest = [...groupBy(replies, ({ wording }) => wording).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_NEW_REPLIES);
  const ofReplies = commonest.map((own): Group => {
    const [{ line, wording }] = own;
    const title = `The solution says something like "${shortened(line)}"`;
    return { id: `says-${idFrom(wording).slice(0, 30).replace(/-$/, '')}`, title, found: own.map(({ one }) => one) };
  });

  const taken = new Set(ofReplies.flatMap((group) => group.found));
  const ofKinds = KINDS.map(({ id, title }) => ({
    id,
    title: title.replace(SETTINGS, () => settingPrompts(seeds)),
    found: found.filter((one) => one.kind.id === id && !taken.has(one)),
  })).filter((group) => group.found.length > 0);
  return uniqueBy([...ofKinds.slice(0, 1), ...ofReplies, ...ofKinds.slice(1)], ({ id }) => id);
}

const shortened = (line: string, most = LONGEST_QUOTE): string =>
  line.trim().length > most ? `${line.trim().slice(0, most - 1)}…` : line.trim();

function settingPrompts(seeds: Seed[]): string {
  const entries = seeds.flatMap(({ quantities, entries: all }) =>
    quantities.flatMap(({ isSetting, fields }) => (isSetting && all[fields[0]?.entry ?? -1]) || []),
  );
  const prompts = uniqueBy(entries, ({ question }) => question).map(({ asked }) =>
    promptIn(asked)?.replace(/\W+$/, ''),
  );
  const isShort = prompts.length <= 3 && prompts.every(Boolean) && prompts.join().length <= LONGEST_QUOTE;
  return isShort ? prompts.map((prompt) => `"${prompt}"`).join(' or ') : 'an earlier question';
}

/** What a run shows: where it differs from its written scenario, which lines come, and which typed values come back. */
function traitsOf(one: Found): string[] {
  const given = givenIn(one).flatMap((line) => tokensOf(line).map(({ key }) => key));
  const { golden, setup } = one.plan.from;
  const written = [...(setup?.args ?? []), ...typedIn(golden)].flatMap((line) => tokensOf(line).map(({ key }) => key));
  const changes = given.flatMap((key, at) =>
    key === written[at] ? [] : `${at} ${key > (written[at] ?? '')} ${key.length}`,
  );
  const shapes = linesOf(one.run).map((line) =>
    tokensOf(line)
      .map(({ kind, key }) => {
        const at = given.indexOf(key);
        if (at >= 0) return `(${at} ${given.lastIndexOf(key)})`;
        return kind === 'number' ? `${Math.sign(Number(key))} ${Number.isInteger(Number(key))}` : key;
      })
      .join(' '),
  );
  return [...changes, ...shapes, `${given.length}`, ...shapes.slice(1).map((shape, at) => `${shapes[at]} ${shape}`)];
}

/** A few that differ from each other as much as can be for their length, the shortest first. */
export function examplesOf(found: Found[]): Found[] {
  const traits = new Map(found.map((one) => [one, new Set(traitsOf(one))]));
  const lengthOf = (one: Found) => givenIn(one).join(' ').length;
  const shown = new Set<string>();
  const examples: Found[] = [];
  while (examples.length < MOST_EXAMPLES) {
    const news = (one: Found) => [...(traits.get(one) ?? [])].filter((trait) => !shown.has(trait)).length;
    const left = found.filter((one) => !examples.includes(one));
    const best = bestBy(left, [(one) => news(one) / (1 + one.run.turns.length), (one) => -lengthOf(one)]);
    if (!best) break;
    examples.push(best);
    for (const trait of traits.get(best) ?? []) shown.add(trait);
  }
  return examples.sort((a, b) => lengthOf(a) - lengthOf(b));
}
