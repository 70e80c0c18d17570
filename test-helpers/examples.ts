import { formatGolden, parseGolden } from '../harness/assignment/golden.js';
import { loadAssignment } from '../harness/assignment/load.js';
import { judge } from '../harness/judge/judge.js';
import { END_OF_INPUT } from '../harness/model/transcript.js';
import { observationOf } from '../scripts/evidence/frozen.js';
import { scratch } from './helpers.js';

const ONE_TEXT_CHECK = {
  id: 'example',
  title: 'Example',
  points: 10,
  ordinary: ['answers'],
  stages: [
    { id: 'all', title: 'All', points: 10, checks: [{ id: 'answers', title: 'Answers', points: 10, kind: 'text' }] },
  ],
};

/** Judges the example of one of the judge's rules. */
export function judgeExample(example) {
  const {
    goldens,
    generated = {},
    states,
    program,
    changes = [],
    rubric,
    scenarios = [],
    seen,
    seenIn,
    told,
  } = example;
  const stepsOf = (golden) => parseGolden(golden).turns.map(({ typed }) => (typed === '^D' ? { close: true } : typed));
  const files = goldens.flatMap((golden, at) => [
    [`s${at}.yaml`, JSON.stringify({ name: `Scenario ${at}`, steps: stepsOf(golden), ...scenarios[at] })],
    [`golden/s${at}.txt`, golden],
  ]);
  const variations = Object.entries(generated).map(([id, own]) => ({
    id,
    title: id,
    runs: own.map((golden) => ({ from: 's0', shown: true, golden })),
  }));
  files.push([
    'generated/scenarios.yaml',
    JSON.stringify({ replies: { memoryless: example.memoryless ?? [], other: example.replies ?? [] }, variations }),
  ]);
  const accepted = { variations: { ...Object.fromEntries(variations.map(({ id }) => [id, 'accepted'])), ...states } };
  const assignment = loadAssignment(
    scratch({
      'assignment.yaml': JSON.stringify({ ...ONE_TEXT_CHECK, ...accepted, ...rubric }),
      ...Object.fromEntries(files),
      ...example.files,
    }),
  );
  // What is typed is the scenario's, so the changes leave it alone.
  const changed = (golden) =>
    golden.replace(
      /(⟦.*?⟧)|[^⟦]+/g,
      (text, typed) => typed ?? changes.reduce((all, [from, to]) => all.replaceAll(from, to), text),
    );
  const runs = assignment.scenarios.flatMap(({ id, setup, steps }, at) => {
    const shown = program ? program[at] : changed(goldens[at]);
    return shown === undefined
      ? []
      : [[id, { ...parseGolden(shown, setup, steps.at(-1)?.typed === END_OF_INPUT), ...seen, ...seenIn?.[at] }]];
  });
  for (const [at, turns] of Object.entries(example.alone ?? {})) {
    for (const [index, output] of Object.entries(turns)) runs[at][1].turns[index - 1].alone = output;
  }
  for (const { id, setup, golden } of assignment.generated) {
    runs.push([id, { ...parseGolden(changed(formatGolden(golden)), setup), ...seen }]);
  }
  return judge(assignment, { ...observationOf({ transcripts: Object.fromEntries(runs) }), ...told }, told?.rulings);
}
