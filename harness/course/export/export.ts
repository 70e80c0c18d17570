import { rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { findColumn } from '../../lms/column.js';
import { hasId, readGradebook } from '../../lms/gradebook.js';
import type { Column, Gradebook } from '../../lms/lms.js';
import { matchClass } from '../../lms/match.js';
import { describePerson } from '../../lms/names.js';
import { writeSheet } from '../../lms/sheet.js';
import { SYSTEMS } from '../../lms/systems.js';
import { onlyColumn, uploadWarnings } from '../../lms/upload.js';
import type { ClassRecord, Row } from '../../model/class.js';
import { writeAtomically } from '../../support/atomic.js';
import { Notes } from '../../support/notes.js';
import { readDecisions, refuseStrangers } from '../decisions/file.js';
import type { OnMove } from '../grading/moves.js';
import { publish } from '../grading/publish.js';
import { Store, withStore } from '../store/store.js';
import { type Filled, feedbackOf, feedbackSheet, feedbackZip, fillFeedback } from './feedback.js';
import { fill } from './fill.js';
import { vetOpening } from './hidden.js';

export interface ExportOptions {
  column?: string;
  out?: string;
  onlyColumn?: boolean;
  feedback?: boolean;
  showHidden?: boolean;
  onMove: OnMove;
}

export interface Exported {
  file: string;
  column: string;
  filled: number;
  warnings: string[];
  /** Where to upload what. */
  steps: string[];
}

/** Fills one column of the instructor's own gradebook file, and changes no other cell. */
export function exportGrades(folder: string, gradebook: string, options: ExportOptions): Promise<Exported> {
  if (options.showHidden && !options.feedback)
    throw new SamplerunError('--show-hidden opens hidden scenarios in the students’ feedback, so it needs --feedback.');
  const record = new Store(folder).record();
  if (!record.finished)
    throw new SamplerunError(`The last run in ${folder} was cut short. Run "samplerun grade" again first.`);
  return withStore(folder, async (store) => {
    const assignment = store.assignment();
    const book = readGradebook(gradebook);
    const names = [[assignment.title, assignment.id], record.title ? [record.title] : []];
    const column = findColumn(book, names, options.column);
    const file = options.out ?? store.path(`upload-${basename(gradebook)}`);
    if ((options.onlyColumn || options.feedback) && resolve(file) === resolve(gradebook))
      throw new SamplerunError(
        '--out is the gradebook itself, whose other columns would be lost. Choose another file.',
      );
    const usualWay = options.feedback ? feedbackWay(book, record) : undefined;
    refuseStrangers(store, assignment);
    const ofHidden = options.showHidden ? vetOpening(assignment, readDecisions(store, assignment).extensions) : [];
    const rows = (await publish(store, assignment, options.onMove)).rows.filter(({ absent }) => !absent);
    const notes = new Notes();
    const filled = fillAll(rows, { record, assignment, book, column, gradebook }, notes);

    const steps = book.lms ? [book.lms.gradesGo] : [];
    let sheet = options.onlyColumn ? onlyColumn(book, [column.index]) : book.sheet;
    const submissions = [...filled].map(([{ student }, people]) => ({ student, people }));
    const way = usualWay && (book.lms?.saferFeedback?.(book, submissions) ?? usualWay);
    const zip = join(dirname(file), 'upload-feedback.zip');
    const feedback = feedbackOf(filled, store, assignment, options.showHidden);
    if (way && 'cell' in way) {
      fillFeedback(feedback, way, notes);
      if (options.onlyColumn) sheet = onlyColumn(book, [column.index, way.index]);
      // One that an earlier export left here would look like a part of this upload.
      rmSync(zip, { force: true });
      steps.push(way.goes);
    } else if (way && 'headers' in way) {
      sheet = feedbackSheet(feedback, way, book, column);
      steps.push(way.goes);
    } else if (way) {
      writeAtomically(zip, await feedbackZip(feedback, way, notes));
      steps.push(`For the feedback, upload ${zip}`, way.goes);
    }
    writeAtomically(file, writeSheet(sheet));

    const { shard } = record;
    const warnings = [
      ...(shard
        ? [`This is only shard ${shard.index}/${shard.count}. "samplerun merge" puts the class together.`]
        : []),
      ...uploadWarnings(book, column, assignment, sheet === book.sheet),
      ...notes.lines(),
      ...ofHidden,
    ];
    return { file, column: column.header, filled: [...filled.values()].flat().length, warnings, steps };
  });
}

function feedbackWay({ lms }: Gradebook, { platform }: ClassRecord) {
  const way = (lms ?? SYSTEMS.find(({ name }) => name === platform))?.feedback;
  if (way) return way;
  const next = 'Give the gradebook as the LMS exported it, or send each student their page from feedback/.';
  throw new SamplerunError(
    `Neither the download nor the gradebook is an LMS’s, so --feedback has nowhere to go. ${next}`,
  );
}

interface Filling {
  record: ClassRecord;
  assignment: Assignment;
  book: Gradebook;
  column: Column;
  /** The file's name, for messages. */
  gradebook: string;
}

function fillAll(rows: Row[], { record, assignment, book, column, gradebook }: Filling, notes: Notes): Filled {
  // A shard is matched as a part of the whole class, since a namesake may be in another.
  const known = new Map(rows.map(({ student }) => [student.id, student]));
  const students = record.students.map((student) => known.get(student.id) ?? student);
  const latest = new Set(students);
  const earlier = [...known.values()].filter((student) => !latest.has(student));
  const matches = matchClass({ platform: record.platform, students, earlier, file: assignment.file }, book);
  const filled = new Map(
    rows.map((row) => [row, fill(row, matches.get(row.student) ?? { people: [] }, column, notes)]),
  );
  if ([...matches.values()].every(({ people }) => people.length === 0)) {
    const why = [...matches.values()].some(({ note }) => note)
      ? notes.lines()
      : ['Check that it is this course’s and this assignment’s, or grade with --roster to supply netids.'];
    throw new SamplerunError([`No student of this class could be matched to ${gradebook}.`, ...why].join('\n'));
  }
  for (const [{ result }, people] of filled) {
    for (const person of people) {
      const cause = result && book.lms?.skips?.(book, column, person, result.score);
      if (cause) notes.add(cause, describePerson(person));
    }
  }
  const seen = new Set([...matches.values()].flatMap(({ people, rivals = [] }) => [...people, ...rivals]));
  for (const person of book.people.filter((one) => !seen.has(one) && hasId(one))) {
    notes.add('In the gradebook with no submission, and left as they were', describePerson(person));
  }
  return filled;
}
