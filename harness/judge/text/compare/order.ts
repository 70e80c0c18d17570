import { groupBy } from '../../../support/lists.js';
import { failed, type Outcome, unsure } from '../../outcome.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { LineReading } from '../reading.js';

/** One thing that the golden has in its `row`, and where the program has it. A line with no answer is one thing. */
type Entry = { row: number; goldenLine: GoldenLine; isOwn: boolean; answer?: Answer; value?: Value; line: number };
type Pair = [Entry, Entry];

const pairsOf = (entries: Entry[]) => entries.slice(1).map((second, at): Pair => [entries[at] ?? second, second]);
const isBackwards = ([a, b]: Pair) =>
  b.line < a.line || (b.line === a.line && Number(b.value?.at) < Number(a.value?.at));

/** The order of a list is an answer. Other lines may move, if their words are the golden's. */
export function compareOrder(readings: LineReading[]): Outcome | undefined {
  const entries = readings.flatMap(({ goldenLine, answers, wording, lines }, row): Entry[] => {
    const shared = { row, goldenLine, isOwn: wording.value === 'own' };
    const own = goldenLine.answers.flatMap((answer, at) => {
      const value = answers[at]?.value;
      return value && !answer.isOptional ? { ...shared, answer, value, line: value.line } : [];
    });
    return own.length > 0 ? own : lines.slice(0, 1).map(({ index }) => ({ ...shared, line: index }));
  });
  const backwards = pairsOf(entries).filter(isBackwards);
  const isInList = ([a, b]: Pair) =>
    a.row === b.row && (a.answer?.slot === b.answer?.slot || a.value?.place === b.value?.place);
  const listed = entries.filter(({ goldenLine }) => goldenLine.isListed);
  if (backwards.some(isInList) || pairsOf(listed).some(isBackwards))
    return failed('wrong-order', 'The answers are in the wrong order.');
  const mayBeSwapped = ([a, b]: Pair) => a.row !== b.row && a.answer && b.answer && a.isOwn && b.isOwn;
  if (backwards.some(mayBeSwapped))
    return unsure('wrong-order', 'The answers come in another order, under other labels.');
  return compareRows(listed.filter(({ goldenLine, answer }) => goldenLine.words.length === 0 && answer));
}

/** Where the goldens have several bare values to a row, as a calendar or a wrapped text has, the rows are an answer. */
function compareRows(cells: Entry[]): Outcome | undefined {
  const widest = (keyOf: (cell: Entry) => number) =>
    Math.max(...[...groupBy(cells, keyOf).values()].map((row) => row.length));
  const [expected, actual] = [widest(({ row }) => row), widest(({ line }) => line)];
  const isText = cells.some(({ answer }) => answer?.key.includes(' '));
  if (expected < 3 && !isText) return undefined;
  const isBroken = ({ value }: Entry) => value?.text.includes('\n');
  if (cells.some(isBroken) || pairsOf(cells).some(([a, b]) => (a.row === b.row) !== (a.line === b.line))) {
    return (expected === actual || cells.some(isBroken) ? failed : unsure)(
      'wrong-order',
      'The rows break in other places.',
    );
  }
  // A short row that ends where the next one ends, as a month's first week does, has its columns for an answer.
  const end = (value?: Value) => (value?.at ?? 0) + (value?.text.length ?? 0);
  const isShorter = ([a, b]: Pair) => a.goldenLine.answers.length !== b.goldenLine.answers.length;
  const isShifted = ([a, b]: Pair) =>
    end(a.answer) === end(b.answer) && end(a.value) !== end(b.value) && a.value?.at !== b.value?.at;
  const lasts = pairsOf(cells.filter(({ row }, at) => cells[at + 1]?.row !== row));
  return !isText && lasts.filter(isShorter).some(isShifted)
    ? unsure('wrong-order', 'The numbers stand in other columns.')
    : undefined;
}
