// A check of `kind: checker` names a program of the course's, which says whether a turn's answer is one of the right ones.
import type { YamlFile } from '../yaml/file.js';
import { checksOf, filesGivenBy, type Home, type Scenario } from './assignment.js';
import { type OwnFile, readOwnFiles } from './own-files.js';
import type { AssignmentFile, Check, CheckOf } from './schema.js';

const SOURCE = /\.(c|cpp|cc|cxx|java|py|[cm]?js|[cm]?ts)$/i;

export const checkerChecksOf = (rubric: AssignmentFile): CheckOf<'checker'>[] =>
  checksOf(rubric).filter((check) => check.kind === 'checker');

/** It judges what a turn says, and not how the program asks, draws or ends. */
export const judgesAnswers = ({ kind }: Check): boolean => kind === 'text' || kind === 'checker';

/** Reads each checker once. None may be among the files that a student's program is given. */
export function readCheckers(
  homes: Home[],
  { value: rubric, errorAt }: YamlFile<AssignmentFile>,
  provided: OwnFile[],
  scenarios: Scenario[],
): OwnFile[] {
  const folders = homes.map(({ folder }) => folder);
  const files = new Map<string, OwnFile>();
  for (const [stageAt, stage] of rubric.stages.entries()) {
    for (const [checkAt, check] of stage.checks.entries()) {
      if (check.kind !== 'checker') continue;
      const { checker: path } = check;
      const refuse = (message: string) =>
        errorAt(['stages', stageAt, 'checks', checkAt, 'checker'], `"checker": ${message}`);
      if (!SOURCE.test(path)) throw refuse(`expected a .c, .cpp, .java, .py, .js or .ts file, found "${path}".`);
      const [file] = readOwnFiles(folders, [path], (_, message) => refuse(message));
      if (file?.path !== path) throw refuse(`"${path}" is a folder. Expected one source file.`);
      const giver = provided.some((one) => one.path === path)
        ? '"provides"'
        : scenarios.find(({ setup }) => filesGivenBy(setup).some(({ from }) => from === path))?.file;
      if (giver) {
        throw refuse(`expected a file that no student’s program can read, and ${giver} gives it "${path}". Move it.`);
      }
      files.set(path, file);
    }
  }
  return [...files.values()];
}
