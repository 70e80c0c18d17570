import { cpSync } from 'node:fs';

/**
 * On Windows, Node 22 and 24 can crash, or copy nothing, when a path has a letter such as "é". Any filter makes them
 * walk the folder in JavaScript, which is sound.
 */
export function copyFolder(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: () => true });
}
