// The goldens' words, and how far a program's line has them.
import { groupBy, maxBy, shareOf, uniqueBy } from '../../../support/lists.js';
import { piecesOf } from '../../../text/replies.js';
import { signature } from '../../../text/words.js';
import type { GoldenLine, GoldenText, Value } from '../facts.js';

/** All that the goldens say. */
export interface Language {
  vocabulary: Set<string>;
  /** One line of each kind that answers some input, filed under its rarest word so that a search tries only a few. */
  casesByWord: Map<string, { goldenLine: GoldenLine; order: number }[]>;
  /** The slots of the cases' answers that vary and must be given, by the kind of their values. */
  varyingSlots: Record<Value['kind'], Set<string>>;
  /** The signatures of its prompts. */
  prompts: Set<string>;
  /** The pieces of each line that the reference prints, by their number. */
  replies: Map<number, (readonly string[])[]>;
}

/** What one or more lines say. Words have the goldens' spelling where they are a typo away from it. */
export interface Phrase {
  values: Value[];
  words: string[];
  clauses: string[][];
}

/** One line of a program's turn. */
export interface Line extends Phrase {
  text: string;
  index: number;
}

export function languageOf({ turns, unwritten, replies }: GoldenText): Language {
  const all = [...turns.flat(), ...unwritten];
  const said = all.filter(({ need, isOpening }) => !isOpening && (need === 'required' || need === 'unclear'));
  const cases = uniqueBy(said, ({ kind }) => kind);
  const uses = groupBy(
    cases.flatMap(({ words }) => words),
    (word) => word,
  );
  const rarestWord = ({ words }: GoldenLine) => maxBy(words, (word) => -(uses.get(word)?.length ?? 0)) ?? '';
  const worded = cases.filter(({ words }) => words.length > 0).map((goldenLine, order) => ({ goldenLine, order }));
  const varying = cases.flatMap(({ answers }) => answers).filter(({ isOptional, varies }) => varies && !isOptional);
  const slotsOf = (kind: Value['kind']) => new Set(varying.flatMap((one) => (one.kind === kind ? one.slot : [])));
  return {
    vocabulary: new Set(all.flatMap(({ words }) => words)),
    casesByWord: groupBy(worded, ({ goldenLine }) => rarestWord(goldenLine)),
    varyingSlots: { number: slotsOf('number'), text: slotsOf('text') },
    prompts: new Set(all.flatMap(({ need, line }) => (need === 'prompt' && signature(line)) || [])),
    replies: groupBy(replies.map(piecesOf), ({ length }) => length),
  };
}

/** The cases whose words are all among these, in the goldens' order. */
export const casesWithin = (words: string[], { casesByWord }: Language): GoldenLine[] =>
  [...new Set(words)]
    .flatMap((word) => casesByWord.get(word) ?? [])
    .sort((a, b) => a.order - b.order)
    .map(({ goldenLine }) => goldenLine)
    .filter((goldenLine) => hasAll(words, goldenLine.words));

export const hasAll = (words: string[], wanted: string[]): boolean => wanted.every((word) => words.includes(word));

/** The share of the wanted words that are among these. */
export const shareIn = (words: string[], wanted: string[]): number => shareOf(wanted, (word) => words.includes(word));

export const negatesAlike = (words: string[], goldenLine: GoldenLine): boolean =>
  words.includes('not') === goldenLine.words.includes('not');

/** It has all the golden line's words. A "not" in another clause is no part of it, unless it stands alone. */
export function says({ words, clauses }: Phrase, goldenLine: GoldenLine): boolean {
  const isSaidIn = (part: string[]) => negatesAlike(part, goldenLine) && hasAll(part, goldenLine.words);
  if (isSaidIn(words)) return true;
  const hasLoneNot = clauses.some((clause) => clause.length === 1 && clause[0] === 'not');
  return !hasLoneNot && goldenLine.words.length > 0 && clauses.some(isSaidIn);
}

/** The share of both lines' words that they have in common. */
export function likeness({ words }: Phrase, goldenLine: GoldenLine): number {
  const shared = goldenLine.words.filter((word) => words.includes(word)).length;
  return (2 * shared) / Math.max(1, words.length + goldenLine.words.length);
}
