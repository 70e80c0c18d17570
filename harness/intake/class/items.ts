import { existsSync, lstatSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SamplerunError, SubmissionError } from '../../errors.js';
import { compareNames } from '../../text/words.js';
import { Budget, isClutter, isSystemClutter, linkError, type SubmittedFile, safePath } from '../files.js';
import { readFile, readFolder } from '../folder.js';
import { kindOf } from '../kind.js';
import { listZip, type ZipEntry } from '../zip.js';

const MOST_ENTRIES = 200_000;

/** A file or a folder of a class, on disk or in a zip. Nothing is read until it is asked for. */
export interface Item {
  name: string;
  modified: number;
  /** Absent for a file. */
  children?: () => Item[];
  /** A file gives itself, and a folder all that it holds. */
  read(budget: Budget): Promise<SubmittedFile[]>;
}

/** `skip` leaves out what is known to be no submission, such as the folder of results. */
export async function listClass(path: string, skip: (path: string) => boolean): Promise<Item[]> {
  if (!existsSync(path)) throw new SamplerunError(`There is no file or folder at ${path}. Check its spelling.`);
  if (statSync(path).isDirectory()) return itemsOnDisk(path, skip);
  const blob = await openAsBlob(path);
  if (kindOf(new Uint8Array(await blob.slice(0, 4096).arrayBuffer())) !== 'zip') {
    throw new SamplerunError(
      `${path} is neither a zip nor a folder. Unpack an archive of another kind first. For one program, use: samplerun check`,
    );
  }
  const budget = new Budget(basename(path), { entries: MOST_ENTRIES, megabytes: 0 });
  try {
    const entries = await listZip(blob, basename(path), budget);
    return itemsInZip(entries.map((entry) => ({ entry, parts: partsOf(entry.name) })));
  } catch (error) {
    if (!(error instanceof SubmissionError)) throw error;
    const limit = `It must be whole and hold at most ${MOST_ENTRIES} files.`;
    throw new SamplerunError(`${path} cannot be read as a class. ${limit} Download it again.`);
  }
}

const partsOf = (name: string): string[] =>
  name
    .normalize('NFC')
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.');

const tidy = (items: Item[]): Item[] =>
  items.filter(({ name }) => !isSystemClutter(name)).sort((a, b) => compareNames(a.name, b.name));

function itemsOnDisk(folder: string, skip: (path: string) => boolean): Item[] {
  const item = (name: string): Item => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    const known = { name: name.normalize('NFC'), modified: stats.mtimeMs };
    if (stats.isDirectory()) {
      return {
        ...known,
        children: () => itemsOnDisk(path, skip),
        read: async (budget) => readFolder(path, budget, skip),
      };
    }
    return {
      ...known,
      async read(budget) {
        if (stats.isSymbolicLink()) throw linkError(basename(folder), name);
        return [{ path: known.name, bytes: readFile(path, budget) }];
      },
    };
  };
  return tidy(
    readdirSync(folder)
      .filter((name) => !skip(join(folder, name)))
      .map(item),
  );
}

interface Placed {
  entry: ZipEntry;
  /** The entry's path below the folder in hand. */
  parts: string[];
}

function itemsInZip(placed: Placed[]): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, Placed[]>();
  for (const { entry, parts } of placed) {
    const [name = '', ...below] = parts;
    if (below.length === 0) {
      const read = async (budget: Budget) => [
        { path: safePath(name, 'The download'), bytes: await entry.read(budget) },
      ];
      items.push({ name, modified: entry.modified, read });
    } else if (folders.has(name)) folders.get(name)?.push({ entry, parts: below });
    else folders.set(name, [{ entry, parts: below }]);
  }
  for (const [name, inside] of folders) {
    items.push({ name, modified: 0, children: () => itemsInZip(inside), read: (budget) => read(name, inside, budget) });
  }
  return tidy(items);
}

async function read(folder: string, inside: Placed[], budget: Budget): Promise<SubmittedFile[]> {
  const files: SubmittedFile[] = [];
  for (const { entry, parts } of inside.filter(({ parts }) => !isClutter(parts.join('/')))) {
    budget.addEntry();
    files.push({ path: safePath(parts.join('/'), folder), bytes: await entry.read(budget) });
  }
  return files;
}

/** A file's bytes, for recognising it. One that cannot be read is recognised as nothing. */
export async function peek(item: Item): Promise<Uint8Array> {
  const files = item.children ? [] : await item.read(new Budget(item.name)).catch(() => []);
  return files[0]?.bytes ?? new Uint8Array();
}
