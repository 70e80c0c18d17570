import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf } from '../test-helpers/helpers.js';
import { PACKAGE_ROOT } from './package.js';

// A part may import only from those before it.
const ORDER =
  `errors package support text yaml model assignment process intake source build drive judge blame diagnose report trial check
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

const judge = harness.filter(([path]) => partOf(path) === 'judge');
const targetsOf = (path, text) =>
  importsOf(text)
    .filter((name) => name.startsWith('.'))
    .map((name) => posix.join(posix.dirname(path), name).replace(/\.js$/, '.ts'));

test('the judge learns, reads, compares and scores, and never goes back', () => {
  const steps = ['learn', 'read', 'compare', 'score'];
  const stepOf = (path) =>
    steps.findLastIndex((step) => path.startsWith('judge/') && path.split(/[/.]/).includes(step));
  const back = judge
    .filter(([path]) => stepOf(path) >= 0)
    .flatMap(([path, text]) =>
      targetsOf(path, text).flatMap((to) => (stepOf(to) > stepOf(path) ? `${path} imports ${to}` : [])),
    );
  expect(back).toEqual([]);
});

test('only score/ knows a price', () => {
  const rooms = judge.filter(([path]) => /^judge\/(?!score\/|(judge|alone|explain|all-rules)\.ts)/.test(path));
  const codeOf = (text) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/gs, '');
  const pricing = rooms.filter(
    ([path, text]) =>
      targetsOf(path, text).some((to) => to.startsWith('judge/score/')) ||
      /credit|\bprice|\.(points|deducts)\b/i.test(codeOf(text)),
  );
  expect(pricing.map(([path]) => path)).toEqual([]);
});

test('no file imports itself by way of others', () => {
  const targets = new Map(harness.map(([path, text]) => [path, targetsOf(path, text)]));
  const [circles, done] = [[], new Set()];
  function visit(path, way) {
    if (way.includes(path)) circles.push([...way.slice(way.indexOf(path)), path].join(' → '));
    else if (!done.has(path)) for (const next of targets.get(path) ?? []) visit(next, [...way, path]);
    done.add(path);
  }
  for (const path of targets.keys()) visit(path, []);
  expect(circles).toEqual([]);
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
