// The parts of a plan's lines that can be changed one by one.
import { ARGUMENT, type Entry, type Plan } from './plan.js';

const TIME = String.raw`(?<![\d:])(?<time>\d\d?:[0-5]\d)(?!\d)`;
const NUMBER = String.raw`(?<number>(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?)`;
const WORD = String.raw`(?<word>\p{L}+(?:['’]\p{L}+)?|(?<![\p{L},.!?])[+*/%^<>=?-](?![\p{L}]))`;
const FIELD = new RegExp([TIME, NUMBER, WORD].join('|'), 'gu');

export interface Field {
  /** Which entry it is in, and where. */
  entry: number;
  at: number;
  text: string;
  kind: 'time' | 'number' | 'word';
  /** The same for fields in the same place of an answer to the same question. */
  spot: string;
}

export function fieldsOf(entries: Entry[]): Field[] {
  return entries.flatMap(({ question, text }, entry) =>
    [...text.matchAll(FIELD)].map(({ 0: found, index: at, groups = {} }, nth): Field => {
      const kind = (['time', 'number'] as const).find((one) => groups[one]) ?? 'word';
      return { entry, at, text: found, kind, spot: `${question === ARGUMENT ? entry : ''}${question} ${nth}` };
    }),
  );
}

export type Edits = Map<Field, string>;

export function edited(entries: Entry[], edits: Edits): Entry[] {
  const fromTheRight = [...edits].sort(([a], [b]) => b.at - a.at);
  return entries.map((entry, index) => {
    const own = fromTheRight.filter(([field]) => field.entry === index);
    const replace = (text: string, [{ at, text: old }, now]: [Field, string]) =>
      text.slice(0, at) + now + text.slice(at + old.length);
    return { ...entry, text: own.reduce(replace, entry.text) };
  });
}

export const withEdits = ({ from, entries }: Plan, edits: Edits): Plan => ({ from, entries: edited(entries, edits) });

export const withLine = ({ from, entries }: Plan, at: number, text: string): Plan => ({
  from,
  entries: entries.map((entry, index) => (index === at ? { ...entry, text } : entry)),
});

export const decimalsIn = (number: string): number => number.split('.')[1]?.length ?? 0;

/** A value, written as this field is: with its decimals and its leading zeros. */
export function spelt(value: number, { text }: Field): string {
  const decimals = Math.max(decimalsIn(text), decimalsIn(`${Number(value.toFixed(4))}`));
  const written = value.toFixed(decimals);
  return /^0\d/.test(text) && value >= 0 ? written.padStart(text.length, '0') : written;
}
