import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { PACKAGE_ROOT } from '../harness/package.js';
import { scratch } from './helpers.js';

/** The project as a clone has it, with the changes that are not yet committed. */
export async function freshCopy() {
  const folder = scratch();
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: PACKAGE_ROOT,
  });
  for (const file of stdout.split('\0').filter((file) => file && existsSync(join(PACKAGE_ROOT, file)))) {
    cpSync(join(PACKAGE_ROOT, file), join(folder, file));
  }
  return folder;
}
