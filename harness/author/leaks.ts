import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { parseDocument } from 'yaml';
import { type Assignment, filesGivenBy, homesOf, type Scenario } from '../assignment/assignment.js';
import type { OwnFile } from '../assignment/own-files.js';
import { scenarioSchema } from '../assignment/schema.js';
import { SamplerunError } from '../errors.js';
import { languageOf } from '../intake/language.js';
import { fingerprint } from '../support/fingerprint.js';
import { readText } from '../text/encoding.js';
import { readYaml } from '../yaml/file.js';
import { flag } from '../yaml/types.js';

/** A file that a scenario gives to the program. `entry` is the `input`, the `main`, or the item of `files`, that brings it: itself, or a folder. */
interface Input extends OwnFile {
  entry: string;
  scenario: Scenario;
}

/**
 * A students' copy carries all that is provided and every shown scenario's files, and a folder among those brings
 * whatever lies in it. Leaving such a file out would change what the program meets, so the copy is refused.
 */
export function refuseLeaks(assignment: Assignment): void {
  const shownInputs = assignment.scenarios.filter(({ hidden }) => !hidden).flatMap(inputsOf);
  const secrets = secretsOf(assignment, shownInputs);
  const secretIn = (file: OwnFile) =>
    secrets.get(contentOf(file.bytes)) ?? (isHiddenScenario(file) ? 'a hidden scenario' : undefined);
  const leak = ({ path }: OwnFile, route: string, secret?: string) =>
    secret ? [`  ${path} holds ${secret}, and comes with ${route}.`] : [];
  const leaks = [
    ...assignment.provided.flatMap((file) => leak(file, '"provides"', secretIn(file))),
    ...assignment.checkers.flatMap((file) =>
      leak(file, '"checker"', isOfReference(file, assignment) ? 'the reference' : undefined),
    ),
    ...shownInputs.flatMap((input) => {
      const secret = isOfReference(input, assignment) ? 'the reference' : secretIn(input);
      const key =
        (['input', 'main'] as const).find((one) => input.path === input.scenario.setup?.[one]?.from) ?? 'files';
      return leak(input, `"${key}" in ${basename(input.scenario.file)}`, secret);
    }),
  ];
  if (leaks.length === 0) return;
  throw new SamplerunError(
    [
      'Students would get what is meant to be kept from them, so nothing was written.',
      ...new Set(leaks),
      'Move each to a folder of its own, or take it off that list. If an input is no secret, name the file itself under "files" in a scenario that is not hidden.',
    ].join('\n'),
  );
}

/** Says what each secret is, by its content, so that a link or a copy under another name is found too. */
function secretsOf({ scenarios }: Assignment, shownInputs: Input[]): Map<string, string> {
  const shown = shownInputs.map((input) => ({ ...input, content: contentOf(input.bytes) }));
  const secrets = new Map<string, string>();
  for (const scenario of scenarios.filter(({ hidden }) => hidden)) {
    const whose = `the hidden scenario ${basename(scenario.file)}`;
    for (const { bytes, entry } of inputsOf(scenario)) {
      const content = contentOf(bytes);
      // A shown scenario shares an input on purpose by naming it, and not by naming a wider folder around it.
      const isShared = shown.some(
        (other) => other.content === content && (other.entry === other.path || isWithin(other.entry, entry)),
      );
      if (!isShared)
        secrets.set(content, `${entry === scenario.setup?.main?.from ? 'the main' : 'an input'} of ${whose}`);
    }
    secrets.set(contentOf(readFileSync(scenario.file)), whose);
    secrets.set(contentOf(readFileSync(scenario.goldenFile)), `the golden of ${whose}`);
  }
  // An empty file tells nothing, and a golden that a shown scenario has too is public.
  secrets.delete(contentOf(new Uint8Array()));
  for (const { hidden, goldenFile } of scenarios) if (!hidden) secrets.delete(contentOf(readFileSync(goldenFile)));
  return secrets;
}

function inputsOf(scenario: Scenario): Input[] {
  const given = filesGivenBy(scenario.setup);
  if (given.length === 0) return [];
  const { files, input = [], main = [] } = readYaml(scenario.file, scenarioSchema, { isCached: true }).value;
  const entries = files.map((one) => (typeof one === 'string' ? one : one.from)).concat(input, main);
  return given.flatMap(({ from: path, bytes }) =>
    entries.filter((entry) => isWithin(path, entry)).map((entry) => ({ path, bytes, entry, scenario })),
  );
}

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** An editor may have changed a copy's line ends. */
const contentOf = (bytes: Uint8Array): string =>
  fingerprint(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n').trimEnd());

/** One that is provided, or lies in a subfolder, is not among the assignment's scenarios. */
function isHiddenScenario({ path, bytes }: OwnFile): boolean {
  if (!/\.ya?ml\b/i.test(path)) return false;
  const document = parseDocument(readText(bytes));
  return (
    flag.safeParse(document.get('hidden')).data === true &&
    ['steps', 'args', 'files', 'input', 'main'].some((key) => document.has(key))
  );
}

/** Data may lie beside the reference's sources, and so may the course's own library. */
function isOfReference({ path }: OwnFile, assignment: Assignment): boolean {
  if (!languageOf(path) || assignment.provided.some((file) => file.path === path)) return false;
  const homes = homesOf(assignment);
  const placesOf = (paths: string[]) => paths.filter(existsSync).map((one) => realpathSync(one) + sep);
  const [place] = placesOf(homes.map(({ folder }) => join(folder, path)));
  return placesOf(homes.flatMap(({ reference }) => reference ?? [])).some((reference) => place?.startsWith(reference));
}
