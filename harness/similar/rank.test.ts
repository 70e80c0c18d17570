import { expect, test } from 'vitest';
import { yardstick } from './rank.js';

test.each([
  [[0.03, 0.04, 0.04, 0.18, 0.28, 0.29, 0.29, 1, 1]],
  [[0, 0, 0, 0, 0.27, 0.27, 0.27, 1, 1]],
  [[0.04, 0.06, 0.11, 0.26, 0.26, 1, 1, 1, 1]],
])('in the varied class %j, a whole copy stands far out, and the next pair does not', (closest) => {
  const { standingOf } = yardstick(closest);
  expect(closest.map(standingOf)).toEqual(closest.map((one) => (one === 1 ? 'far-above' : 'usual')));
});

test('a whole copy stands out wherever 60% or less is usual, however the class varies', () => {
  for (let percent = 0; percent <= 60; percent++) {
    const { standingOf } = yardstick([0, 0, 0, 0, percent / 100, 1, 1, 1, 1]);
    expect(standingOf(1), `${percent}%`).not.toBe('usual');
  }
});

test.each([
  [0.15, 0.28],
  [0.8, 0.9],
  [0.96, 1],
  [1, 1],
])('where every program is %d like another, %d is usual', (usual, similarity) => {
  expect(yardstick(Array(9).fill(usual)).standingOf(similarity)).toBe('usual');
});
