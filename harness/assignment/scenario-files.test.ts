import { expect, test } from 'vitest';
import { scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from './load.js';

const SCENARIO = '{ name: Two, steps: [2] }';
const load = (files) =>
  loadAssignment(
    scratch({
      'assignment.yaml': `{ id: a, title: A, points: 1, ordinary: [a], stages: [
        { id: a, title: A, points: 1, checks: [{ id: a, title: A, points: 1, kind: text }] }] }`,
      'one.yaml': '{ name: One, steps: [1] }',
      'golden/one.txt': '⟦1⟧\n2\n',
      'golden/two.txt': '⟦2⟧\n4\n',
      ...files,
    }),
  );

test.each(['two.YAML', 'two.Yml'])('%s is a scenario', (name) => {
  expect(load({ [name]: SCENARIO }).scenarios.map(({ id }) => id)).toEqual(['one', 'two']);
});

test.each([
  [{ 'two.yaml.txt': SCENARIO }, 'under the name two.yaml'],
  [{}, 'two.txt is a golden with no scenario'],
  [{ 'two.yaml': SCENARIO, 'two.yml': SCENARIO }, 'would share a golden'],
  [{ 'two.yaml': '{ name: Two, input: two.in, steps: [2] }', 'two.in': '3' }, 'this is not line 1 of two.in'],
  [{ 'two.yaml': '{ name: Two, input: golden }' }, 'is a folder'],
])('%j is an error', (files, message) => {
  expect(() => load(files)).toThrow(message);
});
