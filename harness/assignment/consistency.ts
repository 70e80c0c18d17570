import { round, sum } from '../model/result.js';
import { suggest } from '../text/words.js';
import type { KeyPath, YamlFile } from '../yaml/file.js';
import { checksOf, readerOfKind } from './assignment.js';
import { checkCleanChecks, refuseCleanSteps } from './clean.js';
import type { AssignmentFile, Check, ScenarioFile } from './schema.js';

/** What a schema cannot see: that names refer to something, and that the points add up. */
export function checkRubric(yaml: YamlFile<AssignmentFile>): void {
  const { value: rubric, errorAt } = yaml;
  checkReaders(yaml);
  checkCleanChecks(yaml);
  const known = checksOf(rubric).map((check) => check.id);
  rubric.stages.forEach((stage, stageIndex) => {
    const stagePath = ['stages', stageIndex];
    if (rubric.stages.findIndex(({ id }) => id === stage.id) < stageIndex) {
      throw errorAt([...stagePath, 'id'], `there are two stages "${stage.id}". Rename one.`);
    }
    stage.checks.forEach((check, checkIndex) => {
      checkOne(yaml, check, [...stagePath, 'checks', checkIndex], known);
    });
    if (stage['by-hand']) {
      if (stage.checks.length === 0 && !stage.essential) return;
      throw errorAt([...stagePath, 'by-hand'], 'a stage that is marked by hand has no checks, and is not essential.');
    }
    const shares = round(sum(stage.checks.map((check) => check.points)));
    if (shares !== stage.points) {
      const cause = `stage "${stage.id}" is worth ${stage.points}, but the points of its checks add up to ${shares}.`;
      throw errorAt([...stagePath, 'points'], `${cause} Change one or the other.`);
    }
  });
  const total = round(sum(rubric.stages.map((stage) => stage.points)));
  if (total !== rubric.points) {
    const cause = `the assignment is worth ${rubric.points}, but the points of its stages add up to ${total}.`;
    throw errorAt(['points'], `${cause} Change one or the other.`);
  }
  requireKnown(yaml, ['ordinary'], rubric.ordinary, known, 'check');
  for (const rule of ['turn-in', 'file-name'] as const) {
    if (rubric.rules[rule] && !rubric.file) throw errorAt(['rules', rule], 'this rule needs "file" at the top level.');
  }
}

export function checkScenario(yaml: YamlFile<ScenarioFile>, rubric: AssignmentFile): void {
  const known = checksOf(rubric).map((check) => check.id);
  refuseCleanSteps(yaml, rubric);
  requireKnown(yaml, ['check'], yaml.value.check ?? [], known, 'check');
  requireKnown(yaml, ['also'], yaml.value.also, known, 'check');
  yaml.value.writes.forEach((one, index) => {
    if (typeof one !== 'string') requireKnown(yaml, ['writes', index, 'check'], one.check, known, 'check');
  });
  yaml.value.steps.forEach((step, index, steps) => {
    if (typeof step === 'string') return;
    if (step.close === (step.type !== undefined)) {
      throw yaml.errorAt(['steps', index], 'expected either "type" with a line, or "close: true".');
    }
    if (step.close && index < steps.length - 1) {
      throw yaml.errorAt(['steps', index], 'expected "close" as the last step, since nothing can be typed after it.');
    }
    for (const key of ['check', 'also'] as const) {
      requireKnown(yaml, ['steps', index, key], step[key] ?? [], known, 'check');
    }
  });
}

function checkOne(yaml: YamlFile<AssignmentFile>, check: Check, path: KeyPath, known: string[]): void {
  const { value: rubric, errorAt } = yaml;
  if (checksOf(rubric).find(({ id }) => id === check.id) !== check)
    throw errorAt([...path, 'id'], `there are two checks "${check.id}". Rename one.`);
  if (check.points && check.deducts) throw errorAt(path, 'a check has "points" or "deducts", not both.');
  for (const key of ['needs', 'excused-by'] as const) {
    requireKnown(
      yaml,
      [...path, key],
      check[key],
      known.filter((id) => id !== check.id),
      'other check',
    );
  }
  if (check.kind === 'same') {
    requireKnown(yaml, [...path, 'reader'], [check.reader], Object.keys(rubric.readers), 'reader');
  }
  const readsGrid = check.kind === 'change' || ('want' in check && /grid|labels|header|redraws/.test(check.want));
  if (readsGrid && !readerOfKind(rubric, 'grid')) {
    throw errorAt([...path, 'kind'], 'this check reads a grid. Declare a reader of kind "grid".');
  }
}

function checkReaders(yaml: YamlFile<AssignmentFile>): void {
  const { value: rubric, errorAt } = yaml;
  const tables = Object.keys(rubric.readers).filter((name) => rubric.readers[name]?.kind === 'table');
  for (const [name, reader] of Object.entries(rubric.readers)) {
    const path = ['readers', name];
    if (reader.kind === 'lookup') requireKnown(yaml, [...path, 'table'], [reader.table], tables, 'table reader');
    if (reader.kind === 'marks' && !readerOfKind(rubric, 'grid')) {
      throw errorAt(path, 'marks take their shape from a grid. Declare a reader of kind "grid".');
    }
    if (reader.kind !== 'grid') continue;
    if (reader !== readerOfKind(rubric, 'grid')) throw errorAt(path, 'an assignment can have one grid reader.');
    if (reader.names.length !== sum(reader.rows)) {
      throw errorAt([...path, 'names'], `expected ${sum(reader.rows)} names, one for each cell.`);
    }
    if (reader.labels && reader.labels.length !== reader.rows.length) {
      throw errorAt([...path, 'labels'], `expected ${reader.rows.length} labels, one for each row.`);
    }
  }
}

function requireKnown(yaml: YamlFile<unknown>, path: KeyPath, names: string[], known: string[], what: string): void {
  const index = names.findIndex((name) => !known.includes(name));
  const name = names[index];
  if (name === undefined) return;
  throw yaml.errorAt([...path, index], `there is no ${what} "${name}". ${suggest(name, known)}`);
}
