import { fromLms, partsOf, type Sorted } from '../intake/class/handed-in.js';
import type { Item } from '../intake/class/items.js';
import type { Student } from '../model/class.js';
import { groupBy } from '../support/lists.js';
import { groupKey, membersBy } from './groups.js';
import type { Feedback, Gradebook, Layout, Lms, Match, Person, Table } from './lms.js';
import { commentsColumn, GRADES_GO, isEnglish, modifiedColumn, skips, zipOfPages } from './moodle-upload.js';
import { filedName, haveSameLetters, isPartOfName, nameKey } from './names.js';
import { readTyped } from './typed.js';

// The number is a participant's or a group's, and the name does not say which. The default group has none.
const ENTRY = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;
// Moodle translates its headers and the word "Participant", but not the shape.
const IDENTIFIER = /^([\p{L}\p{M}][\p{L}\p{M}/:() .*-]*?)\s*\d+$/u;

export const moodle: Lms = {
  name: 'Moodle',
  sort,
  layout,
  matcher,
  // A worksheet has one grade, and Moodle skips a row that has changed since it was downloaded.
  takesOldCells: false,
  gradesGo: GRADES_GO,
  skips,
  feedback: zipOfPages,
  // In a group assignment, some versions read a folder's number as a group's and others as a participant's.
  saferFeedback: (book, submissions) => (mayBeInGroups(book, submissions) ? commentsColumn(book) : undefined),
};

async function sort(items: Item[]): Promise<Sorted | undefined> {
  const entries = items.flatMap((item) => {
    const [, name, lmsId, plugin, file] = ENTRY.exec(item.name) ?? [];
    return plugin ? [{ item, name, lmsId, plugin, parts: partsOf(item, file) }] : [];
  });
  if (entries.length === 0) return undefined;
  const sorted: Sorted = { handedIn: [], strays: items.filter(({ name }) => !ENTRY.test(name)), notices: [] };
  for (const own of groupBy(entries, ({ name, lmsId }) => `${name}_${lmsId}`).values()) {
    const [{ name = '', lmsId }] = own;
    const id = lmsId ? `${name}_${lmsId}` : name;
    const files = own.flatMap(({ plugin, parts }) => (plugin === 'file' ? parts : []));
    const typed = await readTyped(
      own.flatMap(({ plugin, parts }) => (plugin === 'file' ? [] : parts.map(({ item }) => item))),
    );
    if (!lmsId)
      sorted.notices.push(`${id}: Moodle keeps one submission for all who are in no group. Check whose it is.`);
    sorted.handedIn.push(fromLms({ id, name, lmsId }, files, typed));
  }
  return sorted;
}

function layout({ headers, words, rows }: Table): Layout | undefined {
  const filled = rows.filter((row) => row.some(Boolean));
  const modified = modifiedColumn(headers);
  const participant = IDENTIFIER.exec(filled[0]?.[0] ?? '')?.[1] ?? '';
  const isTranslated =
    headers.filter(Boolean).length > 5 &&
    !words.some((one) => /^(net ?id|user ?name|login|id)$/.test(one)) &&
    !IDENTIFIER.test(headers[0] ?? '') &&
    participant.length >= (modified < 0 ? 5 : 2);
  if (!isEnglish(words) && !isTranslated) return undefined;
  const grade = words.indexOf('grade');
  return {
    fields: isEnglish(words) ? { lmsId: words.indexOf('identifier') } : { lmsId: 0, name: 1 },
    required: [modified],
    grades: grade < 0 ? [] : [{ index: grade, worth: filled[0]?.[words.indexOf('maximum grade')] }],
  };
}

/** A number alone proves nothing, since it may be a group's or another assignment's. The name has to agree. */
function matcher(book: Gradebook, students: Student[]): (student: Student) => Match {
  const members = membersBy(groupColumn(book, students), book.people);
  const numbered = groupBy(book.people, ({ lmsId }) => lmsId);
  return (student) => {
    const group = members(student);
    if (group) return student.lmsId ? group : { note: 'Handed in by one of those who are in no group', ...group };
    const [person, twin] = (student.lmsId && numbered.get(student.lmsId)) || [];
    if (!person) return { people: [] };
    if (twin) return { people: [], rivals: [person, twin], note: 'More than one row has this number' };
    const name = filedName(student);
    if (haveSameLetters(name, person.name) || isBlind(name, person)) return { people: [person] };
    if (isPartOfName(name, person.name))
      return { people: [person], note: 'Matched by number, and by part of the name' };
    const note =
      'The row with this number has another name. Use this assignment’s own worksheet, with its Group column';
    return { people: [], rivals: [person], note };
  };
}

/** Blind marking puts the word "Participant" in place of the name. */
const isBlind = (name: string, { rows: [cells], lmsId }: Person): boolean =>
  cells.some(({ text }) => haveSameLetters(text, `${name} ${lmsId}`));

/** In a translated worksheet, it is the column that holds the download's names, where those are not people's. */
function groupColumn({ words, people }: Gradebook, students: Student[]): number {
  if (isEnglish(words)) return words.findIndex((header) => /^groups?$/.test(header));
  const personal = new Set(people.map(({ name }) => nameKey(name)));
  const names = students.map(filedName).filter((name) => /\p{L}/u.test(name) && !personal.has(nameKey(name)));
  const keys = new Set(names.map(groupKey));
  return words.findIndex(
    (_, at) => at > 0 && people.some(({ rows: [cells] }) => keys.has(groupKey(cells[at]?.text ?? ''))),
  );
}

/** An English worksheet says so. A translated one is cleared only by a download that names each by their own row. */
function mayBeInGroups(book: Gradebook, submissions: Pick<Feedback, 'student' | 'people'>[]): boolean {
  const students = submissions.map(({ student }) => student);
  if (groupColumn(book, students) >= 0) return true;
  const isOwnRow = (student: Student, person: Person) =>
    student.lmsId === person.lmsId &&
    (haveSameLetters(filedName(student), person.name) || isBlind(filedName(student), person));
  return (
    !isEnglish(book.words) &&
    submissions.some(({ student, people }) => people.some((person) => !isOwnRow(student, person)))
  );
}
