import type { Assignment } from '../assignment/assignment.js';
import { SamplerunError } from '../errors.js';
import { wordsOf } from '../text/words.js';
import type { Sheet } from './sheet.js';

// Blackboard ends a column's header in "|id", and Canvas in "(id)".
const COLUMN_ID = /\s*(?:\[Total Pts:[^\]]*\]\s*)?(?:\|(\d+)|\((\d+)\))\s*$/i;
const CALCULATED = /\[Total Pts: up to/i;

/** The gradebook's column for an assignment. */
export interface GradeColumn {
  index: number;
  header: string;
  /** Its full marks, where the file says. */
  worth?: number;
  /** Moodle reads a number in the uploader's locale, which shows in the numbers that it wrote. */
  decimalMark: string;
}

export const toNumber = (text: string): number => Number(text.replace(',', '.'));

/** `identity` holds the columns that must not be written to. */
export function findGradeColumn(
  sheet: Sheet,
  identity: number[],
  assignment: Assignment,
  wanted?: string,
): GradeColumn {
  const [headers = [], ...rows] = sheet.rows.slice(sheet.header).map((row) => row.map(({ text }) => text.trim()));
  const squashed = (text: string) => wordsOf(text).join('');
  const columns = headers
    .map((header, index) => ({ header, index, title: squashed(header.replace(COLUMN_ID, '')) }))
    .filter(({ header, index }) => header !== '' && !identity.includes(index));
  const gradable = columns.filter(
    ({ header, title }) => /^(grade|score|points)$/.test(title) || (COLUMN_ID.test(header) && !CALCULATED.test(header)),
  );
  const tiers =
    wanted === undefined
      ? [
          gradable.filter(({ title }) =>
            [assignment.title, assignment.id].some((name) => title.includes(squashed(name))),
          ),
          gradable,
        ]
      : [
          columns.filter(({ header }) => header === wanted.trim()),
          columns.filter(
            ({ header, title }) => title === squashed(wanted) || COLUMN_ID.exec(header)?.slice(1).includes(wanted),
          ),
        ];
  const [found, rival] = tiers.find((tier) => tier.length > 0) ?? [];
  if (!found || rival) {
    const cause =
      wanted === undefined
        ? 'It is not clear which column is meant.'
        : `"${wanted}" names ${rival ? 'more than one' : 'no'} grade column.`;
    const choices = (gradable.length > 0 ? gradable : columns).map(({ header }) => `  ${header}`);
    const next = 'Name one with --column, or create the column in the LMS and export the gradebook again.';
    throw new SamplerunError([`${cause} ${next}`, ...choices].join('\n'));
  }
  const { header, index } = found;
  const worth =
    /\[Total Pts: ([\d.,]+)/i.exec(header)?.[1] ??
    rows.find(([first = '']) => /points possible/i.test(first))?.[index] ??
    rows[0]?.[headers.findIndex((other) => /^maximum grade$/i.test(other))];
  const usesComma = rows.some((row) => row.some((cell) => /^\d+,\d\d?$/.test(cell)));
  return { header, index, worth: (worth && toNumber(worth)) || undefined, decimalMark: usesComma ? ',' : '.' };
}
