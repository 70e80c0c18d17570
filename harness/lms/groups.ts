import type { Student } from '../model/class.js';
import { countDistinct, groupBy } from '../support/lists.js';
import type { Match, Person } from './lms.js';
import { filedName } from './names.js';

/** A group's name, less what an LMS drops or replaces to make a file's name of it. */
export const groupKey = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_&<>"`|':\\/*?]/g, '');

/** Finds a group's members by the gradebook's column of groups. The number in a group's file names is nobody's. */
export function membersBy(column: number, people: Person[]): (student: Student) => Match | undefined {
  const groupOf = ({ rows: [cells] }: Person) => cells[column]?.text.trim() ?? '';
  const groups = groupBy(people.filter(groupOf), (person) => groupKey(groupOf(person)));
  return (student) => {
    const members = groups.get(groupKey(filedName(student)));
    if (!members) return undefined;
    if (countDistinct(members.map(groupOf)) === 1) return { people: members, isGroup: true };
    return { people: [], rivals: members, note: 'More than one group has this name' };
  };
}
