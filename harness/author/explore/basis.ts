import { existsSync } from 'node:fs';
import type { Assignment } from '../../assignment/assignment.js';
import type { GeneratedFile } from '../../assignment/generated-file.js';
import { readSubmission } from '../../intake/submission.js';
import { fingerprint } from '../../support/fingerprint.js';

/** What the generated scenarios are made from. Line ends are no part of it, since git may change them. */
export function basisOf({ reference, allowed, provided, scenarios }: Assignment): NonNullable<GeneratedFile['basis']> {
  const programs = [reference, allowed].flatMap((path) => (path && existsSync(path) ? readSubmission(path).files : []));
  const texts = [...programs, ...provided].map(({ bytes }) =>
    Buffer.from(bytes).toString('latin1').replaceAll('\r', ''),
  );
  const inputs = scenarios
    .filter(({ hidden }) => !hidden)
    .map(({ id, steps, startKey }) => [id, startKey, steps.map(({ typed }) => typed)]);
  return { solution: fingerprint(texts.sort()), scenarios: fingerprint(inputs) };
}
