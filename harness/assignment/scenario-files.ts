import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, sep } from 'node:path';
import { SamplerunError } from '../errors.js';
import { compareNames } from '../text/words.js';
import { filesGivenBy, type Home, type Scenario } from './assignment.js';
import { RUBRIC_FILE } from './locate.js';

export const SCENARIO_NAME = /^[^.].*\.ya?ml$/i;
/** Notepad and TextEdit add the second ending unasked, and a file manager hides it. */
const SAVED_AS_TEXT = /^([^.].*\.ya?ml)\.(txt|rtf)$/i;

export const idOf = (file: string): string => basename(file, extname(file));

/** They come in the order that they have in a copy, where all lie in one folder. */
export function scenarioFiles(homes: Home[], provides: string[]): string[] {
  const files: string[] = [];
  for (const { folder } of homes) {
    const replaced = new Set(files.map(idOf));
    const names = readdirSync(folder).filter(
      (name) => SCENARIO_NAME.test(name) && name.toLowerCase() !== RUBRIC_FILE && !provides.includes(name),
    );
    for (const name of names) {
      const twin = names.find((other) => other !== name && idOf(other) === idOf(name));
      if (twin)
        throw new SamplerunError(`${join(folder, name)} and ${twin} would share a golden. Rename or delete one.`);
    }
    files.push(...names.filter((name) => !replaced.has(idOf(name))).map((name) => join(folder, name)));
  }
  return files.sort((a, b) => compareNames(basename(a), basename(b)));
}

/** A scenario that is not found would change every score unseen, so whatever points to one is an error. */
export function refuseStrays(homes: Home[], scenarios: Scenario[], provides: string[]): void {
  const data = [...provides, ...scenarios.flatMap(({ setup }) => filesGivenBy(setup).map(({ from }) => from))];
  const ids = new Set([
    ...scenarios.map(({ id }) => id),
    ...provides.filter((name) => SCENARIO_NAME.test(name)).map(idOf),
  ]);
  for (const { folder } of homes) {
    for (const name of readdirSync(folder)) {
      const [, meant] = SAVED_AS_TEXT.exec(name) ?? [];
      if (!meant || data.includes(name)) continue;
      const next = `Save it as plain text under the name ${meant}, or move it out of the folder.`;
      throw new SamplerunError(`${join(folder, name)} is not read, since its name does not end in .yaml. ${next}`);
    }
  }
  for (const { folder, goldens } of homes) {
    // Only a folder within the assignment's is known to hold its goldens and nothing else. One outside may be shared.
    if (!goldens.startsWith(folder + sep) || !existsSync(goldens) || !statSync(goldens).isDirectory()) continue;
    const isData = (name: string) => data.some((path) => join(folder, path) === join(goldens, name));
    const stray = readdirSync(goldens).find(
      (name) => /^[^.].*\.txt$/i.test(name) && !ids.has(idOf(name)) && !isData(name),
    );
    if (stray === undefined) continue;
    const next = `Put ${idOf(stray)}.yaml beside ${RUBRIC_FILE}, or delete the golden.`;
    throw new SamplerunError(`${join(goldens, stray)} is a golden with no scenario. ${next}`);
  }
}
