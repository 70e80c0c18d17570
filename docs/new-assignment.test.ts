import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLI, filesOf, lacks, scratch } from '../test-helpers/helpers.js';

const page = readFileSync(join(import.meta.dirname, 'new-assignment.md'), 'utf8');
const [walkThrough, recipes] = page.split(/^## (?:Recipes|What `init` takes)$/m);
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, 'g'))].map(([, block]) => block);
const examples = (name) => filesOf(join(import.meta.dirname, 'examples', name));

async function runAll(text, files) {
  const options = { cwd: scratch(files), reject: false, env: { NODE: process.execPath, CLI } };
  const runs = [];
  for (const command of blocks(text, 'sh')) {
    runs.push(await execa('bash', ['-ec', `samplerun() { "$NODE" "$CLI" "$@"; }\n${command}`], options));
  }
  return runs;
}

describe.skipIf(lacks('bash', 'gcc', 'python3|python')).concurrent('the page', () => {
  test('has five commands that give the report that it shows', async () => {
    const runs = await runAll(walkThrough, examples('postage'));
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0, 1]);
    expect(runs[4].stdout).toContain(blocks(walkThrough, 'text')[0]);
  });

  const sections = recipes.split('\n### ').slice(1);
  test.each(sections.map((text) => [text.split('\n')[0], text]))('has a recipe that works: %s', async (_, text) => {
    const files = examples('recipes');
    expect(Object.values(files)).toEqual(expect.arrayContaining(blocks(text, 'console')));
    const runs = await runAll(text, files);
    expect(runs.map(({ exitCode, stdout, stderr }) => ({ exitCode, stdout, stderr }))).toEqual(
      blocks(text, 'sh').map(() => ({ exitCode: 0, stdout: expect.stringMatching(/^✓ The points/m), stderr: '' })),
    );
  });
});
