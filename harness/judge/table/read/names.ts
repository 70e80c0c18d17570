import { wordsAndCounts } from '../../../text/counts.js';
import { holdsName } from '../../../text/phrases.js';
import { firstRule, type RuleList } from '../../rule.js';
import { lookupExample } from '../examples.js';
import type { Table } from '../rows.js';

const SHORTEST_DISTINCTIVE_WORD = 5;
const MOST_WORDS_OF_BARE_NAME = 3;

export const NAMELESS_LINE_RULES: RuleList<{ line: string; isFixed: boolean; hasUnreadableTable: boolean }, true> = {
  question: 'Is a closing line passed over in the search for the name?',
  rules: [
    {
      name: 'closes-every-game',
      reason:
        'A sentence that comes with any count, such as "Good job, and thanks for playing", names nothing. Up to three words may be a name that is always given.',
      example: lookupExample('passed', ['You took', 'That was a fair game, so thank you.\nYou took']),
      decide({ line, isFixed }) {
        if (isFixed && wordsAndCounts(line).length > MOST_WORDS_OF_BARE_NAME) return true;
      },
    },
    {
      name: 'part-of-unread-table',
      reason:
        'Where the table’s rows could not be read, even a short line that comes with any count may be one of them.',
      example: lookupExample('passed', ['>3 Poor\n3 Fair\n2 Very Good\n1 Genius', 'Poor\nFair\nVery Good\nGenius']),
      decide({ isFixed, hasUnreadableTable }) {
        if (isFixed && hasUnreadableTable) return true;
      },
    },
  ],
};

interface NamedRow {
  key: string;
  name: string[];
}

const ifAny = (rows: NamedRow[]) => (rows.length > 0 ? rows : undefined);

export const TABLE_NAME_RULES: RuleList<{ words: string[]; rows: NamedRow[] }, NamedRow[]> = {
  question: 'Which of the table’s names do the closing words have?',
  rules: [
    {
      name: 'name-as-in-table',
      reason: 'A name that is spelt as in the table comes before any likeness.',
      example: lookupExample('passed', ['Rating: Genius', 'Genius, by far.']),
      decide: ({ words, rows }) => ifAny(rows.filter(({ name }) => holdsName(words, name, Object.is))),
    },
    {
      name: 'name-with-a-typo',
      reason: 'A name may have a typo.',
      example: lookupExample('passed', ['Rating: Genius', 'Rating: Genuis']),
      decide: ({ words, rows }) => ifAny(rows.filter(({ name }) => holdsName(words, name))),
    },
    {
      name: 'word-of-one-name',
      reason: 'A word of five letters or more that only one name has stands for that name.',
      example: {
        ...lookupExample('passed', ['Rating: Very Clever', 'Rating: Clever']),
        goldens: lookupExample('passed').goldens.map((golden) => golden.replaceAll('Good', 'Clever')),
      },
      decide({ words, rows }) {
        const all = rows.flatMap(({ name }) => name);
        const isDistinctive = (word: string) =>
          word.length >= SHORTEST_DISTINCTIVE_WORD && all.indexOf(word) === all.lastIndexOf(word);
        return ifAny(rows.filter(({ name }) => name.some((word) => isDistinctive(word) && words.includes(word))));
      },
    },
  ],
};

/** The keys whose names are in the words. "Good" inside "Very Good" is not counted again. */
export function keysNamed(words: string[], table: Table | undefined): string[] {
  const rows = Object.entries(table?.rows ?? {}).map(([key, name]) => ({ key, name }));
  const found = firstRule(TABLE_NAME_RULES, { words, rows })?.decision ?? [];
  const isInsideAnother = ({ name }: NamedRow) =>
    found.some((other) => other.name.length > name.length && holdsName(other.name, name));
  return found.filter((row) => !isInsideAnother(row)).map(({ key }) => key);
}
