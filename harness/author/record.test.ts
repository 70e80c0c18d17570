import { expect, test } from 'vitest';
import { greetingAssignment } from '../../test-helpers/assignments.js';
import { filesOf, samplerun } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../index.js';

async function record(input, ...args) {
  const cwd = greetingAssignment();
  const before = filesOf(cwd);
  const run = await samplerun(['record', ...args], { cwd, input });
  return { ...run, cwd, before, files: filesOf(cwd) };
}

test.concurrent('a game becomes a scenario and its golden, and typed text stays text', async () => {
  const { exitCode, stdout, files, cwd } = await record('007\r\nno: #1\r\nend\r\nunread\r\n', '.', 'Odd names, café');
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^Name: 007\nHello, 007\n/)]);
  expect(files['golden/odd-names-cafe.txt']).toBe(
    'Name: ⟦007⟧\nHello, 007\nName: ⟦no: #1⟧\nHello, no: #1\nName: ⟦end⟧\n',
  );
  const { name, hidden, steps } = loadAssignment(cwd).scenarios.find(({ id }) => id === 'odd-names-cafe');
  expect([name, hidden, steps.map(({ typed }) => typed)]).toEqual(['Odd names, café', false, ['007', 'no: #1', 'end']]);
});

test.concurrent('a game may stop early, be hidden, and name its checks', async () => {
  const { files } = await record('Cy\n', '.', 'more', '--hidden', '--check', 'whole');
  expect(files['more.yaml']).toBe('name: more\nhidden: true\ncheck: [whole]\nsteps:\n  - Cy\n');
  expect(files['golden/more.txt']).toBe('Name: ⟦Cy⟧\nHello, Cy\nName: ⟦\n');
});

test.concurrent.each([
  ['two.yaml exists', 'Cy\n', ['.', 'Two']],
  ['assignment.yaml exists', 'Cy\n', ['.', 'assignment']],
  ['No line was typed', '', ['.', 'more']],
  ['Did you mean "whole"?', 'Cy\n', ['.', 'more', '--check', 'hole']],
  ['without ⟦ and ⟧', '⟦\n', ['.', 'more']],
  ['is built in', 'x\n', ['pegjump', 'more']],
])('nothing is changed: %s', async (message, input, args) => {
  const { exitCode, stderr, files, before } = await record(input, ...args);
  expect([exitCode, stderr, files]).toEqual([2, expect.stringContaining(message), before]);
});
