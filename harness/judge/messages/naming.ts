import { diffArrays } from 'diff';
import type { ReaderOf } from '../../assignment/readers-schema.js';
import { memoized } from '../../support/memo.js';
import { holdsOneOf } from '../../text/phrases.js';
import { signature, wordsOf } from '../../text/words.js';
import type { AnyScreen as Screen } from '../turn.js';
import type { Naming } from './facts.js';

const firstSentence = (line: string): string[] => wordsOf(line.split(/(?<=\p{L})[.!]\s/u)[0] ?? '');

/** Reads lines by the word lists of the reader with this name, and beside the goldens' messages. */
export function namingReader(name: string, lists: ReaderOf<'message'>, screens: Screen[]) {
  const goldens = new Map<string, string>();
  for (const { golden } of screens) {
    for (const [at, { classes }] of golden?.messages.namings[name]?.entries() ?? []) {
      if (classes[0]) goldens.set(classes[0], golden?.messages.said[at] ?? '');
    }
  }
  const classes = Object.entries(lists.classes).map(([name, ways]) => ({ name, ways, subject: ways[0]?.has[0] ?? [] }));
  const listed = classes.flatMap(({ ways }) => ways.flatMap((way) => [...way.has, ...way.lacks].flat()));
  const vocabulary = new Set([...listed, ...lists.vague].flatMap(wordsOf));
  const meaningOf = memoized((line): Omit<Naming, 'signature'> => {
    const words = wordsOf(line);
    const has = (list: string[]) => holdsOneOf(words, list, vocabulary);
    const named = classes.filter(({ ways }) => ways.some((way) => way.has.every(has) && !way.lacks.some(has)));
    const plain = words.filter((word) => word.length > 1 && !lists.vague.includes(word));
    const onSubject = plain.length > 2 ? classes.filter(({ subject }) => has(subject)) : [];
    const near = [...goldens].map(([name, golden]) => {
      const changes = diffArrays(firstSentence(golden), firstSentence(line));
      const [added = [], removed = []] = [true, false].map((adds) =>
        changes.flatMap((one) => ((adds ? one.added : one.removed) ? one.value : [])),
      );
      const distance = Math.max(added.length, removed.length) - (named.some((one) => one.name === name) ? 0.5 : 0);
      return { name, distance, isExact: removed.length === 0, isNegated: `${added}|${removed}` === 'not|' };
    });
    return {
      classes: named.map(({ name }) => name),
      about: onSubject.flatMap(({ name, subject }) => (`${subject}` === `${onSubject[0]?.subject}` ? name : [])),
      isVague: plain.length === 0,
      nearest: near.sort((a, b) => a.distance - b.distance).find(({ distance }) => distance <= 1),
    };
  });
  return (line: string, input: string): Naming => ({ signature: signature(line, input), ...meaningOf(line) });
}
