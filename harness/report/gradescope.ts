import type { Result, StageResult } from '../model/result.js';
import { oneLine, quoted } from './escape.js';
import {
  explainStage,
  findingLine,
  hiddenLine,
  hiddenScenarios,
  overview,
  reviewMeaning,
  scoreLine,
  stageRemark,
  stageVerdict,
} from './explain.js';
import { firstThing } from './first.js';

const status = (passed: boolean) => (passed ? 'passed' : 'failed');

/** Gradescope's results.json. Its default formats render HTML, so every text is declared as text. */
export function gradescopeResults(result: Result): object {
  const first = firstThing(result);
  const output = [
    `Score: ${scoreLine(result)}`,
    ...overview(result),
    ...(first ? [`${first.label} ${first.sentence}`, ...first.body] : []),
    ...(result.problem?.detail ? result.problem.detail.split('\n').map(quoted) : []),
    ...reviewMeaning(result),
    ...result.notes.map(oneLine),
  ];
  return {
    score: result.score,
    output: output.join('\n'),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    stdout_visibility: 'hidden',
    extra_data: { undecided: result.undecided, review: result.review },
    // A hidden test would hide the total too, so a hidden scenario is a visible test that says nothing more.
    tests: [
      ...result.stages.map((stage) => stageTest(stage, result)),
      // Nobody settles a variation there, and it costs nothing, so it is no failed test.
      ...result.findings
        .filter(({ variation }) => !variation)
        .map((finding) => ({
          name: `Rule: ${finding.rule}`,
          status: 'failed',
          output: findingLine(finding),
        })),
      ...hiddenScenarios(result).map((scenario) => ({
        name: hiddenLine(scenario),
        status: status(scenario.verdict === 'passed'),
      })),
    ].map((test) => ({ ...test, name_format: 'text', output_format: 'text' })),
  };
}

function stageTest(stage: StageResult, result: Result) {
  const remark = stageRemark(stage);
  return {
    name: remark ? `${stage.title} (${remark})` : stage.title,
    score: stage.points,
    max_score: stage.max,
    status: status(stageVerdict(stage) === 'passed'),
    output: explainStage(stage, result)
      .map(({ heading, body }) => [heading, ...body].join('\n'))
      .join('\n\n'),
  };
}
