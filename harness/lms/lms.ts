// What samplerun needs to know of one LMS. Each has a file of its own, and systems.ts lists them.

import type { Sorted } from '../intake/class/handed-in.js';
import type { Item } from '../intake/class/items.js';
import type { SubmittedFile } from '../intake/files.js';
import type { Platform, Student } from '../model/class.js';
import type { Cell, Sheet } from './sheet.js';

export interface Lms {
  name: Platform;
  /** Sorts a download into students, if it is this LMS's. `file` is the name that the handout asks for. */
  sort(items: Item[], file?: string): Promise<Sorted | undefined>;
  /** Says where things are in a gradebook, if it is this LMS's. */
  layout(table: Table): Layout | undefined;
  /** Settles those students of its download whom its gradebook can tell. The others are tried by login and name. */
  matcher?(book: Gradebook, students: Student[]): (student: Student) => Match | undefined;
  /** Whether an upload's other columns would overwrite what the LMS holds by then. */
  takesOldCells: boolean;
  /** Where to upload the grades. */
  gradesGo: string;
  /** Why it would pass over this person's score without a word, if it would. */
  skips?(book: Gradebook, column: Column, person: Person, score: number): string | undefined;
  feedback: ZipFeedback | ColumnFeedback;
  /** The way to take instead, where `feedback` could reach other people than these submissions' own. */
  saferFeedback?(book: Gradebook, submissions: Pick<Feedback, 'student' | 'people'>[]): CellFeedback | undefined;
}

/** A sheet's trimmed text from its header down. `words` has each header in lower case, without punctuation. */
export interface Table {
  headers: string[];
  words: string[];
  rows: string[][];
}

/** What says who a row is. */
export type Field = 'name' | 'first' | 'last' | 'username' | 'email' | 'lmsId' | 'number';

export interface Layout {
  /** Columns that their headers would not tell. */
  fields?: Partial<Record<Field, number>>;
  /** Other columns without which the LMS refuses an upload. */
  required?: number[];
  grades: GradeColumn[];
}

export interface GradeColumn {
  index: number;
  /** The assignment's name. A sheet that belongs to one assignment has none. */
  title?: string;
  id?: string;
  /** Its full marks, as the file spells them. */
  worth?: string;
}

/** A roster or a gradebook. */
export interface Column {
  index: number;
  header: string;
  /** Its full marks, where the file says. */
  worth?: number;
  /** Moodle reads a number in the uploader's locale, which shows in the numbers that it wrote. */
  decimalMark: string;
  /** It has the assignment's name, or the user named it. Otherwise it is merely the only one there is. */
  isMeant: boolean;
}

export interface Gradebook extends Table {
  sheet: Sheet;
  lms?: Lms;
  people: Person[];
  /** The columns that every upload holds, and that no grade may be written to. */
  identity: number[];
  grades: GradeColumn[];
}

export interface Person extends Partial<Record<Exclude<Field, 'first' | 'last'>, string>> {
  /** A student who is in two sections has two. */
  rows: [Cell[], ...Cell[][]];
}

/** Whose work a submission is. */
export interface Match {
  /** Empty where that cannot be told, and more than one only for a group. */
  people: Person[];
  /** Those who were passed over because any of them could be meant. */
  rivals?: Person[];
  isGroup?: boolean;
  byName?: boolean;
  /** Why a TA has to see this match, or why there is none. Students with the same note are listed together. */
  note?: string;
}

/** One submission's feedback. `people` are those whose rows hold its score. */
export interface Feedback {
  student: Student;
  people: Person[];
  page: string;
  text: string;
}

export interface ZipFeedback {
  goes: string;
  files(feedback: Feedback): Promise<SubmittedFile[]>;
}

/** It goes into a column that the gradebook already has. */
export interface CellFeedback {
  goes: string;
  index: number;
  cell(feedback: Feedback): string;
}

export interface ColumnFeedback {
  goes: string;
  /** They follow the grade, in an upload of that one grade. */
  headers: string[];
  /** `old` is what the gradebook had under those headers. */
  cells(feedback: Feedback, old: string[]): string[];
}
