import type { ReaderOf } from '../../assignment/readers-schema.js';
import { findPhrase, isTypo, wordsOf } from '../../text/words.js';

type Spec = ReaderOf<'message'>;

const FEWEST_TELLING_WORDS = 2;

/** The classes that these lines name. Each line is read by itself. */
export function classesNamed(lines: string[], spec: Spec): string[] {
  const worded = lines.map(wordsOf);
  return Object.entries(spec.classes)
    .filter(([, ways]) =>
      ways.some((way) =>
        worded.some((words) => {
          const has = (list: string[]) => hasOneOf(words, list, spec);
          return way.has.every(has) && !way.lacks.some(has);
        }),
      ),
    )
    .map(([name]) => name);
}

/** What a class is about: the first list of its first way. */
export const subjectOf = (name: string, spec: Spec): string[] => spec.classes[name]?.[0]?.has[0] ?? [];

/** Some line names the class's subject and no other, and says something of it. */
export function isAbout(lines: string[], name: string, spec: Spec): boolean {
  const subject = subjectOf(name, spec);
  const others = Object.keys(spec.classes)
    .map((other) => subjectOf(other, spec))
    .filter((other) => other.join() !== subject.join());
  return lines.map(wordsOf).some((words) => {
    const more = words.filter(
      (word) => word.length > 1 && !spec.vague.includes(word) && !hasOneOf([word], subject, spec),
    );
    return (
      more.length >= FEWEST_TELLING_WORDS && hasOneOf(words, subject, spec) && !hasOneOf(words, others.flat(), spec)
    );
  });
}

function hasOneOf(words: string[], list: string[], spec: Spec): boolean {
  const vocabulary = vocabularyOf(spec);
  return list.some((entry) => {
    const phrase = entry.toLowerCase().split(' ');
    const same = (word: string, meant: string) => {
      if (meant.endsWith('*')) return word.startsWith(meant.slice(0, -1));
      if (word === meant || (meant.length > 2 && word === `${meant}s`)) return true;
      return meant.length >= (phrase.length > 1 ? 4 : 5) && !vocabulary.has(word) && isTypo(word, meant);
    };
    return findPhrase(words, phrase, same) >= 0;
  });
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
