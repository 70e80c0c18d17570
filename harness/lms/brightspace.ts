import { ARCHIVE, fromLms, type Part, partsOf, type Sorted } from '../intake/class/handed-in.js';
import type { Item } from '../intake/class/items.js';
import type { Student } from '../model/class.js';
import { groupBy, uniqueBy } from '../support/lists.js';
import { readTime } from './brightspace-time.js';
import { membersBy } from './groups.js';
import type { Gradebook, Layout, Lms, Match, Person, Table } from './lms.js';
import { filedName, isPartOfName, nameKey, withoutDomain } from './names.js';
import { readTyped } from './typed.js';

const GRADE = /^(.*?)\s*(?:Points|Text) Grade\s*(?:<(.*)>)?$/is;

interface Upload {
  lmsId: string;
  /** A name, perhaps with a username or a student number, or a group. */
  who: string;
  folder: string;
  time?: string;
  parts: Part[];
}

export const brightspace: Lms = {
  name: 'Brightspace',
  sort,
  layout,
  matcher,
  takesOldCells: true,
  gradesGo: 'In Brightspace, open Grades and choose "Import".',
  feedback: {
    goes: 'In Brightspace, open the assignment’s submissions and choose "Add Feedback Files".',
    files: async ({ student: { upload }, page }) =>
      upload ? [{ path: `${upload.id}/feedback.html`, bytes: Buffer.from(page) }] : [],
  },
};

async function sort(items: Item[]): Promise<Sorted | undefined> {
  const entries = items.flatMap((item) => uploadOf(item) ?? []);
  if (entries.length === 0) return undefined;
  const uploads = [...groupBy(entries, ({ folder }) => folder).values()].map((files) => ({
    ...files[0],
    parts: files.flatMap(({ parts }) => parts),
  }));
  const strays = items.filter((item) => item.name !== 'index.html' && !uploadOf(item));
  const sorted: Sorted = { handedIn: [], strays, notices: [] };
  for (const [lmsId, own] of groupBy(uploads, (upload) => upload.lmsId)) {
    own.reverse().sort((a, b) => (b.time ?? '').localeCompare(a.time ?? ''));
    const [{ who, folder, time, parts: latest }] = own;
    const id = `${who}_${lmsId}`;
    const all = standingParts(own);
    // Brightspace saves typed text as a page.
    const pages = all.filter(({ name }) => /\.html?$/i.test(name));
    const parts = pages.length === all.length ? [] : all;
    const older = parts.filter((part) => !latest.includes(part)).map(({ name }) => name);
    if (older.length > 0)
      sorted.notices.push(`${id}: the last upload was graded with ${older.join(', ')} from before.`);
    if (own.length > 1 && own.some((upload) => !upload.time)) {
      sorted.notices.push(`${id}: the dates could not be read, so check that "${folder}" is the last upload.`);
    }
    const attempt = time && `${time} (${own.length} of ${own.length})`;
    const student = { id, name: who, lmsId, attempt, handedIn: time, upload: { id: folder } };
    const typed = parts.length > 0 ? undefined : await readTyped(pages.map(({ item }) => item));
    sorted.handedIn.push(fromLms(student, parts, typed));
  }
  return sorted;
}

/** "1001-555 - Ann Sample - Feb 2, 2026 926 AM" is a folder, or in an older download the start of a file's name. */
function uploadOf(item: Item): Upload | undefined {
  const pieces = item.name.split(' - ');
  const lmsId = /^(\d+)-\d+$/.exec(pieces[0] ?? '')?.[1];
  const isTime = (piece: string) => /\b20\d\d/.test(piece) && (piece.match(/\d+/g) ?? []).length >= 3;
  const at = pieces.findIndex((piece, index) => index > 1 && isTime(piece));
  if (!lmsId || at < 0) return undefined;
  const file = pieces.slice(at + 1).join(' - ') || (item.children ? undefined : item.name);
  const [who, folder] = [pieces.slice(1, at).join(' - '), pieces.slice(0, at + 1).join(' - ')];
  return { lmsId, who, folder, time: readTime(pieces[at] ?? ''), parts: partsOf(item, file) };
}

/** A later upload may hold only the files that changed. An archive is the whole program, so nothing before it counts. */
function standingParts(newestFirst: Upload[]): Part[] {
  const whole = newestFirst.findIndex(({ parts }) => parts.some(({ name }) => ARCHIVE.test(name)));
  const parts = newestFirst.slice(0, whole < 0 ? undefined : whole + 1).flatMap((upload) => upload.parts);
  return uniqueBy(parts, ({ name }) => name);
}

function layout({ headers, words }: Table): Layout | undefined {
  const end = words.indexOf('end of line indicator');
  if (end < 0 && !words.some((header) => /^org ?defined ?id$/.test(header))) return undefined;
  const grades = headers.flatMap((header, index) => {
    const [, title, details = ''] = GRADE.exec(header) ?? [];
    return title ? [{ index, title, worth: /Max ?Points:\s*([\d.,]+)/i.exec(details)?.[1] }] : [];
  });
  return { required: [end], grades };
}

/** The download's number is not in the gradebook. Only a username or a student number beside the name is certain. */
function matcher({ people, words, grades }: Gradebook): (student: Student) => Match | undefined {
  const ids = people.flatMap((person) => [person.username, person.number].map((id) => ({ person, id })));
  const index = groupBy(ids, ({ id }) => id && withoutDomain(id).toLowerCase());
  const [column = -1, rival] = [...words.keys()].filter(
    (at) => /\b(group|team)s?\b/.test(words[at] ?? '') && !grades.some((grade) => grade.index === at),
  );
  const members = membersBy(rival === undefined ? column : -1, people);
  const names = new Set(people.map(({ name }) => nameKey(name)));
  return (student) => {
    const who = filedName(student);
    if (names.has(nameKey(who))) return undefined;
    const pieces = who.split(/[\s,()]+/);
    // A word with a capital and no digit is part of the name, even if it is also someone's username.
    const owners = pieces
      .filter((piece) => /\d|^\p{Ll}/u.test(piece))
      .flatMap((piece) => {
        const rest = pieces.filter((other) => other !== piece).join(' ');
        const fits = ({ name }: Person) => (name ? isPartOfName(rest, name) : piece.length > 3);
        return (index.get(withoutDomain(piece).toLowerCase()) ?? []).map(({ person }) => person).filter(fits);
      });
    const [found, other] = new Set(owners);
    if (found && !other) return { people: [found] };
    const group = members(student);
    return group && { note: 'Matched by the group’s name alone', ...group };
  };
}
