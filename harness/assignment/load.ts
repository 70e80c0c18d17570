import { existsSync } from 'node:fs';
import { SamplerunError } from '../errors.js';
import { sameItems } from '../support/lists.js';
import { checked } from '../yaml/file.js';
import type { Assignment } from './assignment.js';
import { readCheckers } from './checkers.js';
import { checkRubric } from './consistency.js';
import { readRubric } from './extends.js';
import { withGenerated } from './generated.js';
import { checkPatterns } from './lines.js';
import { locate, RUBRIC_FILE } from './locate.js';
import { readProvided } from './provided.js';
import { loadScenarios } from './scenario.js';
import { assignmentSchema } from './schema.js';
import { withoutWithheldPoints } from './withheld.js';

/** Loads a built-in assignment by its name, or any other by the path of its folder or its assignment.yaml. */
export function loadAssignment(nameOrPath: string): Assignment {
  const { assignment, rubric } = read(nameOrPath);
  for (const { steps, golden, goldenFile, file, setup } of assignment.scenarios) {
    const mend = `Run: samplerun verify ${nameOrPath} --update`;
    if (!existsSync(goldenFile)) throw new SamplerunError(`${file} has no golden at ${goldenFile}. ${mend}`);
    const cutShort = golden.turns.length < steps.length && golden.ending.kind !== 'exited';
    if (cutShort || golden.turns.some((turn, index) => turn.typed !== steps[index]?.typed)) {
      throw new SamplerunError(`${goldenFile} does not type the steps of ${file}. ${mend}`);
    }
    const hasArguments =
      !setup?.args.length || sameItems(golden.start?.args.slice(-setup.args.length) ?? [], setup.args);
    if (!hasArguments || golden.written?.some(({ lack }) => lack)) {
      throw new SamplerunError(`${goldenFile} does not show the arguments and written files of ${file}. ${mend}`);
    }
  }
  checkPatterns(rubric, assignment.scenarios);
  return withoutWithheldPoints(withGenerated(assignment));
}

/** The same, for the commands that write goldens: one may be missing or out of date. It has no generated scenarios. */
export const loadUnverified = (nameOrPath: string): Assignment => read(nameOrPath).assignment;

function read(nameOrPath: string) {
  const { yaml, homes } = readRubric(locate(nameOrPath));
  const [{ folder, goldens }, ...bases] = homes;
  const rubric = checked(yaml, assignmentSchema);
  checkRubric(rubric);
  const provided = readProvided(homes, rubric);
  const scenarios = loadScenarios(homes, rubric.value).sort((a, b) => Number(b.sample) - Number(a.sample));
  if (scenarios.length === 0) {
    throw new SamplerunError(
      `${folder} holds no scenario. Put a YAML file with a name and steps beside ${RUBRIC_FILE}.`,
    );
  }
  const reference = homes.find((home) => home.reference)?.reference;
  const allowed = homes.find((home) => home.allowed)?.allowed;
  const assignment: Assignment = {
    ...rubric.value,
    folder,
    bases,
    goldens,
    provided,
    checkers: readCheckers(homes, rubric, provided, scenarios),
    scenarios,
    generated: [],
    reference,
    allowed,
  };
  return { assignment, rubric };
}
