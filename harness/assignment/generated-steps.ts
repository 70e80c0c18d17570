// What an author has said of a written step also holds where the reference answers a generated one in the same way.

import { END_OF_INPUT, type Transcript } from '../model/transcript.js';
import { groupBy, sameItems } from '../support/lists.js';
import { readableLines } from '../text/screen.js';
import { matchesWithWildcards } from '../text/wildcards.js';
import { signature } from '../text/words.js';
import { type Assignment, checksOf, checksOfEveryEnd, type Scenario, type Step } from './assignment.js';
import { checkerChecksOf, judgesAnswers } from './checkers.js';

interface Reply {
  lines: string[];
  /** The same for replies that differ only in their values, or in how often a line comes. */
  kind: string;
}

function repliesIn({ turns, ending }: Transcript): Reply[] {
  return turns.map(({ typed, output }, at) => {
    const lines = readableLines(output);
    const ends = at === turns.length - 1 && ending.kind === 'exited';
    return { lines, kind: JSON.stringify([ends, ...new Set(lines.map((line) => signature(line, typed)))]) };
  });
}

/** Returns a function that makes the steps of a generated golden. */
export function stepMaker(assignment: Assignment): (golden: Transcript, source: Scenario) => Step[] {
  const written = assignment.scenarios
    .filter(({ setup }) => !setup?.main)
    .flatMap((scenario) =>
      repliesIn(scenario.golden).flatMap((reply, at) => {
        const step = scenario.steps[at];
        return step ? { ...reply, step, scenario } : [];
      }),
    );
  const byKind = groupBy(written, ({ kind }) => kind);
  const endChecks = checksOfEveryEnd(assignment);
  const textChecks = checksOf(assignment).flatMap((check) => (judgesAnswers(check) ? check.id : []));
  // Where some steps name a checker, a reply of a new kind may be one of several right ones too.
  const mayBeAChoice = checkerChecksOf(assignment).some(({ id, lines }) => !lines && !assignment.ordinary.includes(id));
  const ordinaryText = mayBeAChoice ? [] : assignment.ordinary.filter((id) => textChecks.includes(id));

  function stepFor(typed: string, reply: Reply, source: Scenario): Step {
    const alike = byKind.get(reply.kind) ?? [];
    const [model] = alike.toSorted(
      (a, b) =>
        Number(b.step.ordinary) - Number(a.step.ordinary) ||
        Number(b.scenario === source) - Number(a.scenario === source) ||
        a.step.checks.length - b.step.checks.length,
    );
    if (!model) return { typed, checks: ordinaryText, ordinary: true, absent: [] };
    // An `expect` names all that matters in one reply, and says nothing of a reply with other values.
    const isUnknown = model.step.expect !== undefined && !sameItems(model.lines, reply.lines);
    const checks = isUnknown ? [] : model.step.checks.filter((id) => !endChecks.includes(id));
    return { typed, checks, ordinary: model.step.ordinary, expect: model.step.expect, absent: [] };
  }

  return (golden, source) => {
    const replies = repliesIn(golden);
    const steps = replies.map((reply, at) => stepFor(golden.turns[at]?.typed ?? '', reply, source));
    const close = source.steps.at(-1);
    if (close?.typed === END_OF_INPUT) {
      if (steps.at(-1)?.typed === END_OF_INPUT) steps.pop();
      steps.push({ ...close, checks: close.expect === undefined ? close.checks : [], expect: undefined, absent: [] });
    }
    const last = steps.at(-1);
    if (last && golden.ending.kind === 'exited') last.checks = [...new Set([...last.checks, ...endChecks])];
    return steps;
  };
}

/** Returns a function that puts each written line with `[..]` in the place of the lines that it matches. */
export function withWildcardsOf({ scenarios }: Assignment): (golden: Transcript) => Transcript {
  const outputs = scenarios.flatMap(({ golden }) => [golden.opening, ...golden.turns.map(({ output }) => output)]);
  const patterns = [...new Set(outputs.flatMap((output) => output.split('\n')))].filter(
    (line) => line.includes('[..]') && /\p{L}/u.test(line),
  );
  if (patterns.length === 0) return (golden) => golden;
  const masked = (output: string) =>
    output.replace(/.+/g, (line) => patterns.find((pattern) => matchesWithWildcards(pattern, line)) ?? line);
  return (golden) => ({
    ...golden,
    opening: masked(golden.opening),
    turns: golden.turns.map(({ typed, output }) => ({ typed, output: masked(output) })),
  });
}
