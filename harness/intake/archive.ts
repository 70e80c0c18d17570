import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { execa } from 'execa';
import { errorCode, SamplerunError, SubmissionError } from '../errors.js';
import { findProgram } from '../process/find-program.js';
import { installCommand } from '../process/install.js';
import { type Budget, isClutter, MAX_ARCHIVE_DEPTH, type SubmittedFile } from './files.js';
import { type ArchiveKind, isArchive, kindOf } from './kind.js';

/** Replaces each archive among the files with a folder of what it holds, in memory. Clutter is dropped. */
export async function expand(files: SubmittedFile[], budget: Budget, depth = 0): Promise<SubmittedFile[]> {
  const expanded: SubmittedFile[] = [];
  for (const file of files.filter(({ path }) => !isClutter(path))) {
    const kind = kindOf(file.bytes);
    if (!isArchive(kind) || /\.jar$/i.test(file.path)) {
      expanded.push(file);
      continue;
    }
    if (depth >= MAX_ARCHIVE_DEPTH) {
      throw new SubmissionError(
        `${file.path} is more than ${MAX_ARCHIVE_DEPTH} archives deep. Zip the source file once.`,
      );
    }
    const inner = await expand(await unpack(file, kind, budget), budget, depth + 1);
    expanded.push(...inner.map(({ path, bytes }) => ({ path: `${file.path}/${path}`, bytes })));
  }
  return expanded;
}

/** One level of an archive. The readers load only when one is met. */
export async function unpack(file: SubmittedFile, kind: ArchiveKind, budget: Budget): Promise<SubmittedFile[]> {
  const name = posix.basename(file.path);
  if (kind === 'zip') return (await import('./zip.js')).readZip(file.bytes, name, budget);
  const bytes = kind === 'tar' ? file.bytes : await decompress(file.bytes, kind, name, budget);
  if (kindOf(bytes) === 'tar') return (await import('./tar.js')).readTar(bytes, name, budget);
  budget.addBytes(bytes.length);
  return [{ path: name.replace(/(?<=.)\.(gz|z)$/i, ''), bytes }];
}

async function decompress(bytes: Uint8Array, kind: 'gzip' | 'compress', name: string, budget: Budget) {
  const damaged = new SubmissionError(`${name} is damaged or cut short. Make the archive again.`);
  const most = Math.max(1, budget.bytesLeft);
  if (kind === 'gzip') {
    try {
      return gunzipSync(bytes, { maxOutputLength: most });
    } catch (error) {
      throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? budget.tooLarge() : damaged;
    }
  }
  const gzip = findProgram('gzip');
  if (!gzip) throw new SamplerunError(`Reading ${name} needs gzip. Install it with: ${installCommand('gzip')}`);
  const result = await execa(gzip, ['-dc'], { input: bytes, encoding: 'buffer', maxBuffer: most, reject: false });
  if (result.failed) throw result.isMaxBuffer ? budget.tooLarge() : damaged;
  return result.stdout;
}
