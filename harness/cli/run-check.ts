import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Assignment, findScenario } from '../assignment/assignment.js';
import { withoutHandMarks } from '../assignment/by-hand.js';
import { loadAssignment } from '../assignment/load.js';
import { type CheckOptions, check } from '../check.js';
import { chooseMachine } from '../drive/machine.js';
import { describeError, SamplerunError } from '../errors.js';
import { discover } from '../intake/discover.js';
import { languageOf } from '../intake/language.js';
import type { Result } from '../model/result.js';
import { forStudent, upToStage } from '../report/audience.js';
import { stageVerdict } from '../report/explain.js';
import { jsonReport } from '../report/json.js';
import { junitReport } from '../report/junit.js';
import { markdownReport } from '../report/markdown.js';
import { screenReport } from '../report/screen.js';
import type { TextOptions } from '../report/terminal.js';
import { scenarioReport, textReport } from '../report/text.js';
import { shellCommand } from '../text/shell.js';
import { suggest } from '../text/words.js';
import { reportToGithub, tellGithubOfError } from './github.js';
import { usesColour, warn } from './terminal.js';

interface Arguments extends CheckOptions {
  assignment?: string;
  path?: string;
  command: string[];
  format: string;
  write?: string[];
  minScore?: number;
  scenario?: string;
  showHidden?: boolean;
  github?: boolean;
  stage?: string;
  all?: boolean;
}

type Format = (result: Result, assignment: Assignment, options: TextOptions) => string;

const FORMATS = new Map<string, Format>([
  ['text', textReport],
  ['json', jsonReport],
  ['junit', junitReport],
  ['markdown', (result, _, options) => markdownReport(result, options)],
]);

/** Returns the exit code. */
export function runCheck(args: Arguments): Promise<number> {
  return checkAndReport(args).catch((error: unknown) => {
    if (args.github) tellGithubOfError(describeError(error));
    throw error;
  });
}

async function checkAndReport(args: Arguments): Promise<number> {
  const { command, minScore } = args;
  const { assignment: name, path } = findTarget(args);
  const assignment = loadAssignment(name);
  const scenario = args.scenario === undefined ? undefined : findScenario(assignment, args.scenario);
  const stageIds = withoutHandMarks(assignment).stages.map(({ id }) => id);
  if (args.stage !== undefined && !stageIds.includes(args.stage)) {
    throw new SamplerunError(`There is no stage "${args.stage}". ${suggest(args.stage, stageIds)}`);
  }
  const files = (args.write ?? []).map(parseWrite);
  const { points } = withoutHandMarks(assignment);
  if (minScore !== undefined && minScore > points) {
    throw new SamplerunError(`--min-score is ${minScore}, and full marks are ${points}. Lower it.`);
  }
  const { sandboxGap } = await chooseMachine(args);
  if (sandboxGap) warn(`The program runs unconfined, with all your rights. ${sandboxGap}`);

  const whole = await check(assignment, path ?? { command }, args);
  const shown = args.showHidden ? whole : forStudent(whole);
  const result = args.stage === undefined ? shown : upToStage(shown, args.stage);
  const flags = [...(args.strict ? ['--strict'] : []), ...(args.driver === 'portable' ? ['--driver', 'portable'] : [])];
  const replay = (id: string) =>
    shellCommand([
      // PowerShell's default policy refuses the script that npm installs under the bare name.
      process.platform === 'win32' ? 'samplerun.cmd' : 'samplerun',
      'check',
      name,
      ...(path ? [path] : []),
      ...flags,
      '--scenario',
      id,
      ...(path ? [] : ['--', ...command]),
    ]);
  const render = (format: string, colour: boolean) => {
    if (format === 'text' && scenario) return scenarioReport(result, scenario, { colour });
    if (format === 'text' && !args.all) return screenReport(result, { colour, replay });
    return FORMATS.get(format)?.(result, assignment, { colour, replay }) ?? '';
  };

  process.stdout.write(render(args.format, usesColour()));
  for (const { format, file } of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, render(format, false));
  }
  const isByStage = args.stage !== undefined && minScore === undefined;
  const passes = isByStage
    ? result.stages.every((stage) => stageVerdict(stage) !== 'failed' && stage.points >= stage.max)
    : result.score >= (minScore ?? result.max);
  const minimum = minScore === undefined ? `${result.max}, which is full marks` : minScore;
  const missed = passes || isByStage ? undefined : `The score of ${result.score} is below the minimum of ${minimum}.`;
  if (args.github) reportToGithub(result, render('markdown', false), path, missed);
  else if (missed && minScore !== undefined) warn(missed);
  return passes ? 0 : 1;
}

function findTarget({ assignment, path, command }: Pick<Arguments, 'assignment' | 'path' | 'command'>): {
  assignment: string;
  path?: string;
} {
  if (command.length > 0) {
    if (!assignment || path) throw new SamplerunError('With a command, write: samplerun check ASSIGNMENT -- COMMAND');
    return { assignment };
  }
  if (assignment && path) return { assignment, path };
  // A student may well name only the file.
  if (assignment && languageOf(assignment) && existsSync(assignment)) return findTarget({ command, path: assignment });
  const found = discover(assignment || undefined, path || undefined);
  warn(`Checking ${found.path} against ${found.assignment}.`);
  return found;
}

function parseWrite(value: string): { format: string; file: string } {
  const [, format, file] = /^(\w+)=(.+)$/.exec(value) ?? [];
  if (!format || !file)
    throw new SamplerunError(`--write takes FORMAT=FILE, such as junit=report.xml, and got "${value}".`);
  if (!FORMATS.has(format))
    throw new SamplerunError(`There is no format "${format}". ${suggest(format, [...FORMATS.keys()])}`);
  return { format, file };
}
