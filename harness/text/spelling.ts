import { type Commas, decimalsOf } from './tokens.js';
import { wordsOf } from './words.js';

const LEAST_SHARED_LETTERS = 0.7;

/** A text once for each way in which two spellings of it can differ. */
export type Spelling = Record<'case' | 'punctuation' | 'spacing' | 'decimals', string>;

/** Case is compared only in the words that the `other` text has too, however they are spaced. */
export function spellingOf(text: string, other: string, commas?: Commas): Spelling {
  const shared = wordsOf(other).join('');
  return {
    case: (text.match(/\p{L}+/gu) ?? []).filter((word) => shared.includes(word.toLowerCase())).join(''),
    punctuation: text.replace(/(?<=\d)[.,]\d+|[\p{L}\d\s]/gu, ''),
    spacing: text
      .trimEnd()
      .replace(/^[^\w]+$/, (symbols) => symbols.replace(/\s+/g, ' '))
      .replace(/\S+/g, 'x'),
    decimals: `${decimalsOf(text, commas)}`,
  };
}

const isWordy = (text: string): boolean =>
  /\p{L}{2}|\d/u.test(text) && !/_|\*|^[-A-Z]*-[-A-Z]*$|--|-\p{L}-/u.test(text) && !/^([A-Z])\1+$/.test(text);

/** What makes two texts the same: their words, or where they have none, their symbols. */
export const textKey = (text: string): string =>
  (isWordy(text) ? (text.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ') : text.replace(/[\s,|'"[\]()]/g, '')).toLowerCase();

/** Finds a text in any spacing, with any separators and in any case. Nothing of its own kind may touch it. */
export function patternOf(text: string, standIns: Record<string, string>): RegExp {
  const literal = (unit: string) => (standIns[unit] ?? unit).replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const key = textKey(text);
  const units = isWordy(text) ? key.split(' ') : [...key].map(literal);
  const symbol = `(?:${[...new Set(units.filter((unit) => !/[\p{L}\p{N}]/u.test(unit)))].join('|') || '(?!)'})`;
  const body = units.join(isWordy(text) ? '[^\\p{L}\\p{N}\\0]+' : '[ ,|\'"]*');
  // "A" is not found in "A+".
  const sign = /^\p{L}$/u.test(key) ? "|[+#-](?![\\p{L}\\d])|['’]\\p{L}" : '';
  const [before, after] = [`[\\p{L}\\p{N}_]|\\p{L}['’]|${symbol} ?`, `[\\p{L}\\p{N}_]| ?${symbol}${sign}`];
  return new RegExp(`(?<!${before}|\\d\\.)${body}(?!${after}|\\.\\d)`, 'giu');
}

/** Without the quotes, brackets or full stop that a sentence puts round a value, unless its `source` had such. */
export function unwrapped(text: string, source: string): string {
  const stopless = source.includes('.') ? text.trim() : text.trim().replace(/(?<=[\p{L}\d"')])\.$/u, '');
  return source.includes('"') ? stopless : stopless.replace(/^"|"\.?$/g, '').replace(/^'(.*)'\.?$|^\[(.*)\]$/, '$1$2');
}

/** The text has its source's word lengths, as a cipher has, or is made of its letters. */
export function isWorkedFrom(text: string, source: string): boolean {
  const [ours = [], theirs = []] = [text, source].map((line): string[] => line.toLowerCase().match(/\p{L}/gu) ?? []);
  const lengths = (line: string) => `${wordsOf(line).map(({ length }) => length)}`;
  const left = [...theirs];
  const shared = ours.filter((letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1)).length;
  const isMadeOf =
    (shared === ours.length && wordsOf(text).length === 1) ||
    2 * shared >= LEAST_SHARED_LETTERS * (ours.length + theirs.length);
  return theirs.length > 2 && ours.length > 1 && (lengths(text) === lengths(source) || isMadeOf);
}

/** The aspects in which a text that is worked out from its source follows or changes it. */
export function changesFrom(source: string, text: string): (keyof Spelling)[] {
  const changes = {
    case: (text.match(/\p{L}+/gu) ?? []).some((word) => !source.includes(word)),
    punctuation: /[^\p{L}\d\s]/u.test(source) && wordsOf(text).length >= wordsOf(source).length,
    spacing: text !== source && text.replace(/\s/g, '') === source.replace(/\s/g, ''),
  };
  return (['case', 'punctuation', 'spacing'] as const).filter((aspect) => changes[aspect]);
}

/** A part of a line with the punctuation that clings to it, and without a sentence's wrapping. */
export function asWritten({ text, at }: { text: string; at: number }, line: string, source: string): string {
  const before = line.slice(0, at).replace(/.*[\s\p{L}\d:=>|]/u, '');
  const after = line.slice(at + text.length).replace(/[\s\p{L}\d|].*/u, '');
  return unwrapped(before + text + after, source);
}
