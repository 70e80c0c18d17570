import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocks, examples, runAll } from '../test-helpers/doc-commands.js';
import { lacks } from '../test-helpers/helpers.js';

const recipes = readFileSync(join(import.meta.dirname, 'recipes.md'), 'utf8')
  .split('\n## ')
  .slice(1);

describe.skipIf(lacks('bash', 'gcc', 'python3|python')).concurrent('the recipe works', () => {
  test.each(recipes.map((text) => [text.split('\n')[0], text]))('%s', async (_, text) => {
    const files = examples('recipes');
    expect(Object.values(files)).toEqual(expect.arrayContaining(blocks(text, 'console')));
    const runs = await runAll(text, files);
    expect(runs.map(({ exitCode, stdout, stderr }) => ({ exitCode, stdout, stderr }))).toEqual(
      blocks(text, 'sh').map(() => ({ exitCode: 0, stdout: expect.stringMatching(/^✓ The points/m), stderr: '' })),
    );
  });
});
