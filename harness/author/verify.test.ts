import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { samplerun, scratch } from '../../test-helpers/helpers.js';

const REFERENCE =
  'const r = require("readline").createInterface(process.stdin, process.stdout); r.question("n: ", (n) => { console.log("Twice is " + n * 2); r.close(); })';
const rubric = (check = 'kind: text') =>
  `id: a\ntitle: A\npoints: 1\nreference: ref.js\nordinary: c\nstages: [{ id: s, title: S, points: 1, checks: [{ id: c, title: C, points: 1, ${check} }] }]`;
const FILES = {
  'assignment.yaml': rubric(),
  'ref.js': REFERENCE,
  'sample.yaml': 'name: S\nsample: true\nsteps: [2]',
  'golden/sample.txt': 'n: ⟦2⟧\nTwice is 4\n',
  'more.yaml': 'name: M\nsteps: [5]',
  'golden/more.txt': 'n: ⟦5⟧\nTwice is 10\n',
};
const verify = (files, ...flags) => samplerun(['verify', '.', ...flags], { cwd: scratch({ ...FILES, ...files }) });

test.concurrent.each(['pegjump', 'boardsquare'])('%s is sound', async (name) => {
  expect(await samplerun(['verify', name])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^✓/) });
});

test.concurrent.each([
  [{ 'golden/more.txt': 'n: ⟦5⟧\nTwice is 11\n' }, 'The golden of more is stale. Run: samplerun verify . --update'],
  [{ 'golden/sample.txt': 'n: ⟦2⟧\nTwice is 5\n' }, 'The reference does not pass "c" in sample'],
  [
    { 'more.yaml': 'name: M\nsteps: [2]', 'golden/more.txt': FILES['golden/sample.txt'] },
    'A program that prints the sample run whatever is typed earns 1 in "s"',
  ],
  [{ 'ref.js': 'throw new Error("no")' }, 'In sample, the reference crashed (Error: no).'],
])('verify fails for %j', async (files, message) => {
  expect(await verify(files)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(message) });
});

test('verify fails when the points do not add up', async () => {
  const unsound = await verify({ 'assignment.yaml': rubric().replace('points: 1', 'points: 2') });
  expect([unsound.exitCode, unsound.stderr]).toEqual([2, expect.stringContaining('add up to 1')]);
});

test('--update records goldens again, and never the sample run', async () => {
  const cwd = scratch({ ...FILES, 'golden/more.txt': '', 'golden/sample.txt': 'Number: ⟦2⟧\nTwice is 4\n' });
  expect((await samplerun(['verify', '.', '--update'], { cwd })).exitCode).toBe(0);
  expect(['more', 'sample'].map((id) => readFileSync(join(cwd, `golden/${id}.txt`), 'utf8'))).toEqual([
    FILES['golden/more.txt'],
    'Number: ⟦2⟧\nTwice is 4\n',
  ]);
});
