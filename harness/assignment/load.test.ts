import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../test-helpers/helpers.js';
import { formatGolden, parseGolden } from './golden.js';
import { loadAssignment } from './load.js';

const RUBRIC = `id: echo
title: Echo
points: 5
ordinary: [answers]
stages:
  - id: all
    title: All
    points: 5
    checks:
      - id: answers
        title: It answers
        points: 5
        kind: text
`;
const FILES = {
  'assignment.yaml': RUBRIC,
  'one.yaml': 'name: One\nsteps:\n  - 007\n',
  'golden/one.txt': '> ⟦007⟧\n7\n',
};

function errorWith(files) {
  const folder = scratch({ ...FILES, ...files });
  try {
    loadAssignment(folder);
  } catch ({ message }) {
    return message.replaceAll(join(folder, '/'), '').replaceAll(folder, 'DIR').replaceAll('\\', '/');
  }
}

test.each([
  [
    'kind: text',
    'knid: text',
    'assignment.yaml:10: "kind" is missing. Choose from: text, flow, shows, change, refuses, clean, checker, says, same.',
  ],
  ['kind: text', 'kind: txet', 'assignment.yaml:13: "kind" cannot be "txet". Did you mean "text"?'],
  ['title: All', 'titel: All', 'assignment.yaml:7: unknown key "titel". Did you mean "title"?'],
  ['points: 5\nord', 'points: five\nord', 'assignment.yaml:3: "points": expected a number, found "five".'],
  ['title: Echo\n', '', 'assignment.yaml:1: "title" is missing. Expected text.'],
  ['[answers]', '[answer]', 'assignment.yaml:4: there is no check "answer". Did you mean "answers"?'],
  [
    'points: 5\nord',
    'points: 6\nord',
    'assignment.yaml:3: the assignment is worth 6, but the points of its stages add up to 5. Change one or the other.',
  ],
  [
    'points: 5\n        kind',
    'points: 4\n        kind',
    'assignment.yaml:8: stage "all" is worth 5, but the points of its checks add up to 4. Change one or the other.',
  ],
  [
    'id: echo',
    'compare: { tolerance: much }\nid: echo',
    'assignment.yaml:1: "tolerance": expected a number, found "much".',
  ],
  [
    'kind: text',
    'kind: text\n        compare: { order: anny }',
    'assignment.yaml:14: "order" cannot be "anny". Did you mean "any"?',
  ],
  [
    'id: echo',
    'format: 2\nid: echo',
    'assignment.yaml:1: "format": this samplerun reads format 1. A later format needs a later samplerun.',
  ],
])('a rubric with %j as %j is refused at its line', (from, to, message) => {
  expect(errorWith({ 'assignment.yaml': RUBRIC.replace(from, to) })).toBe(message);
});

test.each([
  ['name: One\nsteps:\n  - type: 007\n    chek: answers\n', 'one.yaml:4: unknown key "chek". Did you mean "check"?'],
  ['name: One\nsteps: 007\n', 'one.yaml:2: "steps": expected a list, found "007".'],
  ['name: One\nsteps: [8]\n', 'golden/one.txt does not type the steps of one.yaml. Run: samplerun verify DIR --update'],
])('the scenario %j is refused', (scenario, message) => expect(errorWith({ 'one.yaml': scenario })).toBe(message));

test('a key that is there twice, and more aliases than anyone writes, are refused', () => {
  expect(errorWith({ 'one.yaml': 'name: A\nname: B' })).toBe('one.yaml:2: "name" is here twice. Remove one.');
  const steps = Array.from({ length: 2001 }, (_, at) => `  - &a${at} x\n  - *a${at}\n`).join('');
  expect(errorWith({ 'one.yaml': `name: A\nsteps:\n${steps}` })).toContain('at most 2000 aliases');
});

test('broken syntax names its line', () => {
  expect(errorWith({ 'one.yaml': 'name: One\nsteps:\n\t- 007\n' })).toMatch(
    /^one\.yaml:3: this is not valid YAML: Tabs/,
  );
});

test('a step is typed as it is written, however the file was saved', () => {
  const saved = Buffer.from(`\ufeff${FILES['one.yaml'].replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(loadAssignment(scratch({ ...FILES, 'one.yaml': saved })).scenarios[0].steps[0].typed).toBe('007');
});

test('a misspelt assignment gets the nearest name', () => {
  expect(() => loadAssignment('pegjmup')).toThrow('There is no assignment "pegjmup". Did you mean "pegjump"?');
});

test.each(['exited', 'waiting'])('a golden that ends %s reads back as it was written', (kind) => {
  const transcript = {
    opening: 'Hi\n> ',
    turns: [
      { typed: '', output: '' },
      { typed: ' a ', output: 'Bye\n' },
    ],
    ending: { kind },
  };
  expect(parseGolden(formatGolden(transcript))).toEqual(transcript);
});
