import { safeId } from '../../intake/class/ids.js';
import { hasId, readGradebook } from '../../lms/gradebook.js';
import type { Match } from '../../lms/lms.js';
import { type ClassList, describeMatch, matchClass } from '../../lms/match.js';
import { withoutDomain } from '../../lms/names.js';
import type { Student } from '../../model/class.js';
import { groupBy } from '../../support/lists.js';
import { Notes } from '../../support/notes.js';

/** Gives the students their netids and names, and finds who is on one side only. */
export function applyRoster(file: string, list: ClassList): { absent: Student[]; notices: string[] } {
  const book = readGradebook(file);
  const matches = matchClass(list, book);
  const sections = book.headers.findIndex((header) =>
    /^(lab |discussion )?sections?$|^child course id$/i.test(header.trim()),
  );
  const notes = new Notes();
  const strangers: string[] = [];
  for (const [student, match] of matches) {
    if (match.note) notes.add(match.note, describeMatch(student, match));
    else if (match.people.length === 0)
      strangers.push(`${student.id} is not on the roster, and was graded all the same.`);
    const section = match.people[0]?.rows[0][sections]?.text.trim();
    Object.assign(student, learnedFrom(match, student), section && { section });
  }
  const present = new Set([...matches.values()].flatMap(({ people, rivals = [] }) => [...people, ...rivals]));
  const logins = groupBy(book.people, ({ username = '' }) => withoutDomain(username));
  const absent = book.people
    .filter((person) => !present.has(person) && hasId(person))
    .map(({ name, username, email, number, lmsId }): Student => {
      const netid = username && withoutDomain(username);
      const login = netid && logins.get(netid)?.length === 1 ? netid : username;
      return { id: safeId(login ?? email ?? [name, lmsId ?? number].filter(Boolean).join('_')), name, netid, lmsId };
    });
  return {
    absent: [...new Map(absent.map((student) => [student.id, student])).values()],
    notices: [...notes.lines(), ...strangers],
  };
}

/** A group takes no member's name or netid. */
function learnedFrom({ people: [person], isGroup, byName }: Match, student: Student): Partial<Student> {
  if (!person || isGroup) return {};
  const netid = person.username && withoutDomain(person.username);
  return { name: person.name ?? student.name, netid: netid ?? student.netid, matchedByName: byName || undefined };
}
