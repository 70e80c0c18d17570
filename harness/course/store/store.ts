import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type * as z from 'zod';
import type { Assignment } from '../../assignment/assignment.js';
import { copyOf } from '../../assignment/copy.js';
import { loadAssignment } from '../../assignment/load.js';
import { SamplerunError } from '../../errors.js';
import type { ClassRecord, StudentResult } from '../../model/class.js';
import { writeAtomically } from '../../support/atomic.js';
import { compareNames } from '../../text/words.js';
import { isIntact } from './checksum.js';
import { type Lock, lockFolder } from './lock.js';
import { upgradeResult } from './upgrade.js';

const RECORD = 'class.json';

/** The folder of a graded class. */
export class Store {
  constructor(
    readonly folder: string,
    private readonly lock?: Lock,
  ) {}

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  /** Pages can be made again, so they are not worth a wait for the disk. */
  write(path: string, content: string | Uint8Array): void {
    this.lock?.confirm();
    writeAtomically(this.path(path), content, !path.endsWith('.html'));
  }

  /** For a JSON file that cannot be made again. `next` says what to do if it is damaged. */
  readChecked<T>(path: string, schema: z.ZodType<T>, next: string): T | undefined {
    const file = this.path(path);
    if (!existsSync(file)) return undefined;
    try {
      return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch {
      throw new SamplerunError(`${file} is damaged, or from a later samplerun. ${next}`);
    }
  }

  findRecord(): ClassRecord | undefined {
    return readStored<ClassRecord>(this.path(RECORD), 'students');
  }

  record(): ClassRecord {
    const record = this.findRecord();
    if (record) return record;
    throw new SamplerunError(`${this.folder} holds no graded class. Name the --out folder of "samplerun grade".`);
  }

  saveRecord(record: ClassRecord): void {
    this.write(RECORD, `${JSON.stringify(record, undefined, 2)}\n`);
  }

  ids(): string[] {
    const names = existsSync(this.path('results')) ? readdirSync(this.path('results')) : [];
    return names.flatMap((name) => /^([^.].*)\.json$/s.exec(name)?.[1]?.normalize('NFC') ?? []).sort(compareNames);
  }

  result(id: string): StudentResult | undefined {
    const stored = readStored<StudentResult>(this.path('results', `${id}.json`), 'fingerprints');
    return stored && isIntact(stored, id) ? upgradeResult(stored) : undefined;
  }

  /** A sentence that names the student's file, if there is one and it cannot be trusted. */
  damageTo(id: string): string | undefined {
    const file = this.path('results', `${id}.json`);
    return existsSync(file) && !this.result(id) ? `${file} was damaged or edited by hand.` : undefined;
  }

  /** The assignment as it was graded, so that scoring again needs nothing outside this folder. */
  assignment(): Assignment {
    return loadAssignment(resolve(this.path('assignment')));
  }

  saveAssignment(assignment: Assignment): void {
    const files = copyOf(assignment, 'staff');
    rmSync(this.path('.assignment'), { recursive: true, force: true });
    for (const { path, bytes } of files) writeAtomically(this.path('.assignment', path), bytes, false);
    rmSync(this.path('assignment'), { recursive: true, force: true });
    renameSync(this.path('.assignment'), this.path('assignment'));
  }

  /** Refuses a folder that holds other things under the names that a class uses. */
  claimFor(assignment: string): void {
    const stored = this.findRecord()?.assignment;
    const elsewhere = 'Choose another folder for --out.';
    if (stored && stored !== assignment) {
      throw new SamplerunError(`${this.folder} holds the results of "${stored}", not "${assignment}". ${elsewhere}`);
    }
    const taken = ['assignment', 'index.html', 'grades.csv'].find((name) => existsSync(this.path(name)));
    if (taken && !existsSync(this.path(RECORD)) && !existsSync(this.path('students'))) {
      throw new SamplerunError(`${this.path(taken)} was not written by samplerun, and would be lost. ${elsewhere}`);
    }
  }
}

/** Lends the folder to one run at a time. */
export async function withStore<T>(folder: string, use: (store: Store) => Promise<T> | T): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const lock = await lockFolder(folder);
  try {
    return await use(new Store(folder, lock));
  } finally {
    lock.release();
  }
}

/** A damaged file counts as missing, so that `grade` makes it again. */
function readStored<T>(file: string, key: keyof T & string): T | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  let stored: Record<string, unknown> | null;
  try {
    stored = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (typeof stored?.schema === 'number' && stored.schema > 1) {
    throw new SamplerunError(`${file} has format ${stored.schema}, from a later samplerun. Upgrade this one.`);
  }
  return stored?.[key] ? (stored as T) : undefined;
}
