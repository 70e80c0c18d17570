import { groupBy } from '../../../support/lists.js';
import type { Chance } from '../chance.js';
import { type Field, withEdits } from '../fields.js';
import type { Seed } from '../seed.js';
import { anotherLetter, casedAs, WORDS } from './fresh.js';
import type { Kind, Setting } from './kind.js';

const longWordsOf = ({ words }: Seed) => words.filter(({ text }) => text.length > 1);

/** A word that comes several times changes everywhere alike, so that "the same name" stays the same. */
const replacing =
  (newWord: (word: string, setting: Setting, seed: Seed) => string | undefined): Kind['vary'] =>
  (seed, setting) => {
    const chosen = setting.chance.some([...groupBy(longWordsOf(seed), ({ text }) => text)]);
    const edits = chosen.flatMap(([word, fields]) => {
      const text = newWord(word, setting, seed) ?? word;
      return fields.map((field) => [field, text] as const);
    });
    return withEdits(seed, new Map(edits));
  };

/** From the first word of some line to its end, as one field. With `several`, the line has more than one word. */
function aText(seed: Seed, chance: Chance, several: boolean): Field | undefined {
  const isCounted = (entry: number) => seed.lists.some(({ lines }) => lines?.some(([item]) => item?.entry === entry));
  const hasNumber = (entry: number) => seed.quantities.some(({ fields }) => fields.some((one) => one.entry === entry));
  const lines = [...groupBy(seed.words, ({ entry }) => entry).values()].filter(
    (own) =>
      own.some(({ text }) => text.length > 1) &&
      own.length > Number(several) &&
      !isCounted(own[0].entry) &&
      !hasNumber(own[0].entry),
  );
  const [first] = chance.pick(lines) ?? [];
  return first && { ...first, text: seed.entries[first.entry]?.text.slice(first.at) ?? '' };
}

const rewriting =
  (several: boolean, rewrite: (parts: string[], setting: Setting) => string[]): Kind['vary'] =>
  (seed, setting) => {
    const field = aText(seed, setting.chance, several);
    return field && withEdits(seed, new Map([[field, rewrite(field.text.split(' '), setting).join(' ')]]));
  };

const onSome = (parts: string[], chance: Chance, change: (part: string) => string): string[] => {
  const chosen = chance.shuffled([...parts.keys()]).slice(0, chance.between(1, 3));
  return parts.map((part, at) => (chosen.includes(at) ? change(part) : part));
};

export const WORD_KINDS = {
  other: {
    id: 'other-words',
    title: 'The words are other ones',
    isMild: true,
    weight: 3,
    vary: replacing((word, { chance }, seed) => {
      // Ties in length are faults' favourite place.
      const longest = Math.max(...seed.words.map(({ text }) => text.length));
      const asLong = WORDS.filter(({ length }) => length === longest);
      return casedAs(word, chance.pick(chance.maybe(0.3) && asLong.length > 0 ? asLong : WORDS) ?? word);
    }),
  },
  letters: {
    id: 'other-letters',
    title: 'A single letter is another one',
    isMild: true,
    weight: 2,
    vary(seed, { chance }) {
      const letters = chance.some(seed.words.filter(({ text }) => text.length === 1));
      const isInASentence = ({ entry }: Field) => longWordsOf(seed).some((word) => word.entry === entry);
      const edits = letters
        .filter((one) => !isInASentence(one))
        .map((one) => [one, anotherLetter(one, seed, chance)] as const);
      return withEdits(seed, new Map(edits));
    },
  },
  order: {
    id: 'words-in-other-order',
    title: 'The words come in another order, or one comes twice',
    isMild: true,
    vary: rewriting(true, (parts, { chance }) =>
      chance.shuffled(chance.maybe() ? parts : [...parts, chance.pick(parts) ?? '']),
    ),
  },
  count: {
    id: 'more-or-fewer-words',
    title: 'A line has more words, or fewer',
    isMild: true,
    weight: 2,
    vary: rewriting(true, (parts, { chance }) =>
      chance.maybe(0.7)
        ? chance.shuffled(parts).slice(0, chance.between(1, parts.length - 1))
        : [...chance.shuffled(WORDS).slice(0, chance.between(1, 6)), ...parts],
    ),
  },
  short: {
    id: 'one-letter-word',
    title: 'A word has just one letter',
    vary: replacing((word, { chance }) => casedAs(word, chance.pick([...'aiz']) ?? word)),
  },
  capitals: {
    id: 'capitals',
    title: 'The text has capitals in other places',
    vary: replacing((word, { chance }) => {
      const mixed = [...word].map((letter) => (chance.maybe() ? letter.toUpperCase() : letter.toLowerCase())).join('');
      return chance.pick([word.toUpperCase(), word.toLowerCase(), casedAs('Aa', word.toLowerCase()), mixed]);
    }),
  },
  spaces: {
    id: 'extra-spaces',
    title: 'The text has extra spaces',
    vary: rewriting(true, (parts, { chance }) =>
      onSome(parts, chance, (part) => (chance.maybe() ? `${part} ` : ` ${part}`)),
    ),
  },
  twoWords: {
    id: 'space-in-a-word',
    title: 'Two words stand where one was',
    vary(seed, setting) {
      const isOneWord = !aText(seed, setting.chance, true);
      const lengthen = rewriting(false, (parts, { chance }) => [...parts, chance.pick(WORDS) ?? '']);
      return isOneWord ? lengthen(seed, setting) : undefined;
    },
  },
  punctuation: {
    id: 'punctuation',
    title: 'The text has other punctuation',
    vary: rewriting(false, (parts, { chance, hints }) => {
      const named = hints.marks.filter((mark) => '.,;:!?'.includes(mark));
      const mark = () => chance.pick(named.length > 1 ? named : [...'.,!?']);
      return onSome(parts, chance, (part) =>
        /\p{L}$/u.test(part) ? `${part}${mark()}` : part.replace(/\P{L}+$/u, ''),
      );
    }),
  },
  symbols: {
    id: 'digits-and-symbols',
    title: 'The text has digits or symbols',
    vary: rewriting(false, (parts, { chance, hints }) => {
      const signs = [...hints.marks, ...'0179-#@'];
      return onSome(parts, chance, (part) =>
        [...part].toSpliced(chance.between(1, part.length), 0, chance.pick(signs) ?? '').join(''),
      );
    }),
  },
  long: {
    id: 'long-line',
    title: 'The text is much longer',
    vary: rewriting(false, (parts, { chance }) => {
      const more = chance.shuffled(WORDS).slice(0, parts.length > 1 ? chance.between(8, 14) : 3);
      return parts.length > 1 ? [...more, ...parts] : [[...parts, ...more].join('')];
    }),
  },
  empty: { id: 'empty-line', title: 'The text is empty', vary: rewriting(false, () => []) },
} satisfies Record<string, Kind>;
