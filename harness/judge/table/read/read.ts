import type { Assignment } from '../../../assignment/assignment.js';
import { isCount, wordsAndCounts } from '../../../text/counts.js';
import { holdsName } from '../../../text/phrases.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { MessageFacts } from '../../messages/facts.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { GoldenTurn } from '../../turn.js';
import { lookupExample, RATINGS, tableExample } from '../examples.js';
import type { Closing } from '../facts.js';
import { outside, type TableStyle } from '../learn.js';
import { type Table, tableIn } from '../rows.js';
import { readCount } from './count.js';
import { keysNamed, NAMELESS_LINE_RULES } from './names.js';

interface Tables {
  keys: string[];
  shown?: Table;
  goldenTable?: Table;
  /** The words of the turn's lines that the program prints for any count. */
  fixedWords: string[];
}

export const SHOWN_TABLE_RULES: RuleList<Tables, Closing['table']> = {
  question: 'What table does the turn show?',
  rules: [
    {
      name: 'names-without-rows',
      reason: 'Names that are printed for any count stand in some table, though not in one whose rows can be read.',
      example: tableExample('unsure', [RATINGS, 'From worst to best: Poor, Fair, Very Good, Genius\n']),
      decide({ keys, shown, goldenTable, fixedWords }) {
        const unread = keys.filter((key) => !shown?.rows[key]);
        if (unread.length > 0 && unread.every((key) => holdsName(fixedWords, goldenTable?.rows[key])))
          return UNREADABLE;
      },
    },
    {
      name: 'golden-name-or-own',
      reason:
        'A row has one of the golden’s names if it has just its words, but for typos. Any other name is the program’s own.',
      example: tableExample('passed', ['Genius', 'Wizard']),
      decide({ keys, shown, goldenTable }) {
        if (!shown) return;
        const goldenKeyOf = (name: string[]) =>
          keys.find((key) => name.length === goldenTable?.rows[key]?.length && holdsName(name, goldenTable.rows[key]));
        return known(
          Object.fromEntries(Object.entries(shown.rows).map(([key, name]) => [key, goldenKeyOf(name) ?? 'own'])),
        );
      },
    },
  ],
};

export const UNFOUND_NAME_RULES: RuleList<{ hasTableOrCount: boolean; varying: string[] }, Closing['named']> = {
  question: 'May closing words with none of the table’s names still give one?',
  rules: [
    {
      name: 'name-in-own-words',
      reason: 'Beside a table or a count, words that change with the count may be the name in other words.',
      example: lookupExample('unsure', ['Rating: Genius', 'Rating: Wizard']),
      decide({ hasTableOrCount, varying }) {
        if (hasTableOrCount && varying.flatMap(wordsAndCounts).some((word) => !isCount(word))) return UNREADABLE;
      },
    },
  ],
};

function readClosing(
  messages: Pick<MessageFacts, 'lines' | 'said'>,
  keys: string[],
  style: TableStyle,
  golden?: Closing,
): Closing {
  const shown = tableIn(messages.lines, keys);
  const goldenTable = golden ? tableIn(golden.tableLines, keys) : shown;
  const isFixed = (line: string) => style.fixed.includes(line);
  const fixedWords = messages.said.filter(isFixed).flatMap(wordsAndCounts);
  const table = firstRule(SHOWN_TABLE_RULES, { keys, shown, goldenTable, fixedWords })?.decision ?? ABSENT;

  const lines = outside(shown, messages.said);
  const count = readCount({ said: lines, all: outside(shown, messages.lines) }, keys, style, golden?.count.value);

  const hasUnreadableTable = table.is === 'unreadable';
  const words = lines
    .filter((line) => !firstRule(NAMELESS_LINE_RULES, { line, isFixed: isFixed(line), hasUnreadableTable }))
    .flatMap(wordsAndCounts);
  const named = [keysNamed(words, shown ?? style.table), keysNamed(words, goldenTable)];
  const unfound = () => {
    const varying = lines.filter((line) => !isFixed(line));
    return firstRule(UNFOUND_NAME_RULES, { hasTableOrCount: Boolean(shown ?? count), varying })?.decision ?? ABSENT;
  };
  return {
    table,
    count: count ? known(count) : ABSENT,
    named: named.flat().length > 0 ? known(named) : unfound(),
    tableLines: shown?.lines ?? [],
    lines,
  };
}

/** What the table and lookup readers with these names find in a turn, by the name of the table reader. */
export function readTables(
  names: string[],
  { readers }: Assignment,
  messages: Pick<MessageFacts, 'lines' | 'said'>,
  styles: Record<string, TableStyle>,
  golden?: GoldenTurn,
): Record<string, Closing> {
  const tables: Record<string, Closing> = {};
  for (const name of names) {
    const reader = readers[name];
    const source = reader?.kind === 'lookup' ? reader.table : name;
    const table = readers[source];
    const style = styles[source];
    if (table?.kind === 'table' && style)
      tables[source] ??= readClosing(messages, table.keys, style, golden?.tables[source]);
  }
  return tables;
}
