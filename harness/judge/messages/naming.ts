import { diffArrays } from 'diff';
import type { ReaderOf } from '../../assignment/readers-schema.js';
import { sameItems } from '../../support/lists.js';
import { memoized } from '../../support/memo.js';
import { holdsOneOf } from '../../text/phrases.js';
import { signature, wordsOf } from '../../text/words.js';
import { everyRule, type RuleList } from '../rule.js';
import type { AnyScreen as Screen } from '../turn.js';
import { errorExample, FULL_ROW, TAKEN_SEAT } from './examples.js';
import type { Naming } from './facts.js';

const FEWEST_WORDS_ON_A_SUBJECT = 3;

type Meaning = Omit<Naming, 'signature'>;

interface MessageLine {
  line: string;
  /** Its words that are neither vague nor single letters. */
  specific: string[];
  /** The classes whose word lists it fits. */
  named: string[];
  /** Whether it has a phrase of the list. */
  has(list: string[]): boolean;
  lists: ReaderOf<'message'>;
  /** A message of the goldens for each class. */
  goldens: Map<string, string>;
}

export const MEANING_RULES: RuleList<MessageLine, Partial<Meaning>> = {
  question: 'What else does a message show, beside the word lists that it fits?',
  rules: [
    {
      name: 'only-vague-words',
      reason: 'A line of the reader’s vague words and single letters names nothing.',
      example: errorExample('failed', [FULL_ROW, 'Error, try again.']),
      decide: ({ specific }) => (specific.length === 0 ? { isVague: true } : undefined),
    },
    {
      name: 'subject-of-message',
      reason:
        'A class’s first word list is its subject. A line of three words or more that are not vague is about the first subject that it mentions.',
      example: errorExample('passed', [TAKEN_SEAT, 'Somebody has that seat.']),
      decide({ specific, has, lists }) {
        if (specific.length < FEWEST_WORDS_ON_A_SUBJECT) return;
        const classes = Object.entries(lists.classes).map(([name, ways]) => ({ name, subject: ways[0]?.has[0] ?? [] }));
        const first = classes.find(({ subject }) => has(subject));
        if (first)
          return { about: classes.filter(({ subject }) => sameItems(subject, first.subject)).map(({ name }) => name) };
      },
    },
    {
      name: 'one-word-from-golden',
      reason:
        'A first sentence that is a golden’s but for one word is taken for that message. The closest wins, and then one whose word lists it fits.',
      example: errorExample('unsure', [TAKEN_SEAT, 'The seat is not taken.']),
      decide({ line, named, goldens }) {
        const all = [...goldens].map(([name, golden]) => ({ name, ...changedWords(golden, line) }));
        const same = all.filter(({ added, removed }) => added.length === 0 && removed.length === 0);
        const close = all.filter(({ added, removed }) => added.length <= 1 && removed.length <= 1);
        const closest = same.length > 0 ? same : close;
        const best = closest.find(({ name }) => named.includes(name)) ?? closest[0];
        if (!best) return;
        const isExact = best.removed.length === 0;
        return { nearest: { name: best.name, isExact, isNegated: isExact && sameItems(best.added, ['not']) } };
      },
    },
  ],
};

const firstSentence = (line: string): string[] => wordsOf(line.split(/(?<=\p{L})[.!]\s/u)[0] ?? '');

function changedWords(golden: string, line: string): { added: string[]; removed: string[] } {
  const changes = diffArrays(firstSentence(golden), firstSentence(line));
  return {
    added: changes.filter(({ added }) => added).flatMap(({ value }) => value),
    removed: changes.filter(({ removed }) => removed).flatMap(({ value }) => value),
  };
}

function goldenMessages(reader: string, screens: Screen[]): Map<string, string> {
  const messages = new Map<string, string>();
  for (const { golden } of screens) {
    for (const [at, { classes }] of golden?.messages.namings[reader]?.entries() ?? []) {
      if (classes[0]) messages.set(classes[0], golden?.messages.said[at] ?? '');
    }
  }
  return messages;
}

/** Reads lines by the word lists of the reader with this name, and beside the goldens' messages. */
export function namingReader(reader: string, lists: ReaderOf<'message'>, screens: Screen[]) {
  const goldens = goldenMessages(reader, screens);
  const listed = Object.values(lists.classes)
    .flat()
    .flatMap((way) => [...way.has, ...way.lacks].flat());
  const vocabulary = new Set([...listed, ...lists.vague].flatMap(wordsOf));
  const meaningOf = memoized((line): Meaning => {
    const words = wordsOf(line);
    const has = (list: string[]) => holdsOneOf(words, list, vocabulary);
    const named = Object.entries(lists.classes)
      .filter(([, ways]) => ways.some((way) => way.has.every(has) && !way.lacks.some(has)))
      .map(([name]) => name);
    const specific = words.filter((word) => word.length > 1 && !lists.vague.includes(word));
    const meaning: Meaning = { classes: named, about: [], isVague: false };
    for (const { decision } of everyRule(MEANING_RULES, { line, specific, named, has, lists, goldens }))
      Object.assign(meaning, decision);
    return meaning;
  });
  return (line: string, input: string): Naming => ({ signature: signature(line, input), ...meaningOf(line) });
}
