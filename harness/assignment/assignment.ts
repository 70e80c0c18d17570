import { SamplerunError } from '../errors.js';
import type { Transcript } from '../model/transcript.js';
import { fingerprint } from '../support/fingerprint.js';
import { uniqueBy } from '../support/lists.js';
import { suggest } from '../text/words.js';
import type { OwnFile } from './own-files.js';
import type { Reader, ReaderOf } from './readers-schema.js';
import type { AssignmentFile, Check } from './schema.js';

export interface Step {
  typed: string;
  checks: string[];
  /** Plain play. What a program prints at such steps is its routine, and no message. */
  ordinary: boolean;
  expect?: string;
  absent: string[];
  /** Nothing is typed at such a step. It looks at a file that the program has written. */
  file?: string;
}

/** `path` is the name by which the program's user knows it, and `from` is its path in the assignment's folder. */
export type GivenFile = OwnFile & { from: string };

/** What a program meets beside typed lines, and what is looked at beside its output. */
export interface Setup {
  args: string[];
  /** For the program's working folder. */
  files: GivenFile[];
  /** The whole standard input. A step that types gives its next line, and the step that closes gives the rest. */
  input?: GivenFile;
  /** The course's program that is started in place of the student's own, and calls its functions. */
  main?: GivenFile;
  random: string[];
  /** What its clock shows at its start, as "2024-03-01 09:00": the scenario's own date, or else the assignment's. */
  date?: string;
  writes: string[];
  exitCode?: number;
}

export const NO_SETUP: Setup = { args: [], files: [], random: [], writes: [] };

export const filesGivenBy = ({ files, input, main }: Setup = NO_SETUP): GivenFile[] =>
  [files, input ?? [], main ?? []].flat();

/** The course's programs that these scenarios start, each once. */
export const mainsOf = (scenarios: Pick<Scenario, 'setup'>[]): GivenFile[] =>
  uniqueBy(
    scenarios.flatMap(({ setup }) => setup?.main ?? []),
    ({ from }) => from,
  );

export interface Scenario {
  /** The file's name, less its ending. */
  id: string;
  name: string;
  sample: boolean;
  hidden: boolean;
  /** Steps past the golden's end are typed only into a program that is still asking. */
  steps: Step[];
  setup?: Setup;
  /** The same for scenarios that give a program the same start. */
  startKey?: string;
  /** Where the opening is an answer, and where files are: the steps before and after those that type. */
  before?: Step;
  after?: Step[];
  /** The checks that own some of its golden's lines. */
  owners?: string[];
  /** The lines in which a sample's opening differs from the reference's. */
  banner?: string[];
  golden: Transcript;
  file: string;
  goldenFile: string;
}

/** One kind of input that the written scenarios lack. Its title is a clause: "Two of the numbers are equal". */
export interface Variation {
  id: string;
  title: string;
}

/** A scenario that `samplerun explore` made. */
export interface Generated extends Scenario {
  variation: Variation;
  /** A person has seen and accepted it, or the `allowed` program has passed it. Otherwise it is open. */
  counts: boolean;
  /** All that it gives a program, as one line. A TA's decision names it so, since an id may pass to another. */
  input: string;
}

/** The lines that the reference was seen to print, with their data masked. See text/replies.ts. */
export interface Replies {
  /** In a dialogue, these never depend on an earlier round. */
  memoryless: string[];
  other: string[];
  /** Those of both lists with a number that is worked out, and so is neither an echo nor a constant. */
  computed: string[];
}

export const everyReply = (replies?: Replies): string[] => (replies ? [...replies.memoryless, ...replies.other] : []);

export const isGenerated = (scenario: Scenario): scenario is Generated => 'variation' in scenario;

/** Where one assignment keeps its files, as absolute paths. */
export interface Home {
  folder: string;
  goldens: string;
  reference?: string;
  allowed?: string;
}

/** In a loaded assignment, `reference`, `allowed` and `goldens` are absolute paths. */
export interface Assignment extends AssignmentFile {
  folder: string;
  /** What it extends, nearest first. */
  bases: Home[];
  /** The files that `provides` names, and all in the folders that it names. */
  provided: OwnFile[];
  /** The programs that its `checker` checks name. */
  checkers: OwnFile[];
  /** The written ones. */
  scenarios: Scenario[];
  /** Those of rejected variations are left out. */
  generated: Generated[];
  replies?: Replies;
  /** In a students' copy: what only the TA's run can show. */
  notice?: string;
}

export const homesOf = (assignment: Assignment): Home[] => [assignment, ...assignment.bases];

export const checksOf = (assignment: AssignmentFile): Check[] => assignment.stages.flatMap((stage) => stage.checks);

export const checksTriedBy = ({ before, steps, after = [], owners = [] }: Scenario): string[] => [
  ...new Set([...[before ?? [], steps, after].flat().flatMap(({ checks }) => checks), ...owners]),
];

/** The checks that the written scenarios all add where the student's own program ends. */
export function checksOfEveryEnd(assignment: Assignment): string[] {
  const ends = assignment.scenarios.filter(
    ({ golden, setup }) =>
      !setup?.main && (golden.turns.length > 0 || golden.exitCode !== undefined) && golden.ending.kind === 'exited',
  );
  return checksOf(assignment)
    .filter((check) => check.kind === 'flow' && check.want === 'ends' && ends.length > 0)
    .map(({ id }) => id)
    .filter((id) => ends.every(({ steps, before }) => (steps.at(-1) ?? before)?.checks.includes(id)));
}

/** What a TA can deduct for. */
export const rulesOf = ({ rules, due, late }: AssignmentFile): string[] => [
  ...Object.keys(rules),
  ...(due || late ? ['late'] : []),
  'other',
];

export const readerOfKind = <Kind extends Reader['kind']>(assignment: AssignmentFile, kind: Kind) =>
  Object.values(assignment.readers).find((reader): reader is ReaderOf<Kind> => reader.kind === kind);

export const allScenarios = ({ scenarios, generated }: Assignment): Scenario[] => [...scenarios, ...generated];

export function findScenario(assignment: Assignment, wanted: string): Scenario {
  const { scenarios } = assignment;
  const found =
    allScenarios(assignment).find(({ id }) => id === wanted) ?? scenarios.find(({ name }) => name === wanted);
  if (found) return found;
  const ids = scenarios.map(({ id }) => id);
  throw new SamplerunError(`There is no scenario "${wanted}". ${suggest(wanted, ids)}`);
}

/** Of what decides a score. Comments, layout and the assignment's place on the disk are no part of it. */
export function assignmentFingerprint(assignment: Assignment): string {
  const {
    folder,
    bases,
    goldens,
    reference,
    allowed,
    provides,
    provided,
    checkers,
    scenarios,
    generated,
    variations,
    ...rubric
  } = assignment;
  return fingerprint(
    rubric,
    allScenarios(assignment).map(({ file, goldenFile, setup, ...scenario }) => scenario),
    ...[...provided, ...checkers].flatMap(({ path, bytes }) => [path, bytes]),
  );
}

export function whyUnknownVariation(variation: string, { variations, generated }: Assignment): string | undefined {
  const known = [...new Set([...generated.map((one) => one.variation.id), ...Object.keys(variations ?? {})])];
  return known.includes(variation) ? undefined : `There is no variation "${variation}". ${suggest(variation, known)}`;
}
