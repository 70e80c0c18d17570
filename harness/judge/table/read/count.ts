import { firstRule, type RuleList } from '../../rule.js';
import { lookupExample } from '../examples.js';
import { countsIn, isSamePlace, type PlacedCount, type TableStyle } from '../learn.js';
import { keyFor } from '../rows.js';

/** A turn's lines outside its table: those that are not routine, and all. */
interface ClosingLines {
  said: string[];
  all: string[];
}

const ifAny = (counts: PlacedCount[]) => (counts.length > 0 ? counts : undefined);

export const COUNT_LINE_RULES: RuleList<ClosingLines, PlacedCount[]> = {
  question: 'Which numbers of a turn may be its count?',
  rules: [
    {
      name: 'count-in-closing-words',
      reason: 'The count is among the numbers outside the table, in lines that are not routine.',
      example: lookupExample('failed', ['Count? ', 'Par is 3.\n'], ['You took 3 guesses.', 'Par is 3.\nYou needed 4.']),
      decide: ({ said }) => ifAny(countsIn(said)),
    },
    {
      name: 'running-count',
      reason: 'A count that the program shows as a routine stands in where the closing words have no number.',
      example: lookupExample('passed', ['Count? ', 'You took 0 guesses.\n']),
      decide: ({ all }) => ifAny(countsIn(all)),
    },
  ],
};

interface Candidates {
  counts: PlacedCount[];
  style: TableStyle;
  /** The golden's count, and its key. */
  right: (string | undefined)[];
}

export const COUNT_RULES: RuleList<Candidates, string> = {
  question: 'Which of those numbers is the count?',
  rules: [
    {
      name: 'count-in-its-place',
      reason: 'A number that stands where the program puts its count is the count, even if another one would be right.',
      example: lookupExample('failed', ['You took 3 guesses.', 'You took 4 guesses.\nPar is 3.']),
      decide({ counts, style, right }) {
        const placed = counts.filter((one) => style.countPlaces.some((place) => isSamePlace(one, place)));
        return rightOrFirst(placed, right);
      },
    },
    {
      name: 'count-anywhere',
      reason: 'With no such place, a number that is the golden’s count or its key is taken, or else the first.',
      example: lookupExample('passed', ['You took 3 guesses.', 'Out of 10, you needed 3.']),
      decide: ({ counts, right }) => rightOrFirst(counts, right),
    },
  ],
};

const rightOrFirst = (counts: PlacedCount[], right: Candidates['right']) =>
  (counts.find(({ count }) => right.includes(count)) ?? counts[0])?.count;

export function readCount(lines: ClosingLines, keys: string[], style: TableStyle, expected = ''): string | undefined {
  const counts = firstRule(COUNT_LINE_RULES, lines)?.decision ?? [];
  return firstRule(COUNT_RULES, { counts, style, right: [expected, keyFor(expected, keys)] })?.decision;
}
