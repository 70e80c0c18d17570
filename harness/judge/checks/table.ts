import type { ReaderOf } from '../../assignment/readers-schema.js';
import { findPhrase, isTypo } from '../../text/words.js';
import type { Moment } from '../moments.js';
import type { TurnReading } from '../read/reading.js';
import { isCount, keyFor, readTable, type Table, wordsAndCounts } from '../read/table.js';
import { type Context, failed, type Outcome, PASSED, perProgram, unsure } from './outcome.js';

type Spec = ReaderOf<'table'>;

const DISTINCTIVE_WORD = 5;

/** Every row is there. Its text may be the program's own. */
export function table(spec: Spec, { golden, actual }: Moment, context: Context): Outcome | undefined {
  const expected = readTable(golden.text, spec);
  if (!expected) return undefined;
  const shown = readTable(actual.text, spec);
  const seen = { expected: expected.lines, actual: shown?.lines ?? actual.text.slice(-10) };
  if (!shown) {
    const named = [...expected.rows.values()].filter((text) => holds(actual.text.flatMap(wordsAndCounts), text));
    const constant = closingsOf(context, spec).every(
      ({ lines }) => lines.length > 0 && named.every((text) => holds(lines.flatMap(wordsAndCounts), text)),
    );
    if (named.length === expected.rows.size && constant)
      return unsure('Every rating appears, but not as rows that could be read.', seen);
    return failed(whyNothing(actual, 'The table was not shown.'), seen);
  }
  const missing = spec.keys.filter((key) => !shown.rows.has(key));
  if (missing.length > 0) {
    const isAlwaysSaid = (key: string) =>
      closingsOf(context, spec).every(({ lines }) =>
        holds(lines.flatMap(wordsAndCounts), expected.rows.get(key) ?? []),
      );
    const reason = `The table has no row for ${missing.join(' or ')}`;
    return missing.every(isAlwaysSaid) ? unsure(`${reason} that could be read.`, seen) : failed(`${reason}.`, seen);
  }
  const homeOf = (text: string[]) => spec.keys.find((key) => sameText(text, expected.rows.get(key) ?? []));
  const homes = spec.keys.map((key) => homeOf(shown.rows.get(key) ?? []));
  const isShuffled = homes.every(Boolean) && homes.some((home, at) => home !== spec.keys[at]);
  return isShuffled ? failed('The table has the right words in the wrong rows.', seen) : PASSED;
}

/** The closing words give the right count, and just the text that the golden's table, or the program's, gives that count. */
export function lookup(spec: Spec, moment: Moment, context: Context): Outcome | undefined {
  const { golden, actual } = moment;
  const expectedTable = readTable(golden.text, spec);
  const wanted = outsideTable(golden.said, expectedTable);
  const count = wanted.flatMap(wordsAndCounts).find(isCount);
  const key = count && keyFor(count, spec.keys);
  if (!expectedTable || !count || !key) return undefined;

  const closings = closingsOf(context, spec);
  const ownTable = readTable(actual.text, spec) ?? closings.find((closing) => closing.table)?.table;
  const lines = outsideTable(actual.said, readTable(actual.text, spec));
  const countsIn = (some: string[]) => some.flatMap(wordsAndCounts).filter(isCount);
  // A running count is routine, and stands in where the closing words have no number.
  const counts =
    countsIn(lines).length > 0 ? countsIn(lines) : countsIn(outsideTable(actual.text, readTable(actual.text, spec)));
  const hasCount = counts.includes(count) || counts.includes(key);

  // A sentence that closes every game, such as "Good job, and thanks for playing", rates nothing.
  const isFarewell = (line: string) =>
    wordsAndCounts(line).length > 3 && closings.length > 2 && closings.every((closing) => closing.lines.includes(line));
  const words = lines.filter((line) => !isFarewell(line)).flatMap(wordsAndCounts);
  const rated = [ownTable, expectedTable].map((one) => (one ? keysRated(words, one) : []));
  const hasRating = rated.some((keys) => keys.join() === key);

  if (hasCount && hasRating) return PASSED;
  const seen = {
    expected: wanted.filter((line) => countsIn([line]).length > 0),
    actual: lines,
    wording: lines.join('\n'),
  };
  const rating = (ownTable ?? expectedTable).rows.get(key)?.join(' ');
  if (!ownTable && keysRated(words, expectedTable).length === spec.keys.length) {
    return unsure('Every rating appears, so the closing words could not be told from the table.', seen);
  }
  if (!hasRating && rated.some((keys) => keys.length > 0)) {
    return failed(`With ${count} left, the rating should be "${rating}" and no other.`, seen);
  }
  if (!hasCount && countsIn(lines).length > 0 && (hasRating || ownTable))
    return failed(`The count should be ${count}.`, seen);
  const alike = closings.filter((closing) => closing.typed === actual.typed && closing.chosen);
  const varies = new Set(alike.map((closing) => closing.text)).size > 1;
  if (hasRating) return unsure(`The rating is right, but no count (${count}) was found beside it.`, seen);
  if (varies && lines.length + (ownTable ? 1 : 0) > 0)
    return unsure(`No rating that the table gives for ${count} was found in the closing words.`, seen);
  return failed(whyNothing(actual, `The closing words should give the count, ${count}, and its rating.`), seen);
}

function whyNothing({ cause, next, lines }: TurnReading, otherwise: string): string {
  if (cause) return `The program ${cause}.`;
  return next === 'asks' && lines.length === 0 ? 'The program printed nothing, and waited for more input.' : otherwise;
}

const outsideTable = (lines: string[], found?: Table): string[] => lines.filter((line) => !found?.lines.includes(line));

const sameWord = (word: string, meant: string): boolean =>
  word === meant ||
  (meant.length >= 3 && isTypo(word, meant) && word.length >= 3 && (meant.length > 4 || word[0] === meant[0]));

const holds = (words: string[], text: string[]): boolean =>
  text.length > 0 && (findPhrase(words, text, sameWord) >= 0 || words.includes(text.join('')));

const sameText = (a: string[], b: string[]): boolean => a.length === b.length && holds(a, b);

/** The keys whose text is in the words. "Good" inside "Very Good" is not counted again. */
function keysRated(words: string[], { rows }: Table): string[] {
  const exact = [...rows].filter(
    ([, text]) => text.length > 0 && findPhrase(words, text, (word, meant) => word === meant) >= 0,
  );
  const found = exact.length > 0 ? exact : [...rows].filter(([, text]) => holds(words, text));
  const whole = found.filter(
    ([, text]) => !found.some(([, other]) => other.length > text.length && holds(other, text)),
  );
  if (whole.length > 0) return whole.map(([key]) => key);
  const all = [...rows.values()].flat();
  const isDistinctive = (word: string) =>
    word.length >= DISTINCTIVE_WORD && all.indexOf(word) === all.lastIndexOf(word);
  return [...rows]
    .filter(([, text]) => text.some((word) => isDistinctive(word) && words.includes(word)))
    .map(([key]) => key);
}

/** What the program said wherever the golden shows the table. `chosen` means that a typed line asked for the end. */
const closingsOf = perProgram(({ moments }, spec: Spec) =>
  moments
    .filter(
      ({ golden, actual, inStep }) =>
        inStep && actual.next === 'ends' && golden.next === 'ends' && readTable(golden.text, spec),
    )
    .map(({ golden, actual }) => {
      const found = readTable(actual.text, spec);
      return {
        table: found,
        lines: outsideTable(actual.said, found),
        text: actual.said.join(),
        typed: actual.typed,
        chosen: !golden.grid,
      };
    }),
);
