import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import type { SubmittedFile } from '../../intake/files.js';
import { writeZip } from '../../intake/zip.js';
import type { CellFeedback, Column, ColumnFeedback, Feedback, Gradebook, Person, ZipFeedback } from '../../lms/lms.js';
import { describePerson } from '../../lms/names.js';
import { type Sheet, setCell } from '../../lms/sheet.js';
import { onlyColumn } from '../../lms/upload.js';
import type { Row } from '../../model/class.js';
import { forStudent } from '../../report/audience.js';
import { feedbackPage } from '../../report/html/student-page.js';
import { isUnmarked, isUnread } from '../../report/review.js';
import { textReport } from '../../report/text.js';
import type { Notes } from '../../support/notes.js';
import type { Store } from '../store/store.js';

/** Each submission of the class, with the people whose rows hold its score. */
export type Filled = Map<Row, Person[]>;

/** Made one at a time from the stored results, so that a whole class fits in memory. */
export function* feedbackOf(
  filled: Filled,
  store: Store,
  assignment: Assignment,
  showHidden = false,
): Generator<Feedback> {
  for (const [{ student }, people] of filled) {
    const result = store.result(student.id);
    if (result && !isUnread(result) && !isUnmarked(result)) {
      const text = textReport(showHidden ? result : forStudent(result), assignment, { colour: false });
      yield { student, people, page: feedbackPage(result, assignment, showHidden), text };
    }
  }
}

export async function feedbackZip(all: Iterable<Feedback>, way: ZipFeedback, notes: Notes): Promise<Uint8Array> {
  const files = new Map<string, SubmittedFile>();
  for (const feedback of all) {
    const own = (await way.files(feedback)).filter(({ path }) => !files.has(path));
    if (own.length === 0)
      notes.add('No feedback is in the upload, so send feedback/ID.html yourself', feedback.student.id);
    for (const file of own) files.set(file.path, file);
  }
  if (files.size > 0) return writeZip([...files.values()]);
  const next = 'Grade this LMS’s own download into the same folder, and export again. Or send the pages in feedback/.';
  throw new SamplerunError(`No feedback can be addressed to this LMS, so nothing was written. ${next}`);
}

/** Everyone else's cell stays as it was, since a blank would erase their comment. */
export function fillFeedback(all: Iterable<Feedback>, way: CellFeedback, notes: Notes): void {
  for (const feedback of all) {
    const text = way.cell(feedback);
    for (const person of feedback.people) {
      const olds = person.rows.map((cells) => cells[way.index]?.text.trim());
      if (olds.some((old) => old && old !== text)) notes.add('An earlier comment was replaced', describePerson(person));
      for (const cells of person.rows) setCell(cells, way.index, text);
    }
  }
}

/** The upload of one grade, with the LMS's feedback columns after it. */
export function feedbackSheet(all: Iterable<Feedback>, way: ColumnFeedback, book: Gradebook, column: Column): Sheet {
  const { sheet, headers, people } = book;
  const isThere = way.headers.every((header, at) => headers[column.index + 1 + at] === header);
  const indexes = way.headers.map((_, at) => (isThere ? column.index + 1 : headers.length) + at);
  const header = sheet.rows[sheet.header] ?? [];
  const write = (cells: typeof header, texts: string[]) => {
    for (const [at, index] of indexes.entries()) setCell(cells, index, texts[at] ?? '', header[0]?.quoted);
  };
  write(header, way.headers);
  const without = new Set(people.flatMap(({ rows }) => rows));
  for (const feedback of all) {
    for (const cells of feedback.people.flatMap(({ rows }) => rows)) {
      write(
        cells,
        way.cells(
          feedback,
          indexes.map((index) => cells[index]?.text ?? ''),
        ),
      );
      without.delete(cells);
    }
  }
  // Someone who was graded by hand may have feedback that the gradebook does not show, and a blank would erase it.
  const rows = sheet.rows.filter((cells) => isThere || !without.has(cells) || !cells[column.index]?.text.trim());
  return onlyColumn({ ...book, sheet: { ...sheet, rows } }, [column.index, ...indexes]);
}
