import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf } from '../test-helpers/helpers.js';
import { PACKAGE_ROOT } from './package.js';

// A part may import only from those before it.
const ORDER =
  `errors package transcript result first-fault class likeness support text yaml request assignment process intake source build drive judge blame diagnose report other-input trial check
  doctor author lms course similar review platforms index cli`.split(/\s+/);

const sourcesOf = (folder) =>
  Object.entries(filesOf(join(PACKAGE_ROOT, folder))).filter(([path]) => /(?<!\.test)\.ts$/.test(path));
const importsOf = (text) => [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
const partOf = (path) => path.split(/[/.]/)[0];
const harness = sourcesOf('harness');

test('imports point one way', () => {
  const rank = (path) => ORDER.indexOf(partOf(path));
  const wrong = harness.flatMap(([path, text]) =>
    importsOf(text)
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(posix.dirname(path), name))
      .filter((target) => rank(target) < 0 || rank(target) > rank(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});

test('the judge learns, reads, compares and scores, and never goes back', () => {
  const steps = ['learn', 'read', 'compare', 'score'];
  const stepOf = (path) => steps.indexOf(/^judge\/(\w+)\//.exec(path)?.[1]);
  const back = harness
    .filter(([path]) => stepOf(path) >= 0)
    .flatMap(([path, text]) =>
      importsOf(text).filter((name) => stepOf(posix.join(posix.dirname(path), name)) > stepOf(path)),
    );
  expect(back).toEqual([]);
});

test('the judge and the reports start no process, and a report judges nothing', () => {
  const banned = {
    judge: /execa|child_process|\/(process|drive|build)\//,
    report: /execa|child_process|\/(process|drive|build|judge)\//,
  };
  expect(harness.filter(([path, text]) => importsOf(text).some((name) => banned[partOf(path)]?.test(name)))).toEqual(
    [],
  );
});

test('the harness knows no game, and the references know no harness', () => {
  expect(harness.filter(([, text]) => /\bpeg|boardsquare|crossword|\b55\b/i.test(text)).map(([path]) => path)).toEqual(
    [],
  );
  expect(
    sourcesOf('reference').flatMap(([, text]) => importsOf(text).filter((name) => name.includes('harness'))),
  ).toEqual([]);
});
