import { netidIn } from '../intake/file-name.js';
import type { Platform, Student } from '../model/class.js';
import { groupBy } from '../support/lists.js';
import type { Gradebook, Match, Person } from './lms.js';
import { describePerson, filedName, isPartOfName, nameKey, nameWords, withoutDomain } from './names.js';

export interface ClassList {
  platform: Platform;
  students: Student[];
  /** Students of an earlier download, who give way to those of the latest. */
  earlier?: Student[];
  /** The name that the handout asks for, which may hold the netid. */
  file?: string;
}

/** Something by which both sides may know a student. */
interface Key {
  ofStudent(student: Student): string | undefined;
  ofPerson(person: Person): string | undefined;
  isName?: boolean;
}

const BY_NAME = 'Matched by name alone';

const loginOf = ({ username, email }: Person) => username ?? email;

/** From the surest to the least sure. */
function keysFor(file?: string): Key[] {
  const local = (person: Person) => withoutDomain(loginOf(person) ?? '');
  const surnameFirst = (name = '') => (name.includes(',') ? name : name.replace(/^(\S+) (.*)/, '$2 $1'));
  return [
    { ofStudent: ({ id }) => id, ofPerson: loginOf },
    { ofStudent: ({ id }) => id, ofPerson: ({ email }) => email },
    { ofStudent: ({ id }) => withoutDomain(id), ofPerson: local },
    { ofStudent: ({ netid }) => netid, ofPerson: local },
    { ofStudent: ({ id }) => file && netidIn(file, id), ofPerson: local },
    { ofStudent: ({ name, id }) => nameKey(name ?? id), ofPerson: ({ name }) => nameKey(name), isName: true },
    // Canvas runs the last name and the first together.
    {
      ofStudent: (student) => student.lmsId && nameWords(filedName(student)).join(''),
      ofPerson: ({ name }) => nameWords(surnameFirst(name)).join(''),
      isName: true,
    },
  ];
}

/**
 * Says whose work each submission is. A submission goes to one person or one group, and a person gets one submission.
 * A match that is not certain has a note, and so has one that was refused.
 */
export function matchClass(
  { platform, students, earlier = [], file }: ClassList,
  book: Gradebook,
): Map<Student, Match> {
  const own = book.lms?.name === platform ? book.lms.matcher?.(book, students) : undefined;
  const ways = [own, ...keysFor(file).map((key) => matcherBy(key, book.people, platform))];
  const claims = [...students, ...earlier].map((student, at) => {
    const behind = at < students.length ? 0 : ways.length;
    for (const [rank, way] of ways.entries()) {
      const match = way?.(student);
      if (match) return { student, match, rank: rank + behind };
    }
    return { student, match: { people: [] } as Match, rank: 0 };
  });
  const claimants = groupBy(
    claims.flatMap((claim) => claim.match.people.map((person) => ({ person, claim }))),
    ({ person }) => person,
  );
  return new Map(
    claims.map(({ student, match, rank }) => {
      const isContested = match.people.some((person) =>
        claimants.get(person)?.some(({ claim }) => claim.student !== student && claim.rank <= rank),
      );
      const refused = { people: [], rivals: match.people, note: 'Another submission fits the same row' };
      return [student, isContested ? refused : match];
    }),
  );
}

function matcherBy({ ofStudent, ofPerson, isName }: Key, people: Person[], platform: Platform) {
  const index = groupBy(people, (person) => ofPerson(person)?.toLowerCase());
  return (student: Student): Match | undefined => {
    const value = ofStudent(student)?.toLowerCase();
    const found = value ? index.get(value) : undefined;
    const differs = (person: Person) =>
      hasOtherDomain(student, person) || (isName && hasLogins(student, person, platform));
    if (!found || found.every(differs)) return undefined;
    if (found.length > 1) return { people: [], rivals: found, note: 'More than one person could be meant' };
    if (isName || student.matchedByName) return { people: found, byName: true, note: BY_NAME };
    const [{ name, username }] = found;
    // The first part of an email address need not be its owner's login.
    const isOdd = username?.toLowerCase() !== value && name && student.name && !isPartOfName(name, student.name);
    return { people: found, note: isOdd ? 'Matched by login, though the names differ' : undefined };
  };
}

function hasOtherDomain({ id }: Student, person: Person): boolean {
  const addresses = [person.username, person.email].flatMap((one) => (one?.includes('@') ? [one.toLowerCase()] : []));
  return id.includes('@') && addresses.length > 0 && !addresses.includes(id.toLowerCase());
}

/** Two people can share a name, so a name never outweighs logins that both sides have. */
const hasLogins = ({ id, netid }: Student, { username }: Person, platform: Platform): boolean =>
  !!username && (!!netid || (['Blackboard', 'turnin'].includes(platform) && !id.includes(' ')));

/** A submission with the people whom it went to, or could have. */
export function describeMatch({ id }: Student, { people, rivals }: Match): string {
  if (rivals) return `${id} (${rivals.map(describePerson).join(' or ')})`;
  return people.length > 0 ? `${id} → ${people.map(describePerson).join(' and ')}` : id;
}
