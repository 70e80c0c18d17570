import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../harness/model/result.js';
import { PACKAGE_ROOT } from '../../harness/package.js';
import { type Case, caseDisagreements, casesIn } from './cases.js';
import { disagreements, labelledSubmissions } from './labels.js';

/** One labelled program, from either kind of set. */
export interface Exhibit {
  /** Its path in the set. */
  name: string;
  path: string;
  /** A built-in assignment's name, or the case that says how to make one. */
  assignment: string | Case;
  mayReview: boolean;
  disagreements(result: Result): string[];
}

const FIXTURES = join(PACKAGE_ROOT, 'fixtures');

export const ALL_SETS = [
  ...['submissions', 'more-submissions'].map((name) => join(FIXTURES, name)),
  ...readdirSync(join(FIXTURES, 'cases')).map((name) => join(FIXTURES, 'cases', name)),
];

/** A set is a folder of cases, or has a folder with a labels.json for each built-in assignment. */
export function exhibitsIn(set: string): Exhibit[] {
  if (existsSync(join(set, 'pegjump', 'labels.json'))) {
    return labelledSubmissions(set).map(({ assignment, name, path, label }) => ({
      name: `${assignment}/${name}`,
      path,
      assignment,
      mayReview: label.mayReview ?? false,
      disagreements: (result) => disagreements(label, result),
    }));
  }
  return casesIn(set).flatMap((one) =>
    Object.entries(one.programs).map(([program, label]) => ({
      name: `${one.name}/${program}`,
      path: join(one.folder, program),
      assignment: one.assignment ?? one,
      mayReview: label.mayReview ?? false,
      disagreements: (result: Result) => caseDisagreements(label, result),
    })),
  );
}
