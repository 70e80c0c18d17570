import {
  BlobReader,
  configure,
  type Entry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js';
import { errorCode, SubmissionError } from '../errors.js';
import { type Budget, isClutter, linkError, type SubmittedFile, safePath } from './files.js';

configure({ useWebWorkers: false });

const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface ZipEntry {
  /** As the zip spells it. It may lead anywhere. */
  name: string;
  modified: number;
  read(budget: Budget): Promise<Uint8Array>;
}

/** The files of a zip. Nothing is unpacked until it is read. */
export async function listZip(source: Uint8Array | Blob, name: string, budget: Budget): Promise<ZipEntry[]> {
  const reader = new ZipReader(source instanceof Uint8Array ? new Uint8ArrayReader(source) : new BlobReader(source), {
    filenameValidation: 'tolerant',
  });
  const entries: ZipEntry[] = [];
  await orDamaged(name, async () => {
    for await (const entry of reader.getEntriesGenerator()) {
      budget.addEntry();
      if (!entry.directory && !entry.filename.endsWith('\\')) {
        entries.push({
          name: entry.filename,
          modified: Number(entry.lastModDate),
          read: (own) => orDamaged(name, () => readEntry(entry, name, own)),
        });
      }
    }
  });
  return entries;
}

export async function readZip(bytes: Uint8Array, name: string, budget: Budget): Promise<SubmittedFile[]> {
  const files: SubmittedFile[] = [];
  for (const entry of await listZip(bytes, name, budget)) {
    const path = safePath(entry.name, name);
    files.push({ path, bytes: isClutter(path) ? new Uint8Array() : await entry.read(budget) });
  }
  return files;
}

export async function writeZip(files: (SubmittedFile & { executable?: boolean })[]): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter());
  for (const { path, bytes, executable } of files) await writer.add(path, new Uint8ArrayReader(bytes), { executable });
  return writer.close();
}

async function readEntry(entry: Entry & { directory: false }, name: string, budget: Budget): Promise<Uint8Array> {
  if (entry.encrypted) throw new SubmissionError(`${name} is encrypted. Zip the file again without a password.`);
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) throw linkError(name, entry.filename);
  if (entry.uncompressedSize > budget.bytesLeft) throw budget.tooLarge();
  const chunks: Uint8Array[] = [];
  const counted = new WritableStream<Uint8Array>({
    write(chunk) {
      budget.addBytes(chunk.length);
      chunks.push(chunk);
    },
  });
  await entry.getData(counted, { checkSignature: true });
  return Buffer.concat(chunks);
}

async function orDamaged<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof SubmissionError || /^E[A-Z]+$/.test(errorCode(error) ?? '')) throw error;
    throw new SubmissionError(`${name} is damaged or cut short (${(error as Error).message}). Zip the file again.`);
  }
}
