import { readFileSync } from 'node:fs';
import { uniqueBy } from '../support/lists.js';
import { readText } from '../text/encoding.js';
import { type Assignment, checksTriedBy, filesGivenBy } from './assignment.js';
import { readRubric } from './extends.js';
import { RUBRIC_FILE } from './locate.js';

type Audience = 'staff' | 'students';

/**
 * The files of a copy that loads from any folder, with all that it inherits. It never holds the reference, and for
 * students no hidden scenario.
 */
export function copyOf(assignment: Assignment, audience: Audience): { path: string; bytes: Uint8Array }[] {
  const document = readRubric(assignment.folder).yaml.document();
  document.delete('reference');
  document.delete('goldens');
  const withheld = withheldFrom(assignment, audience);
  if (withheld.length > 0) document.set('withheld', withheld);
  const files = [
    { path: RUBRIC_FILE, bytes: withoutSchemaComment(document.toString({ lineWidth: 120 })) },
    ...assignment.provided,
    ...assignment.scenarios
      .filter(({ hidden }) => !hidden || audience === 'staff')
      .flatMap(({ id, file, goldenFile, setup }) => [
        ...filesGivenBy(setup).map(({ from, bytes }) => ({ path: from, bytes })),
        { path: `${id}.yaml`, bytes: withoutSchemaComment(readText(readFileSync(file))) },
        { path: `golden/${id}.txt`, bytes: readFileSync(goldenFile) },
      ]),
  ];
  return uniqueBy(files, ({ path }) => path);
}

export const withheldFrom = ({ withheld, scenarios }: Assignment, audience: Audience): Assignment['withheld'] => [
  ...withheld,
  ...scenarios
    .filter(({ hidden }) => hidden && audience === 'students')
    .map((scenario) => ({ name: scenario.name, checks: checksTriedBy(scenario) })),
];

/** Its path would lead nowhere from the copy. */
const withoutSchemaComment = (yaml: string): Buffer => Buffer.from(yaml.replace(/^# yaml-language-server:.*\n/, ''));
