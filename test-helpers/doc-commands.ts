import { join } from 'node:path';
import { execa } from 'execa';
import { CLI, filesOf, scratch } from './helpers.js';

export const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, 'g'))].map(([, block]) => block);

export const examples = (name) => filesOf(join(import.meta.dirname, '../docs/examples', name));

/** Runs each `sh` block of a page in turn, in one new folder with these files. */
export async function runAll(text, files) {
  const options = { cwd: scratch(files), reject: false, env: { NODE: process.execPath, CLI } };
  const runs = [];
  for (const command of blocks(text, 'sh')) {
    runs.push(await execa('bash', ['-ec', `samplerun() { "$NODE" "$CLI" "$@"; }\n${command}`], options));
  }
  return runs;
}
