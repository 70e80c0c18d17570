import type { Column, Gradebook } from './lms.js';
import type { Sheet } from './sheet.js';

const BLANK = { text: '', quoted: false };

/** The gradebook cut down to who each row is, and the `wanted` columns. */
export function onlyColumn({ sheet, identity }: Gradebook, wanted: number[]): Sheet {
  const kept = [...new Set([...identity, ...wanted])].sort((a, b) => a - b);
  const rows = sheet.rows.slice(sheet.header).filter((cells) => cells.some(({ text }) => text.trim()));
  return { ...sheet, header: 0, rows: rows.map((cells) => kept.map((index) => cells[index] ?? BLANK)) };
}

/** What could go wrong when this column is uploaded. `isWhole` says that the other columns go with it. */
export function uploadWarnings(
  book: Gradebook,
  column: Column,
  { title, points }: { title: string; points: number },
  isWhole: boolean,
): string[] {
  const { header, worth = points, isMeant } = column;
  const others = book.grades.filter(({ index }) => index !== column.index);
  return [
    !isMeant &&
      `"${header}" does not look like this assignment, "${title}". No grade in it was replaced. If it is the right column, name it with --column.`,
    worth !== points && `The column is out of ${worth}, and the scores are out of ${points}. They were not scaled.`,
    isWhole &&
      book.lms?.takesOldCells &&
      others.length > 0 &&
      `The file also holds other grade columns. ${book.lms.name} takes their old cells as changes, which can undo grades given since the export. Add --only-column.`,
  ].flatMap((line) => line || []);
}
