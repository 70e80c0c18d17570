import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Result, sum } from '../../harness/model/result.js';
import { PACKAGE_ROOT } from '../../harness/package.js';

export type Range = [least: number, most: number];

/** What a fair TA could give one submission. */
export interface Label {
  file: string;
  stages: Record<string, Range>;
  total?: Range;
  arrays: boolean;
  mayReview?: boolean;
}

export interface Labelled {
  assignment: string;
  name: string;
  path: string;
  label: Label;
}

/** `set` is a folder, by its path or its name in fixtures/, that holds a folder for each assignment. */
export function labelledSubmissions(set: string): Labelled[] {
  return ['pegjump', 'boardsquare'].flatMap((assignment) => {
    const folder = resolve(PACKAGE_ROOT, 'fixtures', set, assignment);
    const labels = JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8')) as Record<string, Label>;
    return Object.entries(labels).map(([name, label]) => ({
      assignment,
      name,
      label,
      path: join(folder, name, label.file),
    }));
  });
}

/** Points under review agree with a label when they leave room for it. */
export const isOutside = (points: number, undecided: number, [least, most]: Range): boolean =>
  points > most + 0.005 || points + undecided < least - 0.005;

/** Where a Result contradicts its label. */
export function disagreements(label: Label, result: Result): string[] {
  const outside = (name: string, points: number, undecided: number, range: Range) =>
    isOutside(points, undecided, range) ? [`${name} is ${points}, fair is ${range.join(' to ')}`] : [];
  const total = sum(result.stages.map(({ points }) => points));
  const isSound = !label.total && sum(Object.values(label.stages).map(([least]) => least)) === result.max;
  const rules = result.findings.map(({ rule }) => rule);
  return [
    ...Object.entries(label.stages).flatMap(([id, range]) => {
      const { points = -1, undecided = 0 } = result.stages.find((stage) => stage.id === id) ?? {};
      return outside(id, points, undecided, range);
    }),
    ...outside('the total', total, result.undecided, label.total ?? [0, result.max]),
    ...outside('the score', result.score, 0, [total, total]),
    ...(isSound && result.undecided > 0 && !label.mayReview ? ['a sound program was sent to review'] : []),
    ...(rules.includes('no-arrays') === label.arrays ? [] : [`no-arrays should be ${label.arrays}`]),
    ...(rules.includes('turn-in') ? ['a bare source file breaches turn-in'] : []),
  ];
}
