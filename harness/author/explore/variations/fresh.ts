// New lines that are like written ones, for a longer list, a longer dialogue, or a question that the plan has no line for.
import { asksYesOrNo } from '../../../text/lines.js';
import type { Chance } from '../chance.js';
import { type Edits, edited, type Field, fieldsOf, spelt } from '../fields.js';
import type { Entry, Filler } from '../plan.js';
import { isChoice, type Seed } from '../seed.js';
import type { Setting } from './kind.js';
import { nearby } from './values.js';

/** They differ in length, and have doubled letters, palindromes and both ends of the alphabet. */
export const WORDS =
  `ox up sky zoo egg noon jazz quiz wave tree apple level mixer kayak queen yellow banana letter wizard planet
  balloon rhythms success journey alphabet zucchini waterfall mississippi`.split(/\s+/);

export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** A word in the letter case of another. */
export function casedAs(model: string, word: string): string {
  if (model === model.toLowerCase()) return word;
  return model === model.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}

/** A few letters that lie close together name the cells of a board, so the new one lies among them. */
export function anotherLetter({ text, spot }: Field, seed: Seed, chance: Chance): string {
  const places = seed.words.flatMap((one) => (one.spot === spot ? LETTERS.indexOf(one.text.toLowerCase()) : []));
  const last = Math.max(...places);
  const isOfABoard = places.length > 1 && last < LETTERS.length / 2;
  return casedAs(text, chance.pick(isOfABoard ? LETTERS.slice(0, last + 1) : LETTERS) ?? text);
}

export function freshValue(field: Field, seed: Seed, chance: Chance): string {
  const { kind, text } = field;
  if (kind === 'number')
    return spelt(nearby({ fields: [field], value: Number(text), isSetting: false }, chance), field);
  if (kind === 'time' || !/\p{L}/u.test(text)) return text;
  return text.length === 1 ? anotherLetter(field, seed, chance) : casedAs(text, chance.pick(WORDS) ?? text);
}

/** The same entries with other data. Their choices stay. */
export function freshEntries(entries: Entry[], seed: Seed, { choices, chance }: Setting): Entry[] {
  const data = fieldsOf(entries).filter((field) => !isChoice(field, choices));
  const edits: Edits = new Map(data.map((field) => [field, freshValue(field, seed, chance)]));
  return edited(entries, edits);
}

/** The last written answer to a question is mostly the way out of it, so that comes first. */
export function fillerFor(seed: Seed, all: Seed[], setting: Setting): Filler {
  return (question, asked, nth) => {
    const answersIn = ({ entries }: Seed) => entries.filter((entry) => entry.question === question);
    const known = [seed, ...all].map(answersIn).find(({ length }) => length > 0);
    const last = known?.at(-1);
    if (!known && asked.trim() === '') return undefined;
    if (!known || !last) return asksYesOrNo(asked) ? 'n' : `${nth + 2}`;
    if (nth === 0) return last.text;
    return freshEntries([setting.chance.pick(known) ?? last], seed, setting)[0]?.text ?? last.text;
  };
}
