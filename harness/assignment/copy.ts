import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readYaml } from '../text/yaml-file.js';
import type { Assignment } from './assignment.js';
import { RUBRIC_FILE } from './load.js';
import { assignmentSchema } from './schema.js';

/** The files of a copy that loads from any folder. It never holds the reference, and for students no hidden scenario. */
export function copyOf(assignment: Assignment, audience: 'staff' | 'students'): { path: string; bytes: Uint8Array }[] {
  const { document } = readYaml(join(assignment.folder, RUBRIC_FILE), assignmentSchema);
  document.delete('reference');
  document.delete('goldens');
  const withheld = assignment.scenarios.filter(({ hidden }) => hidden && audience === 'students');
  if (withheld.length > 0) {
    const entries = withheld.map(({ name, steps }) => ({
      name,
      checks: [...new Set(steps.flatMap(({ checks }) => checks))],
    }));
    document.set('withheld', [...assignment.withheld, ...entries]);
  }
  return [
    { path: RUBRIC_FILE, bytes: Buffer.from(document.toString({ lineWidth: 120 })) },
    ...assignment.scenarios
      .filter((scenario) => !withheld.includes(scenario))
      .flatMap(({ id, file, goldenFile }) => [
        { path: `${id}.yaml`, bytes: readFileSync(file) },
        { path: `golden/${id}.txt`, bytes: readFileSync(goldenFile) },
      ]),
  ];
}
