import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeAtomically } from './atomic.js';
import { fingerprint } from './fingerprint.js';
import { homeFolder } from './home.js';

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
// Two versions of samplerun may share the folder, and must not read each other's layout.
const LAYOUT = 'checksum, then content';
const CHECKSUM_BYTES = fingerprint().length;

/**
 * The path, within the cache, of work that is the same in every run. The key must hold all that it depends on, and
 * nothing of a submission's is ever put there. The cache only saves time: it may be deleted, damaged or read-only.
 */
export const cachePath = (name: string, ...key: unknown[]): string =>
  `${name}-${fingerprint(LAYOUT, process.version, ...key)}`;

/** Makes the cache's folder, which only its owner may enter. There is none where it cannot be made. */
export function cacheFolder(): string | undefined {
  const home = homeFolder();
  const caches = process.env.XDG_CACHE_HOME || (home && join(home, '.cache'));
  if (!caches) return undefined;
  const folder = join(caches, 'samplerun');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  } catch {
    return undefined;
  }
}

/** For plain data. */
export async function cachedWork<T>(path: string, make: () => Promise<T>): Promise<T> {
  const kept = recall<T>(path);
  return kept ? kept.value : keep(path, await make());
}

export function cachedWorkSync<T>(path: string, make: () => T): T {
  const kept = recall<T>(path);
  return kept ? kept.value : keep(path, make());
}

/** An entry begins with a checksum of its path and its content. One that does not match is as good as missing. */
function recall<T>(path: string): { value: T } | undefined {
  const folder = cacheFolder();
  if (!folder) return undefined;
  try {
    const entry = readFileSync(join(folder, path));
    const content = entry.subarray(CHECKSUM_BYTES);
    const isWhole = entry.toString('latin1', 0, CHECKSUM_BYTES) === fingerprint(path, content);
    return isWhole ? { value: deserialize(content) as T } : undefined;
  } catch {
    return undefined;
  }
}

function keep<T>(path: string, value: T): T {
  const folder = cacheFolder();
  if (!folder) return value;
  const content = serialize(value);
  try {
    writeAtomically(join(folder, path), Buffer.concat([Buffer.from(fingerprint(path, content)), content]), false);
    dropOldOnce(folder);
  } catch {
    // The next run does the work again.
  }
  return value;
}

let hasDropped = false;

function dropOldOnce(folder: string): void {
  if (hasDropped) return;
  hasDropped = true;
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_FOR_MS)
      rmSync(path, { force: true, recursive: true });
  }
}
