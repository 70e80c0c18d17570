import type { Student } from '../../model/class.js';
import { Budget, type SubmittedFile, safePath } from '../files.js';
import type { Submission } from '../submission.js';
import type { Item } from './items.js';

/** One student's work, still unread. `id` is as the download spells it. */
export interface HandedIn {
  student: Student;
  /** The names under which the student handed it in. */
  name: string;
  /** Text that was typed into the LMS. It goes to a TA if no file holds a program. */
  typed?: string;
  read(netid?: string): Promise<Submission>;
}

export interface Sorted {
  handedIn: HandedIn[];
  /** Items that belong to nobody. */
  strays: Item[];
  notices: string[];
  /** What the LMS calls the assignment. */
  title?: string;
}

/** An item, under the name that the student gave it. The name of a lone folder is dropped. */
export interface Part {
  item: Item;
  name: string;
}

export function handIn(student: Student, parts: Part[], origin: Submission['origin']): HandedIn {
  const name = parts.map((part) => part.name).join(', ') || 'The submission';
  const read = async () => {
    const budget = new Budget(name);
    const files: SubmittedFile[] = [];
    for (const part of parts) {
      const found = await part.item.read(budget);
      const pathOf = (path: string) =>
        part.item.children ? (parts.length > 1 ? `${part.name}/${path}` : path) : part.name;
      files.push(...found.map(({ path, bytes }) => ({ path: safePath(pathOf(path), name), bytes })));
    }
    return { name, origin, files };
  };
  return { student, name, read };
}

/**
 * What an LMS holds of one student. A folder beside an archive of its name was unpacked by a TA, and is left out.
 * Folders alone may stand in place of such an archive, so they are graded as no turn-in.
 */
export function fromLms(student: Student, all: Part[], typed?: string): HandedIn {
  const stemOf = (name: string) => name.replace(ARCHIVE, '');
  const archives = all.filter(({ item, name }) => !item.children && ARCHIVE.test(name));
  const parts = all.filter(({ item, name }) => !item.children || !archives.some((one) => stemOf(one.name) === name));
  const origin = parts.length > 0 && parts.every(({ item }) => item.children) ? 'folder' : 'lms';
  const comment = [parts.length > 0 && typed, student.comment].filter(Boolean).join('\n\n') || undefined;
  return { ...handIn({ ...student, comment }, parts, origin), typed };
}

export const ARCHIVE = /\.(zip|tar|tgz|tar\.gz|7z|rar)$/i;

/** What a folder holds, or a file under the name that follows the LMS's own words. */
export const partsOf = (item: Item, name?: string): Part[] =>
  name ? [{ item, name }] : (item.children?.() ?? []).map((child) => ({ item: child, name: child.name }));

/** A login of letters and digits is taken for the netid. A student number or a first.last may well not be it. */
export const netidFrom = (login: string): string | undefined => (/^[a-z][a-z0-9]*$/i.test(login) ? login : undefined);
