import type { ReaderOf } from '../../assignment/readers-schema.js';
import { findPhrase, isTypo, wordsOf } from '../../text/words.js';

type Spec = ReaderOf<'message'>;

/** The classes that these lines name. Each line is read by itself. */
export function classesNamed(lines: string[], spec: Spec): string[] {
  const vocabulary = vocabularyOf(spec);
  const has = (words: string[], entry: string): boolean => {
    const phrase = entry.toLowerCase().split(' ');
    const same = (word: string, meant: string) => {
      if (meant.endsWith('*')) return word.startsWith(meant.slice(0, -1));
      if (word === meant || (meant.length > 2 && word === `${meant}s`)) return true;
      return meant.length >= (phrase.length > 1 ? 4 : 5) && !vocabulary.has(word) && isTypo(word, meant);
    };
    return findPhrase(words, phrase, same) >= 0;
  };
  const worded = lines.map(wordsOf);
  return Object.entries(spec.classes)
    .filter(([, ways]) =>
      ways.some((way) =>
        worded.some((words) => {
          const hasOneOf = (list: string[]) => list.some((entry) => has(words, entry));
          return way.has.every(hasOneOf) && !way.lacks.some(hasOneOf);
        }),
      ),
    )
    .map(([name]) => name);
}

export const isVague = (lines: string[], { vague }: Spec): boolean =>
  lines.flatMap(wordsOf).every((word) => word.length === 1 || vague.includes(word));

const vocabularies = new WeakMap<Spec, Set<string>>();

/** A word that is on some list is meant as it stands, and is never a typo for another. */
function vocabularyOf(spec: Spec): Set<string> {
  const listed = () =>
    Object.values(spec.classes).flatMap((ways) => ways.flatMap((way) => [...way.has, ...way.lacks].flat()));
  const vocabulary = vocabularies.get(spec) ?? new Set([...listed(), ...spec.vague].flatMap(wordsOf));
  vocabularies.set(spec, vocabulary);
  return vocabulary;
}
