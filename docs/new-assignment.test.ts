import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blocks, examples, runAll } from '../test-helpers/doc-commands.js';
import { lacks } from '../test-helpers/helpers.js';

const page = readFileSync(join(import.meta.dirname, 'new-assignment.md'), 'utf8');

test.skipIf(lacks('bash', 'gcc', 'python3|python'))('four commands give the rubric and the report shown', async () => {
  const runs = await runAll(page, examples('postage'));
  const [rubric, report] = blocks(page, 'text');
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 1]);
  expect(runs[0].stdout).toContain(rubric);
  expect(runs[3].stdout).toContain(report);
});
