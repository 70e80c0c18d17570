import type { Assignment } from '../assignment/assignment.js';
import type { Student } from '../class.js';
import { safeId } from '../intake/class/class.js';
import { matchPeople, readPeople } from './people.js';

/** Gives the students their netids and names, and finds who is on one side only. */
export function applyRoster(
  file: string,
  students: Student[],
  assignment: Assignment,
): { absent: Student[]; notices: string[] } {
  const { people } = readPeople(file);
  const matches = matchPeople(students, people, assignment);
  const notices: string[] = [];
  for (const student of students) {
    const { rows: [person] = [], byName } = matches.get(student) ?? {};
    if (!person) notices.push(`${student.id} is not on the roster, and was graded all the same.`);
    else Object.assign(student, { name: person.name ?? student.name, netid: person.netid ?? student.netid });
    if (byName) notices.push(`${student.id} was matched to the roster by name alone.`);
  }
  const present = new Set([...matches.values()].flatMap(({ rows }) => rows));
  const absent = people
    .filter((person) => !present.has(person))
    .map(
      ({ name, netid, email, lmsId }): Student => ({
        id: safeId(netid ?? email ?? [name, lmsId].filter(Boolean).join('_')),
        name,
        netid,
        lmsId,
      }),
    );
  return { absent: [...new Map(absent.map((student) => [student.id, student])).values()], notices };
}
