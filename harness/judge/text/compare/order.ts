// The order of a list is an answer. Other lines may move, if their words are the golden's.
import { groupBy } from '../../../support/lists.js';
import { failed, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { LineReading } from '../reading.js';

/** With fewer values to a row, the rows are layout. */
const FEWEST_COLUMNS_OF_A_TABLE = 3;

/** One thing that the golden has in its `row`, and the `line` where the program has it. A line with no answer is one thing. */
interface Entry {
  row: number;
  line: number;
  goldenLine: GoldenLine;
  isInOwnWords: boolean;
  answer?: Answer;
  value?: Value;
}

type Neighbours = [Entry, Entry];

interface Order {
  /** The neighbours of the golden that the program has the other way round. */
  swapped: Neighbours[];
  listed: Entry[];
  /** The bare values of a table, such as a calendar or a wrapped text. */
  cells: Entry[];
}

export function compareOrder(readings: LineReading[]): Outcome {
  const entries = readings.flatMap(entriesOf);
  const listed = entries.filter(({ goldenLine }) => goldenLine.isListed);
  const bare = listed.filter(({ goldenLine, answer }) => goldenLine.words.length === 0 && answer);
  const isTable = widest(bare, 'row') >= FEWEST_COLUMNS_OF_A_TABLE || isText(bare);
  return (
    outcomeBy(ORDER_RULES, {
      swapped: neighboursIn(entries).filter(isSwapped),
      listed,
      cells: isTable ? bare : [],
    }) ?? PASSED
  );
}

function entriesOf({ goldenLine, answers, wording, lines }: LineReading, row: number): Entry[] {
  const shared = { row, goldenLine, isInOwnWords: wording.value === 'own' };
  const own = goldenLine.answers.flatMap((answer, at) => {
    const value = answers[at]?.value;
    return value && !answer.isOptional ? { answer, value, line: value.line, ...shared } : [];
  });
  if (own.length > 0) return own;
  // A line in unknown words, with none of the answers, may be any other line of the program's.
  if (wording.is === 'unreadable' && goldenLine.answers.some(({ isOptional }) => !isOptional)) return [];
  return lines.slice(0, 1).map(({ index }) => ({ line: index, ...shared }));
}

const neighboursIn = (entries: Entry[]) =>
  entries.slice(1).map((second, at): Neighbours => [entries[at] ?? second, second]);

const isSwapped = ([a, b]: Neighbours) =>
  b.line < a.line || (b.line === a.line && Number(b.value?.at) < Number(a.value?.at));

const widest = (cells: Entry[], by: 'row' | 'line') =>
  Math.max(...[...groupBy(cells, (cell) => cell[by]).values()].map(({ length }) => length));

const isText = (cells: Entry[]) => cells.some(({ answer }) => answer?.key.includes(' '));

const isBrokenOverLines = ({ value }: Entry) => value?.text.includes('\n');

const breaksElsewhere = (cells: Entry[]) =>
  neighboursIn(cells).some(([a, b]) => (a.row === b.row) !== (a.line === b.line));

const endOf = (value?: Value) => (value?.at ?? 0) + (value?.text.length ?? 0);

const WRONG_ORDER = 'The answers are in the wrong order.';
const OTHER_BREAKS = 'The rows break in other places.';
const WEEKS = ['Start: ⟦2⟧\n      11 12\n13 14 15 16\n17 18 19\n', 'Start: ⟦0⟧\n21 22 23 24\n25 26 27 28\n'];

export const ORDER_RULES: RuleList<Order, Outcome> = {
  question: 'Do a turn’s answers stand in the right order, rows and columns?',
  rules: [
    {
      name: 'list-in-another-order',
      reason: 'The items of a list, on one line or on several, must come in the golden’s order.',
      example: {
        goldens: ['Number: ⟦3⟧\nNext: 4 5\n', 'Number: ⟦7⟧\nNext: 8 9\n'],
        changes: [['8 9', '9 8']],
        verdict: 'failed',
      },
      decide({ swapped, listed }) {
        const isInOneList = ([a, b]: Neighbours) =>
          a.row === b.row && (a.answer?.slot === b.answer?.slot || a.value?.place === b.value?.place);
        const isWrong = swapped.some(isInOneList) || neighboursIn(listed).some(isSwapped);
        return isWrong ? failed('wrong-order', WRONG_ORDER) : undefined;
      },
    },
    {
      name: 'swapped-under-own-labels',
      reason: 'Two answers in another order, both under labels of the program’s own, may be mixed up. A TA decides.',
      example: {
        goldens: ['Numbers: ⟦2 3⟧\nSum: 5\nProduct: 6\n', 'Numbers: ⟦4 7⟧\nSum: 11\nProduct: 28\n'],
        program: ['Numbers: ⟦2 3⟧\nFirst: 6\nSecond: 5\n', 'Numbers: ⟦4 7⟧\nFirst: 28\nSecond: 11\n'],
        verdict: 'unsure',
      },
      decide: ({ swapped }) =>
        swapped.some(([a, b]) => a.row !== b.row && a.answer && b.answer && a.isInOwnWords && b.isInOwnWords)
          ? unsure('wrong-order', 'The answers come in another order, under other labels.')
          : undefined,
    },
    {
      name: 'rows-break-elsewhere',
      reason: 'In a table as wide as the golden’s, or in a wrapped text, each row must end where the golden’s does.',
      example: { goldens: WEEKS, changes: [['16\n17', '\n16 17']], verdict: 'failed' },
      decide({ cells }) {
        const isAsWide = widest(cells, 'row') === widest(cells, 'line');
        const isWrong = cells.some(isBrokenOverLines) || (isAsWide && breaksElsewhere(cells));
        return isWrong ? failed('wrong-order', OTHER_BREAKS) : undefined;
      },
    },
    {
      name: 'table-of-another-width',
      reason: 'A table with more or fewer values to a row may be the program’s own layout, so a TA decides.',
      example: { goldens: WEEKS, changes: [['24\n25', '24 25']], verdict: 'unsure' },
      decide: ({ cells }) => (breaksElsewhere(cells) ? unsure('wrong-order', OTHER_BREAKS) : undefined),
    },
    {
      name: 'short-row-is-shifted',
      reason: 'A short row that ends where the next one does, as a month’s first week, has its columns for an answer.',
      example: { goldens: WEEKS, changes: [['      11', '11']], verdict: 'unsure' },
      decide({ cells }) {
        const rowEnds = neighboursIn(cells.filter(({ row }, at) => cells[at + 1]?.row !== row));
        const isShifted = ([a, b]: Neighbours) =>
          a.goldenLine.answers.length !== b.goldenLine.answers.length &&
          endOf(a.answer) === endOf(b.answer) &&
          endOf(a.value) !== endOf(b.value) &&
          a.value?.at !== b.value?.at;
        return !isText(cells) && rowEnds.some(isShifted)
          ? unsure('wrong-order', 'The numbers stand in other columns.')
          : undefined;
      },
    },
  ],
};
