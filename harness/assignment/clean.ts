import type { KeyPath, YamlFile } from '../yaml/file.js';
import { checksOf } from './assignment.js';
import type { AssignmentFile, ScenarioFile } from './schema.js';

export const cleanChecksOf = (rubric: AssignmentFile): string[] =>
  checksOf(rubric).flatMap(({ id, kind }) => (kind === 'clean' ? id : []));

/** A `clean` check is tried in every written scenario, so nothing may say where it is tried. */
export function checkCleanChecks(yaml: YamlFile<AssignmentFile>): void {
  const { value: rubric, errorAt } = yaml;
  refuseNamed(yaml, ['ordinary'], rubric.ordinary, rubric);
  for (const [stageAt, stage] of rubric.stages.entries()) {
    for (const [checkAt, check] of stage.checks.entries()) {
      if (check.kind !== 'clean') continue;
      const refuse = (key: string) =>
        errorAt(
          ['stages', stageAt, 'checks', checkAt, key],
          `expected no "${key}" on a check of kind "clean", which must hold throughout every scenario. Remove it.`,
        );
      if (check.at !== 'steps') throw refuse('at');
      if (check.pass !== 'every-try') throw refuse('pass');
    }
  }
}

export function refuseCleanSteps(yaml: YamlFile<ScenarioFile>, rubric: AssignmentFile): void {
  for (const key of ['check', 'also'] as const) {
    refuseNamed(yaml, [key], yaml.value[key] ?? [], rubric);
    for (const [at, step] of yaml.value.steps.entries()) {
      if (typeof step !== 'string') refuseNamed(yaml, ['steps', at, key], step[key] ?? [], rubric);
    }
  }
}

function refuseNamed(yaml: YamlFile<unknown>, path: KeyPath, names: string[], rubric: AssignmentFile): void {
  const at = names.findIndex((name) => cleanChecksOf(rubric).includes(name));
  if (at < 0) return;
  const cause = `"${names[at]}" is of kind "clean", which is tried in every scenario.`;
  throw yaml.errorAt([...path, at], `expected a check of one step. ${cause} Remove it here.`);
}
