import { crashOf, failed, type Outcome, PASSED, unsure } from '../outcome.js';
import type { TurnPair } from '../turns/pairs.js';
import { keyFor } from './learn.js';

/** Every row is there. Its name may be the program's own. */
export function table(reader: string, keys: string[], pair: TurnPair): Outcome | undefined {
  const [expected, shown] = [pair.golden.tables[reader], pair.actual.tables[reader]];
  if (expected?.table.is !== 'value' || !shown) return undefined;
  const seen = {
    expected: expected.tableLines,
    actual: shown.tableLines.length > 0 ? shown.tableLines : pair.actual.lines.slice(-10),
  };
  if (shown.table.is === 'unreadable')
    return unsure('unreadable-table', 'Every name appears, but not in rows that could be read.', seen);
  if (shown.table.is === 'absent') return failed('wrong-table', crashOf(pair) ?? 'The table was not shown.', seen);
  const homes = shown.table.value;
  const missing = keys.filter((key) => !homes[key]);
  if (missing.length > 0) return failed('wrong-table', `The table has no row for ${missing.join(' or ')}.`, seen);
  const isShuffled = keys.every((key) => homes[key] !== 'own') && keys.some((key) => homes[key] !== key);
  return isShuffled ? failed('wrong-table', 'The table has the right words in the wrong rows.', seen) : PASSED;
}

/** The closing words give the right count, and just the name that the golden's table, or the program's, has for it. */
export function lookup(reader: string, keys: string[], pair: TurnPair): Outcome | undefined {
  const [expected, shown] = [pair.golden.tables[reader], pair.actual.tables[reader]];
  const count = expected?.count.value;
  const key = count && keyFor(count, keys);
  if (expected?.table.is !== 'value' || !shown || !key) return undefined;
  const counted = expected.lines.filter((line) => line.includes(count));
  const seen = {
    expected: counted.length > 0 ? counted : expected.lines,
    actual: shown.lines,
    wording: shown.lines.join('\n'),
  };
  const given = shown.count.value;
  const isNamed = shown.named.value?.some((named) => named.join() === key);
  if (isNamed === false)
    return failed(
      'wrong-lookup',
      `The closing words should name what the table has for ${count}, and nothing else from it.`,
      seen,
    );
  if (given && given !== count && given !== key && (isNamed || shown.table.is === 'value'))
    return failed('wrong-lookup', `The count should be ${count}.`, seen);
  if (isNamed) return given ? PASSED : failed('missing-count', `The count, ${count}, is missing.`, seen);
  if (shown.named.is === 'unreadable')
    return unsure('unclear-lookup', `What the table has for ${count} was not found in these words.`, seen);
  return failed(
    'wrong-lookup',
    crashOf(pair) ?? `The closing words should give the count, ${count}, and what the table has for it.`,
    seen,
  );
}
