import { SamplerunError } from '../errors.js';
import type { Column, Gradebook, GradeColumn } from './lms.js';
import { nameWords } from './names.js';

export const toNumber = (text: string): number => Number(text.replace(',', '.'));

/** `names` are the assignment's, the likeliest first. `wanted` is the user's --column. */
export function findColumn(book: Gradebook, names: string[][], wanted?: string): Column {
  const { headers, identity, rows } = book;
  const all = headers.flatMap((title, index) =>
    title && !identity.includes(index) ? (book.grades.find((one) => one.index === index) ?? { index, title }) : [],
  );
  const grades =
    book.grades.length > 0
      ? book.grades
      : all.filter(({ title = '' }) => /^(grade|score|points)$|\(\d+\)$/i.test(title));
  const titled = (columns: GradeColumn[], some: string[], fits: (title: string, name: string) => boolean) =>
    columns.filter(({ title }) => title !== undefined && some.some((name) => fits(title, name)));
  const meant =
    wanted === undefined
      ? [
          ...names.flatMap((some) => [titled(grades, some, isSame), titled(grades, some, overlaps)]),
          titled(all, names.flat(), isSame),
          grades.filter(({ title }) => title === undefined),
        ]
      : [
          all.filter(({ index }) => headers[index] === wanted.normalize('NFKC').trim()),
          all.filter(({ index, title, id }) => id === wanted || isSame(title ?? headers[index] ?? '', wanted)),
        ];
  const tier = meant.find((columns) => columns.length > 0);
  const [found, rival] = tier ?? (wanted === undefined ? grades : []);
  if (!found || rival) {
    const cause =
      wanted === undefined
        ? 'It is not clear which column is meant.'
        : `"${wanted}" names ${rival ? 'more than one' : 'no'} grade column.`;
    const choices = (grades.length > 0 ? grades : all).map(({ index }) => `  ${headers[index]}`);
    const next = 'Name one with --column, or create the column in the LMS and export the gradebook again.';
    throw new SamplerunError([`${cause} ${next}`, ...choices].join('\n'));
  }
  const { index, worth = '' } = found as GradeColumn;
  const decimalMark = rows.some((row) => row.some((cell) => /^\d+,\d\d?$/.test(cell))) ? ',' : '.';
  return { index, header: headers[index] ?? '', worth: toNumber(worth) || undefined, decimalMark, isMeant: !!tier };
}

/** "Lab01" is "Lab 1". */
const piecesOf = (name: string): string[] =>
  nameWords(name).flatMap((word) => word.match(/\d+|\D+/g)?.map((piece) => piece.replace(/^0+(?=\d)/, '')) ?? []);

const isSame = (title: string, name: string): boolean => holds(title, name) && holds(name, title);

const overlaps = (title: string, name: string): boolean => holds(title, name) || holds(name, title);

/** "Week 2: Lab 1" holds "lab1". "Lab 10" and "Lab 1.2" do not, and nor does "Lab 1" hold "Lab". */
function holds(long: string, short: string): boolean {
  const [pieces, wanted] = [piecesOf(long), piecesOf(short)];
  const joined = (some: string[]) => some.join(' ').replace(/(?<!\d) | (?!\d)/g, '');
  return pieces.some((_, from) =>
    pieces.some(
      (_, to) =>
        to >= from && joined(pieces.slice(from, to + 1)) === joined(wanted) && !/^\d/.test(pieces[to + 1] ?? ''),
    ),
  );
}
