import type { Result } from '../result.js';
import {
  explainStage,
  findingLine,
  fixFirst,
  hiddenLine,
  oneLine,
  overview,
  quoted,
  REVIEW_MEANS,
  SYMBOLS,
  scoreLine,
  stageRemark,
  stageVerdict,
} from './explain.js';
import type { TextOptions } from './text.js';

// GitHub drops a job summary of more than 1 MiB whole.
const MAX_BYTES = 900_000;

export function markdownReport(result: Result, { replay }: Pick<TextOptions, 'replay'> = {}): string {
  const advice = fixFirst(result);
  const rows = result.stages.map(
    (stage) =>
      `| ${SYMBOLS[stageVerdict(stage)]} | ${plain(stage.title)} | ${stage.points} / ${stage.max} | ${plain(stageRemark(stage))} |`,
  );
  const details = result.stages.flatMap((stage) =>
    explainStage(stage, result).flatMap(({ heading, body, scenario }, at) => [
      ...(at === 0 ? [`### ${plain(stage.title)}: ${stage.points} / ${stage.max}`] : []),
      plain(heading),
      ...(body.length > 0
        ? [fenced([...body, ...(scenario && replay ? [`Replay: ${oneLine(replay(scenario))}`] : [])])]
        : []),
    ]),
  );
  const blocks = [
    `## ${plain(result.title)}: ${scoreLine(result)}`,
    `Submission: ${plain(result.submission.name)}`,
    ['| | Stage | Points | |', '| --- | --- | ---: | --- |', ...rows].join('\n'),
    ...overview(result).map(plain),
    ...(advice ? [`**Fix this first:** ${plain(advice)}`] : []),
    ...(result.problem?.detail ? [fenced(result.problem.detail.split('\n').map(quoted))] : []),
    ...result.findings.map((finding) => `- ${plain(findingLine(finding))}`),
    ...details,
    ...result.scenarios.filter(({ hidden }) => hidden).map((scenario) => `- ${plain(hiddenLine(scenario))}`),
    ...(result.review ? [REVIEW_MEANS] : []),
    ...result.notes.map(plain),
  ];
  let bytes = 0;
  const fitting = blocks.filter((block) => {
    bytes += Buffer.byteLength(block) + 2;
    return bytes <= MAX_BYTES;
  });
  return `${[...fitting, ...(fitting.length < blocks.length ? ['The rest is too long to show here.'] : [])].join('\n\n')}\n`;
}

/** Escapes all that Markdown, HTML, an autolink or a mention could act on. */
const plain = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|#~&!@$]|:(?=[/\w:])|(?<=www)\./g, '\\$&');

function fenced(lines: string[]): string {
  const text = lines.join('\n').replaceAll('##[', '##\\[');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}
