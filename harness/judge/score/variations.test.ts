import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeExample } from '../../../test-helpers/examples.js';
import { ANSWERS, ASKS, doubling, rubric, stage } from './examples.js';

const SETTINGS = { seed: 26, numRuns: 40 };
const RUBRIC = rubric(['answers', 'asks'], stage('answers', [ANSWERS]), stage('loop', [ASKS]));

const number = fc.integer({ min: 11, max: 40 });
const runs = fc.array(fc.array(number, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 });
const classes = fc.record({
  written: runs,
  variations: fc.array(runs, { minLength: 1, maxLength: 5 }),
  wrongFor: fc.uniqueArray(number, { maxLength: 25 }),
});

function judged({ written, variations, wrongFor }, states = {}) {
  const goldensOf = (own) => own.map((numbers) => doubling(...numbers));
  const { score, undecided, findings } = judgeExample({
    goldens: goldensOf(written),
    generated: Object.fromEntries(variations.map((own, at) => [`v${at}`, goldensOf(own)])),
    changes: wrongFor.map((one) => [`is ${one * 2}.`, `is ${one * 2 + 1}.`]),
    rubric: RUBRIC,
    states,
  });
  return { points: { score, undecided }, findings };
}

test('generated scenarios never raise a score', () => {
  const holds = (one) => {
    const alone = judged({ ...one, variations: [] }).points;
    const { score, undecided } = judged(one).points;
    return score <= alone.score && score + undecided <= alone.score + alone.undecided + 1e-9;
  };
  fc.assert(fc.property(classes, holds), SETTINGS);
});

test('doubling a variation’s scenarios changes no score', () => {
  const doubled = ({ variations: [first, ...rest], ...one }) => ({
    ...one,
    variations: [[...first, ...first], ...rest],
  });
  fc.assert(
    fc.property(classes, (one) => {
      expect(judged(doubled(one)).points).toEqual(judged(one).points);
    }),
    SETTINGS,
  );
});

test('an open or rejected variation changes no score', () => {
  const holds = (one, state) => {
    const last = `v${one.variations.length - 1}`;
    const without = { ...one, variations: one.variations.slice(0, -1) };
    expect(judged(one, { [last]: state }).points).toEqual(judged(without).points);
  };
  fc.assert(fc.property(classes, fc.constantFrom('open', 'rejected'), holds), SETTINGS);
});

test('easy scenarios do not dilute a fault, and a slip at one edge costs a fifth of its check', () => {
  const easy = Array.from({ length: 8 }, (_, at) => [20 + at]);
  const written = [[11], [12], [13]];
  expect(judged({ written, variations: [easy], wrongFor: [11] }).points.score).toBe(6);
  expect(judged({ written, variations: [easy, [[40]]], wrongFor: [40] }).points.score).toBe(6.8);
});

test('an open failure is a question only in a check that the program otherwise passes', () => {
  const rulesFor = (wrongFor) =>
    judged({ written: [[11], [12]], variations: [[[40], [39]]], wrongFor }, { v0: 'open' }).findings.map(
      ({ rule }) => rule,
    );
  expect([rulesFor([39, 40]), rulesFor([11, 40])]).toEqual([['variation'], []]);
});
