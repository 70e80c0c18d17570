// A check with `lines` owns the golden lines that match, in every scenario.
import { outputsOf } from '../model/transcript.js';
import { readableLines } from '../text/screen.js';
import { matchesWithWildcards } from '../text/wildcards.js';
import { suggest } from '../text/words.js';
import type { YamlFile } from '../yaml/file.js';
import { checksOf, type Scenario } from './assignment.js';
import type { AssignmentFile, Check } from './schema.js';

export const patternsOf = (check: Check): string[] => ('lines' in check && check.lines) || [];

const plain = (text: string) => text.trim().replace(/\s+/g, ' ').toLowerCase();

/** Letter case, spacing and a closing full stop are free, since a handout and its solution often differ in them. */
export function fitsPattern(pattern: string, line: string): boolean {
  const stopless = (text: string) => plain(text).replace(/(?<=[^.])[.!]$/, '');
  // "Used: [..]" also fits a list that is empty.
  return ['', ' '].some((gap) => matchesWithWildcards(stopless(pattern), stopless(line) + gap));
}

export const ownerOf = (checks: Check[], lines: string[]): Check | undefined =>
  checks.find((check) => patternsOf(check).some((pattern) => lines.some((line) => fitsPattern(pattern, line))));

/** Those of the turns that are judged. A sentence may stand before a prompt on its line. */
export function goldenLinesOf({ golden, before }: Scenario): string[] {
  const outputs = [...outputsOf(golden).slice(before ? 0 : 1), ...(golden.written ?? []).map(({ text = '' }) => text)];
  return outputs.flatMap((output) => {
    const lines = readableLines(output);
    const sentence = /^(.*\p{L}[.!])\s+\p{L}/u.exec(lines.at(-1) ?? '')?.[1];
    return sentence && !output.endsWith('\n') ? [...lines.slice(0, -1), sentence] : lines;
  });
}

export function withOwners<One extends Scenario>(scenario: One, rubric: AssignmentFile): One {
  const checks = checksOf(rubric).filter((check) => patternsOf(check).length > 0);
  if (checks.length === 0) return scenario;
  const lines = goldenLinesOf(scenario);
  return { ...scenario, owners: checks.flatMap((check) => (ownerOf([check], lines) ? check.id : [])) };
}

/** A pattern that matches nothing would give points for nothing, and a line with two owners would be charged twice. */
export function checkPatterns({ value: rubric, errorAt }: YamlFile<AssignmentFile>, scenarios: Scenario[]): void {
  if (!checksOf(rubric).some((check) => patternsOf(check).length > 0)) return;
  const lines = [...new Set(scenarios.flatMap(goldenLinesOf))];
  const owners = new Map<string, Check>();
  for (const [stageAt, stage] of rubric.stages.entries()) {
    for (const [checkAt, check] of stage.checks.entries()) {
      for (const [at, pattern] of patternsOf(check).entries()) {
        const path = ['stages', stageAt, 'checks', checkAt, 'lines', at];
        const matched = lines.filter((line) => fitsPattern(pattern, line));
        const mayBeWithheld = rubric.withheld.some(({ checks }) => checks.includes(check.id));
        if (matched.length === 0 && !mayBeWithheld) {
          const near = /^Did you mean.*/.exec(
            suggest(
              pattern,
              lines.map((line) => line.trim().replace(/\d+(\.\d+)?/g, '[..]')),
            ),
          )?.[0];
          const next = near ?? 'Copy a pattern from "samplerun explain", or record a scenario that shows the line.';
          throw errorAt(path, `"${pattern}" matches no line that a golden gives as an answer. ${next}`);
        }
        const taken = matched.find((line) => (owners.get(line) ?? check) !== check);
        if (taken) {
          const cause = `"${taken.trim()}" belongs to the check "${owners.get(taken)?.id}" already.`;
          throw errorAt(path, `${cause} A line has one check, so make one of the patterns narrower.`);
        }
        for (const line of matched) owners.set(line, check);
      }
    }
  }
}
