// A program that forgets a line break prints two lines as one. Each is judged by itself, so neither hides the other.
import { hasNoWord } from '../../text/lines.js';
import { ANY_NUMBER, isNumberPiece, piecesOf } from '../../text/replies.js';
import { firstRule, type RuleList } from '../rule.js';

const LONGEST_GLUED = 200;

/** The wordings of the lines that the reference prints. */
export type KnownLines = Set<string>;

/** Its letters and its numbers' places, whatever stands between them. */
export const wordingKey = (line: string): string =>
  piecesOf(line)
    .map((piece) => (isNumberPiece(piece) || piece === ANY_NUMBER ? '#' : piece.replace(/\P{L}/gu, '')))
    .join('');

interface InTurn {
  line: string;
  above?: string;
  below?: string;
  known: KnownLines;
  /** The turn has fewer rows without words than the golden's. */
  lacksARow: boolean;
}

const unitsOf = (row: string) => row.trim().split(/\s+/).length;
const isRow = (line = '') => line.trim() !== '' && hasNoWord(line) && /[^\d\s.,-]|\. /.test(line);

export const GLUE_RULES: RuleList<InTurn, number> = {
  question: 'Where does a line of the program hold two lines, with no break between them?',
  rules: [
    {
      name: 'two-known-lines-in-one',
      reason: 'A line that is two of the reference’s lines in a row is those two, and may give two answers.',
      example: {
        goldens: ['Number: ⟦9⟧\nIt is not prime\n', 'Number: ⟦7⟧\nIt is prime\n'],
        changes: [['not prime', 'not primeIt is prime']],
        verdict: 'failed',
      },
      decide({ line, known }) {
        const whole = wordingKey(line);
        if (known.has(whole) || ![...known].some((one) => whole.startsWith(one))) return undefined;
        const starts = [...line.matchAll(/\p{L}|(?<![\d.-])-?\d/gu)].map(({ index }) => index);
        return starts.find((at) => known.has(wordingKey(line.slice(0, at))) && known.has(wordingKey(line.slice(at))));
      },
    },
    {
      name: 'sentence-on-the-last-row',
      reason: 'Words after the last row of a drawing, which is as wide as the row above it, are a line of their own.',
      example: {
        goldens: ['Size: ⟦2⟧\n* .\n. *\n2 stars shine\n', 'Size: ⟦3⟧\n* . .\n. * .\n. . *\n3 stars shine\n'],
        changes: [
          ['. *\n2', '. *  2'],
          ['. *\n3', '. *  3'],
        ],
        verdict: 'passed',
      },
      decide({ line, above = '', below = '', lacksARow }) {
        if (!lacksARow || !isRow(above) || hasNoWord(line)) return undefined;
        const rowAt = (text: string) =>
          new RegExp(`^\\s*(?:\\S+\\s+){${unitsOf(above) - 1}}(?:[^\\p{L}\\d\\s]+|\\S(?=\\s))\\s*`, 'u').exec(
            text,
          )?.[0];
        const row = rowAt(line);
        const isWhole = row !== undefined && isRow(row) && row.trimEnd().length >= above.trimEnd().length - 1;
        return isWhole && !isRow(below.slice(0, row.length)) ? row.length : undefined;
      },
    },
  ],
};

export function unglued(lines: string[], golden: string[], known: KnownLines): string[] {
  const lacksARow = lines.filter(hasNoWord).length < golden.filter(hasNoWord).length;
  return lines.flatMap((line, at) => {
    const subject = { line, above: lines[at - 1], below: lines[at + 1], known, lacksARow };
    const cut = line.length <= LONGEST_GLUED && firstRule(GLUE_RULES, subject);
    return cut ? [line.slice(0, cut.decision), line.slice(cut.decision)] : line;
  });
}
