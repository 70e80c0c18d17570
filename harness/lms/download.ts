import { statSync } from 'node:fs';
import { SamplerunError } from '../errors.js';
import type { Sorted } from '../intake/class/handed-in.js';
import { withSafeIds } from '../intake/class/ids.js';
import { type Item, listClass } from '../intake/class/items.js';
import { sortPlain } from '../intake/class/plain.js';
import { sortTurnin } from '../intake/class/turnin.js';
import type { Platform } from '../model/class.js';
import { compareNames } from '../text/words.js';
import { SYSTEMS } from './systems.js';

export interface ClassDownload extends Omit<Sorted, 'strays'> {
  platform: Platform;
}

/**
 * Sorts a download or a folder into students. Its platform is told from the names in it.
 * `file` is the name that the handout asks for.
 */
export async function readClass(path: string, skip: (path: string) => boolean, file?: string): Promise<ClassDownload> {
  const outer = withoutHidden(await listClass(path, skip));
  // Zipping or unpacking often adds one folder around everything.
  const inner = outer.length === 1 ? withoutHidden(outer[0]?.children?.() ?? []) : [];
  const plain = inner.length > 0 && statSync(path).isFile() ? inner : outer;
  const [platform, { handedIn, strays, notices, title }] = (await recognise(inner, file)) ??
    (await recognise(outer, file)) ?? ['plain', sortPlain(plain)];
  if (handedIn.length === 0) {
    throw new SamplerunError(
      `${path} holds no submission. Name an LMS download, or a folder with one entry a student.`,
    );
  }
  return {
    platform,
    title,
    handedIn: withSafeIds(handedIn).sort((a, b) => compareNames(a.student.id, b.student.id)),
    notices: [...notices, ...strays.map(({ name }) => `${name} belongs to no submission, and was not graded.`)],
  };
}

const withoutHidden = (items: Item[]): Item[] =>
  items.filter(({ name }) => !/^\.(git\w*|lock|vscode|idea)$/.test(name));

async function recognise(items: Item[], file?: string): Promise<[Platform, Sorted] | undefined> {
  if (items.length === 0) return undefined;
  for (const { name, sort } of [...SYSTEMS, { name: 'turnin' as const, sort: sortTurnin }]) {
    const sorted = await sort(items, file);
    if (sorted) return [name, sorted];
  }
  return undefined;
}
