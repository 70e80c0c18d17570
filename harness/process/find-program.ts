import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** The absolute path of the first of these programs that can be run. */
export function findProgram(...names: (string | undefined)[]): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', ''] : [''];
  const path = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => (name ? (basename(name) === name ? path : ['.']).map((folder) => resolve(folder, name)) : []))
    .flatMap((file) => endings.map((ending) => file + ending))
    .find(isExecutable);
}

/** The folders that a program needs in sight: for `~/.nvm/versions/node/v20/bin/node`, that is `v20`. */
export function installationOf(program: string): string[] {
  return [program, realpathSync(program)].map((file) => {
    const prefix = dirname(dirname(file));
    // The parent of ~/bin or ~/.local/bin holds a person's own files, and no toolchain.
    const isPersonal = isInside(homedir(), prefix) || prefix === join(homedir(), '.local');
    return /^(bin|shims)$/.test(basename(dirname(file))) && !isPersonal ? prefix : file;
  });
}

/** True for the folder itself too. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
