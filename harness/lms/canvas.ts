import { ARCHIVE, fromLms, type HandedIn, type Sorted } from '../intake/class/handed-in.js';
import type { Item } from '../intake/class/items.js';
import { nameBeforeCanvas } from '../intake/file-name.js';
import { languageOf } from '../intake/language.js';
import { writeZip } from '../intake/zip.js';
import type { Student } from '../model/class.js';
import { groupBy } from '../support/lists.js';
import { type Entry, LEAST_LIKELY_USER, readEntries } from './canvas-names.js';
import type { Feedback, Gradebook, Layout, Lms, Match, Table } from './lms.js';
import { filedName, haveSameLetters, nameWords } from './names.js';
import { readTyped } from './typed.js';

const ANONYMOUS =
  'Anonymous work cannot be matched to the gradebook. Enter these scores in SpeedGrader, or turn anonymous grading off, download again and grade that';
const GROUP =
  'Filed under a group’s name, so one member’s row has the score. Canvas passes it on to the others, unless the assignment grades each student individually: then copy it to their rows';

export const canvas: Lms = {
  name: 'Canvas',
  sort,
  layout,
  matcher,
  takesOldCells: true,
  gradesGo: 'In Canvas, open Grades and choose "Import".',
  feedback: {
    goes: 'In Canvas, open the assignment and choose "Re-Upload Submissions".',
    files: feedbackFiles,
  },
};

async function sort(items: Item[], file?: string): Promise<Sorted | undefined> {
  const entries = readEntries(items, file);
  // One student's own file can look like this by chance. Half of a class cannot.
  if (entries.length < items.length / 2) return undefined;
  const known = new Set(entries.map(({ item }) => item));
  const students = [...groupBy(entries, ({ name, user }) => `${name}_${user}`)];
  return {
    handedIn: await Promise.all(students.map(([id, own]) => handInOf(id, own, file))),
    strays: items.filter((item) => !known.has(item)),
    notices: entries.every(({ name }) => name === 'anon') ? [`${ANONYMOUS}.`] : [],
  };
}

async function handInOf(id: string, own: [Entry, ...Entry[]], pattern?: string): Promise<HandedIn> {
  const uploads = own.filter(({ attachment }) => attachment);
  const typed = await readTyped(own.flatMap(({ item, attachment }) => (attachment ? [] : [item])));
  // Feedback shows under the name of the upload that it answers, and text opens best under a source file's.
  const answered =
    uploads.find(({ file }) => languageOf(file)) ?? uploads.find(({ file }) => ARCHIVE.test(file)) ?? uploads[0];
  const upload = answered && { id: `${answered.attachment}`, isZip: /\.zip$/i.test(answered.file) || undefined };
  const student = { id, lmsId: own[0].user, otherLmsIds: own[0].otherUsers, late: own[0].isLate || undefined, upload };
  // A netid may end as Canvas's suffix does, and only the roster knows it.
  const named = (netid?: string) => {
    const plain = uploads.map(({ item, file }) => ({ item, file, name: nameBeforeCanvas(file, pattern, netid) }));
    const isShared = (name: string) => plain.filter((other) => other.name === name).length > 1;
    const parts = plain.map(({ item, file, name }) => ({ item, name: isShared(name) ? file : name }));
    return fromLms(student, parts, typed);
  };
  return { ...named(), read: (netid) => named(netid).read() };
}

function layout({ headers, words, rows }: Table): Layout | undefined {
  if (!words.includes('id') || !words.includes('section')) return undefined;
  const points = rows.find(([first = '']) => /points possible/i.test(first));
  const grades = headers.flatMap((header, index) => {
    const [, title, id] = /^(.*?)\s*\((\d+)\)$/s.exec(header) ?? [];
    return id && !/read only/i.test(points?.[index] ?? '') ? [{ index, title, id, worth: points?.[index] }] : [];
  });
  // Canvas knows the columns up to Section by their places.
  const required = [...words.keys()].filter(
    (at) => at <= words.indexOf('section') && !grades.some(({ index }) => index === at),
  );
  return { fields: { lmsId: words.indexOf('id') }, required, grades };
}

function matcher({ people }: Gradebook): (student: Student) => Match | undefined {
  const numbered = groupBy(people, ({ lmsId }) => lmsId);
  return (student) => {
    const found = [student.lmsId, ...(student.otherLmsIds ?? [])].flatMap((id) => (id && numbered.get(id)) || []);
    const [person, rival] = found;
    const name = filedName(student);
    const named = found.filter((one) => haveSameLetters(name.replace(/(_\d+)+$/, ''), one.name));
    if (named.length === 1) return { people: named };
    if (name === 'anon') return { people: [], note: ANONYMOUS };
    if (rival) return { people: [], rivals: found, note: 'More than one row has a number that is in the file’s name' };
    // Release 0.1.0 stored no upload, and took the 1 of "team_1" for a user.
    if (person && !student.upload && Number(student.lmsId) < LEAST_LIKELY_USER)
      return { people: [], rivals: found, note: 'The number may be a group’s. Grade the download again' };
    if (person) return person.name ? { people: found, isGroup: true, note: GROUP } : { people: found };
    // A row that has another number is another person, whatever its name.
    const unnumbered = numbered.get(undefined) ?? [];
    const namesakes = unnumbered.length > 0 ? people.filter((one) => haveSameLetters(name, one.name)) : [];
    return namesakes.length > 0 && namesakes.every(({ lmsId }) => !lmsId) ? undefined : { people: [] };
  };
}

/** Canvas takes the first two pieces that are all digits for the user and the attachment. */
async function feedbackFiles({ student, people, page, text }: Feedback) {
  if (!student.upload || people.some(({ lmsId }) => lmsId && lmsId !== student.lmsId)) return [];
  const name = nameWords(filedName(student)).join('').replace(/^\d*$/, 'group$&');
  const path = `${name}_${student.lmsId}_${student.upload.id}_feedback`;
  if (!student.upload.isZip) return [{ path: `${path}.txt`, bytes: Buffer.from(text) }];
  return [{ path: `${path}.zip`, bytes: await writeZip([{ path: 'feedback.html', bytes: Buffer.from(page) }]) }];
}
