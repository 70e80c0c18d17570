import type { Student } from '../model/class.js';
import { wordsOf } from '../text/words.js';
import type { Person } from './lms.js';

export const nameWords = (name = ''): string[] => wordsOf(name.normalize('NFKD').replace(/\p{M}/gu, ''));

/** The same for one name in any order, with or without its accents. */
export const nameKey = (name?: string): string => nameWords(name).sort().join(' ');

/** Enough to confirm an id, and too little to find a person: an LMS may reorder a name and run it together. */
export function haveSameLetters(one?: string, other?: string): boolean {
  const letters = (name?: string) => [...nameWords(name).join('')].sort().join('');
  return letters(one) === letters(other);
}

/** Whether one is the other with more words, such as a middle name. */
export function isPartOfName(one?: string, other?: string): boolean {
  const [short = [], long = []] = [nameWords(one), nameWords(other)].sort((a, b) => a.length - b.length);
  return short.length > 0 && short.every((word) => long.includes(word));
}

/** The name in the download. A roster may have replaced `name`, so it is read from the id. */
export const filedName = ({ id, lmsId, name }: Student): string =>
  lmsId && id.endsWith(`_${lmsId}`) ? id.slice(0, -lmsId.length - 1) : (name ?? id);

export const describePerson = ({ name, username, email, number, lmsId }: Person): string =>
  [name, username ?? email ?? number ?? lmsId].filter(Boolean).join(', ');

export const withoutDomain = (login: string): string => login.replace(/@.*/, '');
