import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import which from 'which';
import { homeFolder } from '../support/home.js';

/** The absolute path of the first of these programs that can be run. */
export function findProgram(...names: (string | undefined)[]): string | undefined {
  const found = names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
  return found ? resolve(found) : undefined;
}

/** The folders that a program needs in sight: for `~/.nvm/versions/node/v20/bin/node`, that is `v20`. */
export function installationOf(program: string): string[] {
  // Windows lets nobody look into an execution alias, and has no sandbox that would need these.
  if (process.platform === 'win32') return [];
  const home = homeFolder() ?? sep;
  return [program, realpathSync(program)].map((file) => {
    const prefix = dirname(dirname(file));
    // The parent of ~/bin or ~/.local/bin holds a person's own files, and no toolchain.
    const isPersonal = isInside(home, prefix) || prefix === join(home, '.local');
    return /^(bin|shims)$/.test(basename(dirname(file))) && !isPersonal ? prefix : file;
  });
}

/** True for the folder itself too. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Changes when a program is installed anew, or when its name comes to mean another. */
export function identityOf(program: string): string {
  const { size, mtimeMs } = statSync(program);
  return `${realpathSync(program)} ${size} ${mtimeMs}`;
}
