import { Parser } from 'tar/parse';
import { SubmissionError } from '../errors.js';
import { type Budget, isClutter, linkError, type SubmittedFile, safePath } from './files.js';

const REGULAR = ['File', 'OldFile', 'ContiguousFile'];

export async function readTar(bytes: Uint8Array, name: string, budget: Budget): Promise<SubmittedFile[]> {
  const entries: { name: string; type: string; chunks: Buffer[] }[] = [];
  await new Promise((resolve, reject) => {
    const parser = new Parser({
      strict: true,
      onReadEntry(entry) {
        const chunks: Buffer[] = [];
        entries.push({ name: entry.path, type: entry.type, chunks });
        entry.on('data', (chunk) => chunks.push(chunk));
      },
    });
    parser.on('end', resolve);
    parser.on('error', ({ message }: Error) => {
      reject(new SubmissionError(`${name} is damaged or cut short (${message}). Make the archive again.`));
    });
    parser.end(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  });
  return entries.flatMap((entry) => {
    budget.addEntry();
    const path = safePath(entry.name, name);
    if (entry.type === 'Directory') return [];
    if (!REGULAR.includes(entry.type) && !isClutter(path)) throw linkError(name, path);
    const content = Buffer.concat(entry.chunks);
    budget.addBytes(content.length);
    return [{ path, bytes: content }];
  });
}
