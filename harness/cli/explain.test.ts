import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks, samplerun, scratch } from '../../test-helpers/helpers.js';

const assignment = scratch({
  'assignment.yaml': `id: twice
title: Twice
points: 10
ordinary: [answers]
stages: [{ id: all, title: All, points: 10, checks: [{ id: answers, title: Answers, points: 10, kind: text }] }]
`,
  'small.yaml': 'name: Small\nsteps: [3]\n',
  'golden/small.txt': 'Number: ⟦3⟧\nTwice 3 is 6\nGoodbye!\n',
  'large.yaml': 'name: Large\nsteps: [40]\n',
  'golden/large.txt': 'Number: ⟦40⟧\nTwice 40 is 80\nGoodbye!\n',
  'secret.yaml': 'name: Secret\nhidden: true\nsteps: [777]\n',
  'golden/secret.txt': 'Number: ⟦777⟧\nTwice 777 is 1554\nGoodbye!\n',
});

test('it shows each kind of line once, with its answers and the rules', async () => {
  const { stdout, exitCode } = await samplerun(['explain', assignment]);
  expect(exitCode).toBe(0);
  expect(stdout.match(/^Twice .*/gm)).toEqual(['Twice ‹40› is «80»']);
  expect(stdout).toMatch(/Goodbye!\n +optional.*farewell-is-optional/);
  expect(stdout).toMatch(/^ +value-echoes-the-input: A value that always repeats/m);
});

describe.skipIf(lacks('python3|python'))('with a program', () => {
  test('it shows how a lost turn was read, its fault and its price, and nothing of a hidden scenario', async () => {
    const folder = scratch({ 'twice.py': 'n = int(input("? "))\nprint("Doubled:", 2 * n if n < 10 else n + 2)\n' });
    const { stdout } = await samplerun(['explain', assignment, join(folder, 'twice.py')]);
    expect(stdout).toContain('│ Doubled: 42');
    expect(stdout).toMatch(/80: has 42 .*any-value-in-the-answers-place/);
    expect(stdout).toMatch(/Fault wrong-value: It should have 80, and has 42\. +\(another-value\)\n +It keeps nothing/);
    expect(stdout).not.toMatch(/777|779|Doubled: 6/);
  });
});
