import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../harness/package.js';
import { read } from '../test-helpers/classes.js';

const PAGE = read(PACKAGE_ROOT, 'docs', 'shards.md');

test('with Slurm, the merge runs after a shard that exits 2', () => {
  expect(PAGE.match(/--dependency=\w+/g)).toEqual(['--dependency=afterany']);
});

test('with GitHub Actions, a shard that exits 2 stops no other, and is uploaded and merged', () => {
  const { grade, merge } = parse(/```yaml\n([^`]*)```/.exec(PAGE)[1]).jobs;
  const uploads = [...grade.steps, ...merge.steps].filter(({ uses }) => uses?.startsWith('actions/upload-artifact'));
  expect(grade.strategy['fail-fast']).toBe(false);
  expect([merge, ...uploads].map((one) => one.if)).toEqual(
    Array(3).fill(expect.stringContaining('{{ !cancelled() }}')),
  );
});
