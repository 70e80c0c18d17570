// Makes scenarios of the stored runs. Their checks follow the written scenarios as those stand now.
import { SamplerunError } from '../errors.js';
import { END_OF_INPUT, type Transcript } from '../model/transcript.js';
import { fingerprint } from '../support/fingerprint.js';
import { sameItems } from '../support/lists.js';
import { suggest } from '../text/words.js';
import type { Assignment, Generated, Scenario, Setup } from './assignment.js';
import { readRubric } from './extends.js';
import {
  GENERATED_FILE,
  generatedPath,
  inputOf,
  isHiddenVariation,
  type Run,
  readGenerated,
  runCounts,
  type StoredVariation,
} from './generated-file.js';
import { stepMaker, withWildcardsOf } from './generated-steps.js';
import { parseGolden } from './golden.js';

export function withGenerated(assignment: Assignment): Assignment {
  const { variations = [], replies } = readGenerated(assignment) ?? {};
  refuseUnknownVariations(assignment, variations);
  return { ...assignment, generated: variations.length > 0 ? scenariosOf(variations, assignment) : [], replies };
}

function scenariosOf(stored: StoredVariation[], assignment: Assignment): Generated[] {
  const file = generatedPath(assignment) ?? '';
  const stepsOf = stepMaker(assignment);
  const withWildcards = withWildcardsOf(assignment);
  const live = stored.filter(({ id }) => assignment.variations?.[id] !== 'rejected');

  return live.flatMap(({ runs, ...variation }) =>
    runs.flatMap((run, at): Generated | [] => {
      const counts = runCounts(run, variation.id, assignment);
      const source = assignment.scenarios.find(({ id }) => id === run.from);
      if (!source && !counts) return [];
      if (!source) {
        const next = `Put it back, or run: samplerun explore ${assignment.folder}`;
        throw new SamplerunError(`${file} has scenarios that were made from "${run.from}", which is gone. ${next}`);
      }
      const setup = setupLike(source, run);
      const golden = withWildcards(goldenOf(run, setup, source));
      const hasSameStart = !run.random && sameItems(run.args ?? [], source.setup?.args ?? []);
      return {
        // No written scenario's id has a slash.
        id: `${variation.id}/${at + 1}`,
        name: variation.title,
        sample: false,
        hidden: source.hidden || isHiddenVariation(variation.id, assignment),
        steps: stepsOf(golden, source),
        setup,
        startKey: hasSameStart ? source.startKey : fingerprint(source.startKey, run.args, run.random),
        before: source.before && { ...source.before, expect: hasSameStart ? source.before.expect : undefined },
        after: source.after,
        golden,
        file,
        goldenFile: file,
        variation,
        counts,
        input: inputOf(run),
      };
    }),
  );
}

/** A generated scenario types its lines, also where its source takes them from a file. */
export function setupLike({ setup }: Scenario, run: Pick<Run, 'args' | 'random' | 'exit-code'>): Setup | undefined {
  const { args = [], random = setup?.random ?? [], 'exit-code': exitCode = setup?.exitCode } = run;
  const { input, ...rest }: Setup = { files: [], writes: [], ...setup, args, random, exitCode };
  const isPlain = Object.values(rest).every((part) => part === undefined || (Array.isArray(part) && part.length === 0));
  return isPlain ? undefined : rest;
}

const goldenOf = (run: Run, setup: Setup | undefined, { steps }: Scenario): Transcript =>
  parseGolden(run.golden, setup, steps.at(-1)?.typed === END_OF_INPUT);

/** An accepted variation that is not found would raise scores unseen, and a misspelt hidden one would be shown. */
function refuseUnknownVariations(assignment: Assignment, stored: StoredVariation[]): void {
  const known = stored.map(({ id }) => id);
  const states = assignment.variations ?? {};
  const lost = Object.keys(states).find((id) => states[id] === 'accepted' && !known.includes(id));
  const strange = assignment['hidden-variations']?.find((id) => id !== 'all' && !known.includes(id) && !states[id]);
  if (!lost && !strange) return;
  const next = known.length > 0 ? suggest(lost ?? strange ?? '', known) : 'Put that file back, or explore again.';
  const path = lost ? ['variations', lost] : ['hidden-variations'];
  const message = `${GENERATED_FILE} has no variation "${lost ?? strange}". ${next}`;
  throw readRubric(assignment.folder).yaml.errorAt(path, message);
}
