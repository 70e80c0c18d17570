// Asks the reference what the written scenarios leave open: which words it understands, where it loops, and whether
// it reads a number as text.
import { faultOf, outputsOf, type Transcript } from '../../model/transcript.js';
import { groupBy, uniqueBy } from '../../support/lists.js';
import { wordsOf } from '../../text/words.js';
import { type Field, fieldsOf, spelt, withEdits, withLine } from './fields.js';
import { ARGUMENT, type Plan } from './plan.js';
import { type Choices, isChoice, type Loop, roundsOf, type Seed, seedOf } from './seed.js';
import type { SourceHints } from './source-hints.js';

const MOST_WORDS_TRIED = 24;
/** A longer line is a sentence, and no command. */
const MOST_FIELDS_OF_A_COMMAND = 4;
export const NONSENSE = 'zzyx';
const PHRASES = ['quiet river', 'seven green apples fell down'];

/** Types just the plans' lines. A run that could not be played is missing. */
export type Ask = (plans: Plan[]) => Promise<(Transcript | undefined)[]>;

export interface Study {
  seeds: Seed[];
  choices: Choices;
}

export async function study(plans: Plan[], hints: SourceHints, provided: string[], ask: Ask): Promise<Study> {
  const choices = await choicesIn(plans, hints, ask);
  const seeds: Seed[] = [];
  for (const plan of plans) {
    const loop = await loopIn(plan, ask);
    const fixed = loop && (await isOnlyWayOut(plan, loop, ask)) ? loop.wayOut.length : 0;
    seeds.push(seedOf(plan, choices, provided, loop, fixed));
  }
  const [first] = seeds;
  const inWords = first && (await withTextForDigits(first, choices, ask));
  return { seeds: inWords ? [...seeds, seedOf(inWords, choices, provided)] : seeds, choices };
}

/** What it says from this entry on, with an echo of `typed` left out. */
function replyTo(typed: string, { entries }: Plan, entry: number, run?: Transcript): string | undefined {
  if (!run || faultOf(run)) return undefined;
  const turn = entries.slice(0, entry + 1).filter(({ question }) => question !== ARGUMENT).length;
  return outputsOf(run).slice(turn).join('').toLowerCase().replaceAll(typed.toLowerCase(), '');
}

/** The numbers of a menu: each is followed by a word, and the source has it too. */
function numbersOffered(asked: string, { vocabulary }: SourceHints): string[] {
  const offered = [...asked.matchAll(/(?<![\w.])(\d\d?)(?:[.):\]]| *[-=])? *(\p{L}{2,})/gu)];
  return offered.flatMap(([, number = '', word = '']) =>
    vocabulary.has(word.toLowerCase()) && word !== 'to' && word !== 'and' ? number : [],
  );
}

/** A single letter is offered only as in "(y/n)" or "a) Add". */
function wordsOffered(asked: string): string[] {
  const letters = asked.match(/(?<![\p{L}\d'’])\p{L}(?=\s*[/)\]=]|[.:-] )|(?<=\/)\p{L}(?!\p{L})/gu) ?? [];
  return [
    ...letters.map((letter) => letter.toLowerCase()),
    ...wordsOf(asked).filter((word) => /^\p{L}{2,}$/u.test(word)),
  ];
}

async function choicesIn(plans: Plan[], hints: SourceHints, ask: Ask): Promise<Choices> {
  const uses = plans.flatMap((plan) => {
    const lines = [...groupBy(fieldsOf(plan.entries), ({ entry }) => entry).values()];
    const commands = lines.filter(({ length }) => length <= MOST_FIELDS_OF_A_COMMAND).flat();
    return commands.map((field) => ({ plan, field, entry: plan.entries[field.entry] }));
  });
  const choices: Choices = new Map();
  for (const [spot, own] of groupBy(uses, ({ field }) => field.spot)) {
    const menu = [...new Set(own.flatMap(({ entry }) => numbersOffered(entry?.asked ?? '', hints)))];
    const numbers = own.filter(({ field }) => field.kind === 'number');
    const areOnTheMenu = numbers.filter(({ field }) => menu.includes(field.text)).length * 2 > numbers.length;
    const isKeyword = ({ field: { kind, text }, entry }: (typeof own)[0]) =>
      kind === 'word' &&
      (hints.keywords.some((word) => word.toLowerCase() === text.toLowerCase()) ||
        !/\p{L}/u.test(text) ||
        (entry?.text === text && wordsOffered(entry.asked).includes(text.toLowerCase())));
    const keyword = own.find(isKeyword);
    const written = own.flatMap((use) => (use.field.kind === 'word' ? use.field.text : []));
    const tried = keyword && [...hints.keywords, ...wordsOffered(keyword.entry?.asked ?? '')];
    const words = keyword && tried ? await understood(keyword.plan, keyword.field, tried, written, ask) : [];
    const options = [...(menu.length > 1 && areOnTheMenu ? menu : []), ...words];
    if (options.length > 0) choices.set(spot, options);
  }
  return choices;
}

/**
 * The words that the reference answers otherwise than nonsense, and those that were written. If it answers two pieces of
 * nonsense differently, or hardly any word alike, the field is data and there are none.
 */
async function understood(plan: Plan, field: Field, candidates: string[], written: string[], ask: Ask) {
  const nonsense = field.text.length > 1 ? [NONSENSE, 'qwuvjex'] : ['§', '~'];
  const words = uniqueBy([...written, ...candidates], (word) => word.toLowerCase()).slice(0, MOST_WORDS_TRIED);
  const all = [...nonsense, ...words];
  const runs = await ask(all.map((word) => withEdits(plan, new Map([[field, word]]))));
  const [unknown, other, ...replies] = all.map((word, at) => replyTo(word, plan, field.entry, runs[at]));
  if (unknown !== other && field.text.length > 1) return [];
  const unechoed = (word: string) => unknown?.replaceAll(word.toLowerCase(), '');
  const known = words.filter((word, at) => replies[at] !== undefined && replies[at] !== unechoed(word));
  return known.length > 0 ? [...new Set([...written, ...known])] : [];
}

/** A dialogue loops if it goes on where its first round comes again in place of its last. */
async function loopIn(plan: Plan, ask: Ask): Promise<Loop | undefined> {
  const found = roundsOf(plan);
  if (!found) return undefined;
  const { before, rounds } = found;
  const { golden } = plan.from;
  if (golden.ending.kind === 'waiting' || golden.turns.length > plan.entries.length)
    return { before, rounds, wayOut: [] };
  const kept = rounds.slice(0, -1);
  const [run] = await ask([{ ...plan, entries: [...before, ...kept.flat(), ...(kept[0] ?? [])] }]);
  return run?.ending.kind === 'waiting' ? { before, rounds: kept, wayOut: rounds.at(-1) ?? [] } : undefined;
}

/** A size that ends the asking for a valid one is data. A 0 that ends a list is not. */
async function isOnlyWayOut(plan: Plan, { wayOut }: Loop, ask: Ask): Promise<boolean> {
  const field = fieldsOf(plan.entries).find(({ entry }) => entry === plan.entries.length - wayOut.length);
  if (field?.kind !== 'number') return true;
  const value = Number(field.text);
  const [run] = await ask([withEdits(plan, new Map([[field, spelt(value + 1, field)]]))]);
  return value <= 0 || run?.ending.kind !== 'exited';
}

/** The plan with words in place of its digits, if the reference works with whatever text it gets there. */
async function withTextForDigits(seed: Seed, choices: Choices, ask: Ask): Promise<Plan | undefined> {
  // Words that an earlier question leaves unread would go to the later ones, and change the answer too.
  const [field] = fieldsOf(seed.entries);
  const isAllInput = seed.entries.length === 1 && seed.entries[0]?.text === field?.text;
  if (!isAllInput || field?.kind !== 'number' || isChoice(field, choices) || seed.words.length > 0) return undefined;
  const plans = PHRASES.map((phrase) => withLine(seed, field.entry, phrase));
  const runs = await ask(plans);
  const [first, second] = PHRASES.map((phrase, at) => replyTo(phrase, seed, field.entry, runs[at]));
  const asksAgain = runs.some((run) => run?.ending.kind !== seed.from.golden.ending.kind);
  return first !== undefined && second !== undefined && first !== second && !asksAgain ? plans[1] : undefined;
}
