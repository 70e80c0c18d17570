import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { SamplerunError } from '../errors.js';
import type { Written } from '../model/transcript.js';
import { readText } from '../text/encoding.js';

/** A file that a program has left. The program has been stopped, so what is looked at here stays as it is. */
export function readWritten(folder: string | undefined, name: string, kilobytes: number): Written {
  if (!folder) throw new SamplerunError('The sandbox’s folder cannot be read here, since /proc is closed to you.');
  let [path, stats]: [string, Stats | undefined] = [folder, undefined];
  try {
    for (const part of name.split('/')) {
      path = join(path, part);
      stats = lstatSync(path);
      if (stats.isSymbolicLink()) return { name, lack: 'is a link, or lies behind one, and was not read' };
    }
    if (!stats?.isFile()) return { name, lack: 'is not an ordinary file, and was not read' };
    if (stats.size > kilobytes * 1024) return { name, lack: `is larger than ${kilobytes} KB, and was not read` };
    return { name, text: readText(readFileSync(path)) };
  } catch {
    return { name, lack: stats?.isFile() ? 'may not be read' : 'was not written' };
  }
}
