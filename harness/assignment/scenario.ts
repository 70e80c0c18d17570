import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { END_OF_INPUT } from '../model/transcript.js';
import { fingerprint } from '../support/fingerprint.js';
import { readText } from '../text/encoding.js';
import { readableLines } from '../text/screen.js';
import { readYaml, type YamlFile } from '../yaml/file.js';
import { checksOf, filesGivenBy, type Home, type Scenario, type Setup, type Step } from './assignment.js';
import { judgesAnswers } from './checkers.js';
import { checkScenario } from './consistency.js';
import { readCourseMain } from './course-main.js';
import { parseGolden, startOf } from './golden.js';
import { readInput } from './input.js';
import { withOwners } from './lines.js';
import { readOwnFiles } from './own-files.js';
import { idOf, refuseStrays, scenarioFiles } from './scenario-files.js';
import { type AssignmentFile, type ScenarioFile, scenarioSchema } from './schema.js';

/** An assignment's scenarios and those that it inherits, each with its golden if it has one. */
export function loadScenarios(homes: [Home, ...Home[]], rubric: AssignmentFile): Scenario[] {
  const yamls = scenarioFiles(homes, rubric.provides).map((file) => ({
    file,
    yaml: readYaml(file, scenarioSchema, { isCached: true }),
  }));
  // Where scenarios start a program in different ways, what it does first is no mere banner.
  const startsVary = yamls.some(
    ({ yaml: { value } }) => value.date || value.args.length + value.files.length + value.random.length,
  );
  const scenarios = yamls.map(({ file, yaml }) => loadScenario(file, yaml, rubric, homes, startsVary));
  refuseStrays(homes, scenarios, rubric.provides);
  return scenarios.map((scenario) => withOwners(scenario, rubric));
}

function loadScenario(
  file: string,
  yaml: YamlFile<ScenarioFile>,
  rubric: AssignmentFile,
  homes: [Home, ...Home[]],
  startsVary: boolean,
): Scenario {
  checkScenario(yaml, rubric);
  const { name, sample, hidden, check, also, opening, banner, writes } = yaml.value;
  const plain = check ?? rubric.ordinary;
  const steps = yaml.value.steps.map((written): Step => {
    const step: Exclude<typeof written, string> =
      typeof written === 'string' ? { type: written, close: false, also: [], absent: [] } : written;
    return {
      typed: step.type ?? END_OF_INPUT,
      checks: [...(step.check ?? plain), ...step.also],
      ordinary: !(step.check ?? check),
      expect: step.expect,
      absent: step.absent,
    };
  });
  if (yaml.value.input && steps.at(-1)?.typed !== END_OF_INPUT) {
    steps.push({ typed: END_OF_INPUT, checks: plain, ordinary: !check, absent: [] });
  }
  const id = idOf(file);
  const goldenIn = ({ goldens }: Home) => join(goldens, `${id}.txt`);
  const goldenFile = homes.map(goldenIn).find(existsSync) ?? goldenIn(homes[0]);
  const setup = setupOf(yaml, homes, rubric);
  const text = existsSync(goldenFile) ? readText(readFileSync(goldenFile)) : '';
  const golden = parseGolden(text, setup, steps.at(-1)?.typed === END_OF_INPUT);
  const scenario: Scenario = { id, name, sample, hidden, steps, golden, file, goldenFile };
  if (banner) scenario.banner = readableLines(banner);

  const named = (ids: string[] = []) => checksOf(rubric).filter((one) => ids.includes(one.id));
  const textChecksNear = (step?: Step) =>
    [plain, step?.checks]
      .map((ids) => named(ids).flatMap((one) => (one.kind === 'text' ? one.id : [])))
      .find(({ length }) => length) ?? [];
  const look = (checks: string[], file?: string): Step => ({ typed: '', checks, ordinary: false, absent: [], file });
  const readsNothing = steps.length === 0 && golden.ending.kind === 'exited';
  if (readsNothing || startsVary || setup?.main || also.length > 0 || opening) {
    // Any other opening may be just a prompt, which is nothing to ask a checker about.
    const checkers = readsNothing ? named(plain).flatMap((one) => (one.kind === 'checker' ? one.id : [])) : [];
    scenario.before = { ...look([...textChecksNear(steps[0]), ...checkers, ...also]), expect: opening };
  }
  if (!setup) return scenario;

  const after = writes.map((one, at) => {
    const step = typeof one === 'string' ? look(textChecksNear(steps.at(-1)), one) : look(one.check, one.file);
    if (step.checks.length > 0 && named(step.checks).every(judgesAnswers)) return step;
    throw yaml.errorAt(['writes', at], `expected text checks for this file, as in { file: ${step.file}, check: ID }.`);
  });
  const atTheEnd = named((steps.at(-1) ?? scenario.before)?.checks);
  const seesTheEnd = atTheEnd.some((one) => judgesAnswers(one) || (one.kind === 'flow' && one.want === 'ends'));
  if (setup.exitCode !== undefined && !seesTheEnd) {
    throw yaml.errorAt(['exit-code'], 'expected a text check, or a flow check that wants "ends", at the last step.');
  }
  const startKey = startOf(setup) && fingerprint(startOf(setup), ...filesGivenBy(setup).map(({ bytes }) => bytes));
  return { ...scenario, setup, startKey, after };
}

function setupOf(yaml: YamlFile<ScenarioFile>, homes: Home[], rubric: AssignmentFile): Setup | undefined {
  const { value, errorAt } = yaml;
  const { args, random, date = rubric.date, 'exit-code': exitCode } = value;
  const pairs = value.files.map((one) => (typeof one === 'string' ? { from: one, as: one } : one));
  const own = readOwnFiles(
    homes.map(({ folder }) => folder),
    pairs.map(({ from }) => from),
    (at, message) => errorAt(['files', at], message),
  );
  const files = pairs.flatMap(({ from, as }) =>
    own.flatMap(({ path, bytes }) =>
      `${path}/`.startsWith(`${from}/`) ? { path: as + path.slice(from.length), from: path, bytes } : [],
    ),
  );
  const writes = value.writes.map((one) => (typeof one === 'string' ? one : one.file));
  const setup = {
    args,
    files,
    random,
    date,
    writes,
    exitCode,
    input: readInput(yaml, homes),
    main: readCourseMain(yaml, homes),
  };
  return startOf(setup) || writes.length > 0 || exitCode !== undefined ? setup : undefined;
}
