import type { Result } from '../model/result.js';
import { markdownBlock, markdownText, oneLine, quoted } from './escape.js';
import {
  explainStage,
  findingLine,
  hiddenLine,
  hiddenScenarios,
  overview,
  reviewMeaning,
  SYMBOLS,
  scoreLine,
  stageRemark,
  stageVerdict,
} from './explain.js';
import { firstThing } from './first.js';
import type { TextOptions } from './terminal.js';

// GitHub drops a job summary of more than 1 MiB whole.
const MAX_BYTES = 900_000;

export function markdownReport(result: Result, { replay }: Pick<TextOptions, 'replay'> = {}): string {
  const first = firstThing(result);
  const rows = result.stages.map(
    (stage) =>
      `| ${SYMBOLS[stageVerdict(stage)]} | ${markdownText(stage.title)} | ${stage.points} / ${stage.max} | ${markdownText(stageRemark(stage))} |`,
  );
  const details = result.stages.flatMap((stage) =>
    explainStage(stage, result).flatMap(({ heading, body, scenario }, at) => [
      ...(at === 0 ? [`### ${markdownText(stage.title)}: ${stage.points} / ${stage.max}`] : []),
      markdownText(heading),
      ...(body.length > 0
        ? [markdownBlock([...body, ...(scenario && replay ? [`Replay: ${oneLine(replay(scenario))}`] : [])])]
        : []),
    ]),
  );
  const blocks = [
    `## ${markdownText(result.title)}: ${scoreLine(result)}`,
    `Submission: ${markdownText(result.submission.name)}`,
    ['| | Stage | Points | |', '| --- | --- | ---: | --- |', ...rows].join('\n'),
    ...overview(result).map(markdownText),
    ...(first ? [`**${first.label}** ${markdownText(first.sentence)}`] : []),
    ...(first?.body.length ? [markdownBlock(first.body)] : []),
    ...(result.problem?.detail ? [markdownBlock(result.problem.detail.split('\n').map(quoted))] : []),
    ...result.findings.map((finding) => `- ${markdownText(findingLine(finding))}`),
    ...details,
    ...hiddenScenarios(result).map((scenario) => `- ${markdownText(hiddenLine(scenario))}`),
    ...reviewMeaning(result),
    ...result.notes.map(markdownText),
  ];
  let bytes = 0;
  const fitting = blocks.filter((block) => {
    bytes += Buffer.byteLength(block) + 2;
    return bytes <= MAX_BYTES;
  });
  return `${[...fitting, ...(fitting.length < blocks.length ? ['The rest is too long to show here.'] : [])].join('\n\n')}\n`;
}
