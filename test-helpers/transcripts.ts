import { judge } from '../harness/judge/judge.js';

/** Judges the goldens as if a program had printed them, after `edit(output, typed, scenarioId)` has changed each turn. */
export function judgeEdited(assignment, edit, { strict = false, rulings = [] } = {}) {
  const transcripts = new Map(
    assignment.scenarios.map(({ id, golden }) => [
      id,
      {
        ...golden,
        opening: edit(golden.opening, undefined, id),
        turns: golden.turns.map(({ typed, output }) => ({ typed, output: edit(output, typed, id) })),
      },
    ]),
  );
  const circumstances = {
    submission: { name: 'edited' },
    driver: 'portable',
    sandbox: 'none',
    findings: [],
    notes: [],
  };
  return judge(assignment, { ...circumstances, strict, transcripts, timings: { buildMs: 0, playMs: 0 } }, rulings);
}

/** An edit that makes these replacements everywhere. */
export const replacing =
  (...pairs) =>
  (output) =>
    pairs.reduce((text, [from, to]) => text.replaceAll(from, to), output);
