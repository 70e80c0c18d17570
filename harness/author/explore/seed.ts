// A written scenario, taken apart: which of its fields are choices, counts, numbers and words, and where it loops.
import { filesGivenBy, type Scenario } from '../../assignment/assignment.js';
import { END_OF_INPUT, outputsOf, type Transcript } from '../../model/transcript.js';
import { groupBy } from '../../support/lists.js';
import { type Field, fieldsOf } from './fields.js';
import { entriesOf, type List, listsIn } from './lists.js';
import { ARGUMENT, type Entry, type Plan, questionIn } from './plan.js';
import type { SourceHints } from './source-hints.js';

/** For each spot at which the reference offers a few things to choose from: those that it is known to understand. */
export type Choices = Map<string, string[]>;

/** The rounds of a dialogue that asks one question again and again, as a menu does. */
export interface Loop {
  before: Entry[];
  rounds: Entry[][];
  /** The round that ends it, if one does. */
  wayOut: Entry[];
}

/** All the fields that have one value at one spot. They change together, so that "the same seat" stays the same. */
export interface Quantity {
  fields: Field[];
  value: number;
  /** It is asked for before the last question or the loop, as a size or a threshold is. */
  isSetting: boolean;
}

export interface Seed extends Plan {
  choices: Field[];
  quantities: Quantity[];
  times: Field[];
  words: Field[];
  lists: List[];
  loop?: Loop;
}

export function planOf(from: Scenario, played: Transcript, hints: SourceHints): Plan {
  const outputs = outputsOf(played);
  const typed = played.turns.flatMap(({ typed: text }, at) => {
    const asked = outputs[at] ?? '';
    return text === END_OF_INPUT ? [] : { question: questionIn(asked, hints), asked, text };
  });
  const args = from.setup?.args.map((text) => ({ question: ARGUMENT, asked: '', text })) ?? [];
  return { from, entries: [...args, ...typed] };
}

/** Where the first question that comes twice, outside a counted list, divides the plan. Its last round may be no way out. */
export function roundsOf({ entries }: Plan): Pick<Loop, 'before' | 'rounds'> | undefined {
  const lists = listsIn(entries, fieldsOf(entries));
  const counted = new Set(lists.flatMap(entriesOf));
  const free = [...entries.entries()].filter(([at, { question }]) => !counted.has(at) && question !== ARGUMENT);
  const asked = [...groupBy(free, ([, { question }]) => question).values()].find(({ length }) => length > 1);
  const starts = asked?.map(([at]) => at);
  if (!starts) return undefined;
  return {
    before: entries.slice(0, starts[0]),
    rounds: starts.map((from, nth) => entries.slice(from, starts[nth + 1])),
  };
}

export const isChoice = ({ spot, kind, text }: Field, choices: Choices): boolean =>
  choices.get(spot)?.some((option) => (kind === 'word' ? !/\d/.test(option) : option === text)) ?? false;

/** `fixed` is how many entries at the end stay as they are, since they end the run. */
export function seedOf(plan: Plan, choices: Choices, provided: string[], loop?: Loop, fixed = 0): Seed {
  const { from, entries } = plan;
  const files = [...provided, ...filesGivenBy(from.setup).map(({ path }) => path), ...(from.setup?.writes ?? [])];
  const namesAFile = ({ entry }: Field) => files.some((file) => entries[entry]?.text.split(' ').includes(file));
  const all = fieldsOf(entries).filter((field) => !namesAFile(field));
  const data = all.filter((field) => !isChoice(field, choices) && field.entry < entries.length - fixed);
  const lists = listsIn(entries, data);
  const numbers = data.filter((field) => field.kind === 'number' && !lists.some(({ count }) => count === field));

  const questionOf = ({ entry }: Field) => entries[entry]?.question;
  const lastQuestion = entries[numbers.at(-1)?.entry ?? -1]?.question;
  const repeatedFrom = Math.min(loop?.before.length ?? Infinity, ...lists.flatMap(entriesOf));
  const isSetting = (field: Field) => questionOf(field) !== lastQuestion && field.entry < repeatedFrom;
  const quantities = [...groupBy(numbers, ({ spot, text }) => `${spot} ${text}`).values()].map((fields) => ({
    fields,
    value: Number(fields[0].text),
    isSetting: isSetting(fields[0]),
  }));
  return {
    from,
    entries,
    choices: all.filter((field) => isChoice(field, choices)),
    quantities,
    times: data.filter(({ kind }) => kind === 'time'),
    words: data.filter(({ kind, text }) => kind === 'word' && /\p{L}/u.test(text)),
    lists,
    loop,
  };
}
