import { maxBy, sameItems, shareOf, uniqueBy } from '../../../support/lists.js';
import { senseOf, type Token, tokensOf } from '../../../text/tokens.js';
import { isTypo } from '../../../text/words.js';
import type { GoldenLine, Value } from '../facts.js';
import { areSiblings } from '../learn/goldens.js';

const NEARLY_THE_SAME = 0.75;

/** All that the goldens say in answer to some input. */
export type Language = { goldenLines: GoldenLine[]; vocabulary: Set<string> };

/** One line of a program's turn. Its words have the goldens' spelling where they are a typo away from it. */
export interface Line {
  text: string;
  index: number;
  values: Value[];
  words: string[];
  clauses: string[][];
  /** The golden's cases in each turn in which the program prints such a line. */
  comesWith: Set<string>[];
}

export function languageOf(turns: GoldenLine[][]): Language {
  const said = turns.flat().filter(({ need, isOpening }) => !isOpening && (need === 'required' || need === 'unclear'));
  return {
    goldenLines: uniqueBy(said, ({ kind }) => kind),
    vocabulary: new Set(turns.flat().flatMap(({ words }) => words)),
  };
}

export function clausesOf(text: string, values: Value[], turn: GoldenLine[], language: Language): string[][] {
  const isWording = ({ kind, key, at }: Token) => {
    const value = values.find((one) => at >= one.at && at < one.at + one.text.length);
    // A command is wording in the goldens, though this program may print it only once it has been typed.
    return value
      ? value.key === key && language.vocabulary.has(senseOf(key) ?? '')
      : kind === 'word' || language.vocabulary.has(key);
  };
  const tokens = tokensOf(text).filter(isWording);
  const cuts = [0, ...[...text.matchAll(/[,;.!:] |\(| - /g)].map((cut) => cut.index + 1), text.length];
  return cuts.slice(1).map((to, nth) => {
    const words = tokens.flatMap(({ key, at }) => (at >= (cuts[nth] ?? 0) && at < to && senseOf(key)) || []);
    return words.flatMap((word, at) => (language.vocabulary.has(word) ? word : respelt(word, words[at + 1], turn)));
  });
}

/** The golden's words for one that has a typo, or is written together with or apart from its neighbour. */
function respelt(word: string, next: string | undefined, turn: GoldenLine[]): string[] {
  for (const { words, caseWords, answers } of turn) {
    for (const [at, meant] of words.entries()) {
      // The word that ends a line and tells its case may be an answer, in which one letter matters.
      const isWording = at < words.length - 1 || (at > 0 ? !caseWords.includes(meant) : answers.length > 0);
      if (word === meant + words[at + 1]) return words.slice(at, at + 2);
      if (word + next === meant || (isWording && meant.length > 3 && isTypo(word, meant))) return [meant];
    }
  }
  return [word];
}

const negatesAlike = (words: string[], goldenLine: GoldenLine) =>
  words.includes('not') === goldenLine.words.includes('not');
const shareIn = (words: string[], wanted: string[]) => shareOf(wanted, (word) => words.includes(word));

/** The line has all the goldenLine's words. A "not" in another clause is no part of it, unless it stands alone. */
export function says({ words, clauses }: Line, goldenLine: GoldenLine): boolean {
  const parts =
    clauses.some((clause) => `${clause}` === 'not') || goldenLine.words.length === 0 ? [words] : [words, ...clauses];
  return parts.some((part) => negatesAlike(part, goldenLine) && goldenLine.words.every((word) => part.includes(word)));
}

export const likeness = ({ words }: Line, goldenLine: GoldenLine): number =>
  (2 * shareIn(words, goldenLine.words) * goldenLine.words.length) /
  Math.max(1, words.length + goldenLine.words.length);

/** The other case that this line plainly gives, if any: all its words and few more, or those of a sibling of `due`. */
export function otherCase(line: Line, { goldenLines }: Language, due?: GoldenLine): GoldenLine | undefined {
  const isSibling = (other: GoldenLine) =>
    due &&
    (due.words.length > 0 ? areSiblings(due.words, other.words) : other.caseWords.length > 0) &&
    due.caseWords.every((word) => word === 'not' || other.words.includes(word) || !line.words.includes(word));
  const isPlainly = (other: GoldenLine) =>
    other.words.length > 0 &&
    (line.values.length > 0 || other.answers.every(({ isOptional }) => isOptional)) &&
    says(line, other) &&
    (likeness(line, other) >= NEARLY_THE_SAME || isSibling(other));
  const found = maxBy(
    goldenLines.filter(isPlainly),
    ({ words }) => words.length + Number(sameItems(words, line.words)),
  );
  if (!due || !found || !says(line, due)) return found;
  const adds = found.words.filter((word) => !due.words.includes(word));
  return (
    adds.length > 0
      ? `${adds}` !== 'not'
      : sameItems(found.words, line.words) && !sameItems(due.words, line.words)
  )
    ? found
    : undefined;
}

/** Words of the program's own pass if they are mostly the golden's, or hold all that sets its case apart. */
export function isNearly(words: string[], goldenLine: GoldenLine): boolean {
  const [share, caseWords] = [shareIn(words, goldenLine.words), goldenLine.caseWords.filter((word) => word !== 'not')];
  const isShortened = words.length > 1 && shareIn(goldenLine.words, words) === 1 && share >= 0.5;
  if (!negatesAlike(words, goldenLine)) return false;
  return caseWords.length > 0 ? shareIn(words, caseWords) > (isShortened ? 0.5 : 0.99) : share > 0.5 || isShortened;
}
