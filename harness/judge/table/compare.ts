import { crashOf, failed, type Outcome, PASSED, unsure } from '../outcome.js';
import { outcomeBy } from '../outcome-by.js';
import type { RuleList } from '../rule.js';
import type { TurnPair } from '../turns/pairs.js';
import { lookupExample, RATINGS, tableExample } from './examples.js';
import type { Closing } from './facts.js';
import { keyFor } from './rows.js';

const LINES_OF_EVIDENCE = 10;

interface ShownRows {
  keys: string[];
  /** For each row, the key that has its name in the golden's table, or `own`. */
  goldenKeys: Record<string, string>;
  seen: Partial<Outcome>;
}

export const TABLE_RULES: RuleList<ShownRows, Outcome> = {
  question: 'Is a table that could be read wrong?',
  rules: [
    {
      name: 'row-for-every-key',
      reason: 'Every key needs a row.',
      example: tableExample('failed', ['1 Genius\n', '']),
      decide({ keys, goldenKeys, seen }) {
        const missing = keys.filter((key) => !goldenKeys[key]);
        if (missing.length > 0) return failed('wrong-table', `The table has no row for ${missing.join(' or ')}.`, seen);
      },
    },
    {
      name: 'names-in-wrong-rows',
      reason: 'A program may choose its own names. If it has only the golden’s, each must be in the golden’s row.',
      example: tableExample('failed', [RATINGS, '>3 Genius\n3 Very Good\n2 Fair\n1 Poor\n']),
      decide({ keys, goldenKeys, seen }) {
        if (keys.some((key) => goldenKeys[key] === 'own') || keys.every((key) => goldenKeys[key] === key)) return;
        return failed('wrong-table', 'The table has the right words in the wrong rows.', seen);
      },
    },
  ],
};

export function table(reader: string, keys: string[], pair: TurnPair): Outcome | undefined {
  const expected = pair.golden.tables[reader];
  const shown = pair.actual.tables[reader];
  if (expected?.table.is !== 'value' || !shown) return undefined;
  const seen = {
    expected: expected.tableLines,
    actual: shown.tableLines.length > 0 ? shown.tableLines : pair.actual.lines.slice(-LINES_OF_EVIDENCE),
  };
  if (shown.table.is === 'unreadable')
    return unsure('unreadable-table', 'Every name appears, but not in rows that could be read.', seen);
  if (shown.table.is === 'absent') return failed('wrong-table', crashOf(pair) ?? 'The table was not shown.', seen);
  return outcomeBy(TABLE_RULES, { keys, goldenKeys: shown.table.value, seen }) ?? PASSED;
}

interface Lookup {
  /** The golden's count, and its key. */
  count: string;
  key: string;
  shown: Closing;
  /** By the program's table or by the golden's, the words have that key's name and no other. */
  hasRightName: boolean;
  seen: Partial<Outcome>;
}

export const LOOKUP_RULES: RuleList<Lookup, Outcome> = {
  question: 'Do the closing words give the right count and name?',
  rules: [
    {
      name: 'just-the-right-name',
      reason:
        'The words may have no other name than the one that the golden’s table, or the program’s, has for the count.',
      example: lookupExample('failed', ['Rating: Fair', 'Rating: Fair Poor']),
      decide({ count, shown, hasRightName, seen }) {
        if (shown.named.is !== 'value' || hasRightName) return;
        return failed(
          'wrong-lookup',
          `The closing words should name what the table has for ${count}, and nothing else from it.`,
          seen,
        );
      },
    },
    {
      name: 'other-count',
      reason: 'Beside the right name or a table, a number that is neither the count nor its key is a wrong count.',
      example: lookupExample('failed', ['took 7', 'took 8']),
      decide({ count, key, shown, hasRightName, seen }) {
        const given = shown.count.value;
        if (!given || given === count || given === key) return;
        if (hasRightName || shown.table.is === 'value')
          return failed('wrong-lookup', `The count should be ${count}.`, seen);
      },
    },
    {
      name: 'name-needs-count',
      reason: 'The right name is only part of the answer without its count.',
      example: lookupExample('failed', ['You took 7 guesses.\n', '']),
      decide({ count, shown, hasRightName, seen }) {
        if (hasRightName && !shown.count.value)
          return failed('missing-count', `The count, ${count}, is missing.`, seen);
      },
    },
  ],
};

export function lookup(reader: string, keys: string[], pair: TurnPair): Outcome | undefined {
  const expected = pair.golden.tables[reader];
  const shown = pair.actual.tables[reader];
  const count = expected?.count.value;
  const key = count && keyFor(count, keys);
  if (expected?.table.is !== 'value' || !shown || !key) return undefined;
  const counted = expected.lines.filter((line) => line.includes(count));
  const seen = {
    expected: counted.length > 0 ? counted : expected.lines,
    actual: shown.lines,
    wording: shown.lines.join('\n'),
  };
  const hasRightName = shown.named.value?.some((named) => named.length === 1 && named[0] === key) ?? false;
  const fault = outcomeBy(LOOKUP_RULES, { count, key, shown, hasRightName, seen });
  if (fault) return fault;
  if (hasRightName) return PASSED;
  if (shown.named.is === 'unreadable')
    return unsure('unclear-lookup', `What the table has for ${count} was not found in these words.`, seen);
  return failed(
    'wrong-lookup',
    crashOf(pair) ?? `The closing words should give the count, ${count}, and what the table has for it.`,
    seen,
  );
}
