import { lchownSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The user that root hands students' programs to. */
export const NOBODY = 65_534;

export function nobodyCanReach(path: string): boolean {
  const parent = dirname(realpathSync(path));
  return parent === path || (nobodyCanEnter(parent) && nobodyCanReach(parent));
}

export function nobodyCanEnter(folder: string): boolean {
  const { mode, uid } = statSync(folder);
  return uid === NOBODY || (mode & 0o001) !== 0;
}

export function giveToNobody(folder: string): void {
  for (const name of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
    lchownSync(join(folder, name), NOBODY, NOBODY);
  }
}
