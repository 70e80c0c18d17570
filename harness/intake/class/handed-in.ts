import type { Student } from '../../class.js';
import { Budget, type SubmittedFile, safePath } from '../files.js';
import type { Submission } from '../submission.js';
import type { Item } from './items.js';

/** One student's work, still unread. `id` is as the download spells it. */
export interface HandedIn {
  student: Student;
  /** The names under which the student handed it in. */
  name: string;
  read(): Promise<Submission>;
}

export interface Sorted {
  handedIn: HandedIn[];
  /** Items that belong to nobody. */
  strays: Item[];
  notices: string[];
}

/** An item, under the name that the student gave it. A folder's name is dropped. */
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
      files.push(
        ...(part.item.children ? found : found.map(({ bytes }) => ({ path: safePath(part.name, name), bytes }))),
      );
    }
    return { name, origin, files };
  };
  return { student, name, read };
}

/**
 * The files of an LMS's flat download. A folder among them is a zip that a TA has unpacked: beside the zip it is
 * left out, and in place of the zip it is graded as no turn-in.
 */
export function fromFlatDownload(student: Student, parts: Part[]): { handedIn: HandedIn; strays: Item[] } {
  const files = parts.filter(({ item }) => !item.children);
  if (files.length === 0 && parts.length > 0) return { handedIn: handIn(student, parts, 'folder'), strays: [] };
  const strays = parts.flatMap(({ item }) => (item.children ? [item] : []));
  return { handedIn: handIn(student, files, 'lms'), strays };
}

/** A login of letters and digits is taken for the netid. A student number or a first.last may well not be it. */
export const netidFrom = (login: string): string | undefined => (/^[a-z][a-z0-9]*$/i.test(login) ? login : undefined);
