import type { Assignment, Scenario } from '../assignment/assignment.js';
import type { Result, StageResult, Verdict } from '../model/result.js';
import { expandTabs } from '../text/screen.js';
import { plural } from '../text/words.js';
import { type DiffLine, diffTranscripts, endingLine, isBlank, type ScreenLine, screenOf } from './diff.js';
import { oneLine, quoted } from './escape.js';
import {
  explainStage,
  findingLine,
  hiddenLine,
  hiddenScenarios,
  NOT_REACHED_MEANS,
  overview,
  reviewMeaning,
  SYMBOLS,
  stageRemark,
  stageVerdict,
  VERDICTS,
} from './explain.js';
import { firstThing, otherWarnings } from './first.js';
import { hintLines } from './hint.js';
import { heading, type Paint, painter, paragraphs, type TextOptions } from './terminal.js';

const DIFF_LINES_SHOWN = 40;

/** Every loss, and the differences from the sample run. */
export function textReport(result: Result, assignment: Assignment, options: TextOptions): string {
  const paint = painter(options.colour);
  const first = firstThing(result);
  const details = result.stages.map((stage) => stageDetails(stage, result, paint, options));
  const hidden = hiddenScenarios(result);
  const mentions = (verdict: Verdict) =>
    result.stages.some((stage) => explainStage(stage, result).some((one) => one.verdict === verdict));
  return paragraphs([
    heading(result, paint),
    result.stages.map((stage) => stageLine(stage, result, paint)),
    overview(result),
    first ? [`${paint('bold', first.label)} ${first.sentence}`, ...first.body.map((line) => `  ${line}`)] : [],
    otherWarnings(result),
    result.problem?.detail ? result.problem.detail.split('\n').map(quoted) : [],
    ...details,
    result.findings.map(
      (finding) => `${paint(finding.deduction > 0 ? 'failed' : 'unsure', '!')} ${findingLine(finding)}`,
    ),
    hidden.map((scenario) => `${paint(scenario.verdict, SYMBOLS[scenario.verdict])} ${hiddenLine(scenario)}`),
    sampleDiff(result, assignment, paint, options),
    [...reviewMeaning(result), ...(mentions('not-reached') ? [NOT_REACHED_MEANS] : [])],
    result.notes.map(oneLine),
  ]);
}

/** One scenario with its whole transcript. */
export function scenarioReport(result: Result, scenario: Scenario, { colour }: TextOptions): string {
  const paint = painter(colour);
  const { verdict = 'not-reached', transcript } = result.scenarios.find(({ id }) => id === scenario.id) ?? {};
  const title = [
    `${paint(verdict, SYMBOLS[verdict])} ${oneLine(scenario.name)} (${scenario.id}): ${VERDICTS[verdict]}`,
  ];
  if (!transcript) {
    const why = scenario.hidden ? 'This scenario is hidden.' : 'This scenario was not played.';
    const failedHere = result.stages
      .flatMap(({ checks }) => checks)
      .filter(({ evidence }) => evidence?.scenario === scenario.id);
    return paragraphs([
      heading(result, paint),
      title,
      [why, ...hintLines(failedHere), ...overview(result)],
      result.problem?.detail.split('\n').map(quoted) ?? [],
    ]);
  }
  const asked = result.findings.filter(({ evidence }) => evidence?.scenario === scenario.id);
  const faults = [
    ...result.stages.flatMap((stage) => explainStage(stage, result)).filter((one) => one.scenario === scenario.id),
    ...asked.map((finding) => ({ heading: findingLine(finding), body: [oneLine(finding.evidence?.reason ?? '')] })),
  ];
  const differences = changedLines(diffTranscripts(scenario.golden, transcript), paint);
  return paragraphs([
    heading(result, paint),
    title,
    [
      'What your program showed, with typed input in ⟦marks⟧:',
      ...screenOf(transcript)
        .flat()
        .map((line) => `│ ${onScreen(line, paint)}`),
      endingLine(transcript),
    ],
    ...faults.map(({ heading, body }) => [heading, ...body.map((line) => `  ${line}`)]),
    differences.length > 0
      ? [`Differences from the expected run (- expected, + yours). ${weightOf(result)}`, ...differences]
      : [],
  ]);
}

function stageLine(stage: StageResult, { stages }: Result, paint: Paint): string {
  const verdict = stageVerdict(stage);
  const title = stage.title.padEnd(Math.max(...stages.map((other) => other.title.length)));
  const points = `${`${stage.points}`.padStart(6)} / ${`${stage.max}`.padEnd(3)}`;
  return `${paint(verdict, SYMBOLS[verdict])} ${title} ${points} ${stageRemark(stage)}`.trimEnd();
}

function stageDetails(stage: StageResult, result: Result, paint: Paint, { replay }: TextOptions): string[] {
  const explanations = explainStage(stage, result);
  if (explanations.length === 0) return [];
  const verdict = stageVerdict(stage);
  return [
    `${paint(verdict, SYMBOLS[verdict])} ${paint('bold', `${stage.title}: ${stage.points} / ${stage.max}`)}`,
    ...explanations.flatMap(({ verdict, heading, body, scenario }, at) => [
      ...(at > 0 ? [''] : []),
      `  ${paint(verdict, heading)}`,
      ...body.map((line) => `    ${line}`),
      ...(scenario && replay ? [paint('dim', `    Replay: ${oneLine(replay(scenario))}`)] : []),
    ]),
  ];
}

function sampleDiff(result: Result, { scenarios }: Assignment, paint: Paint, { replay }: TextOptions): string[] {
  const sample = scenarios.find((scenario) => scenario.sample);
  const transcript = result.scenarios.find(({ id }) => id === sample?.id)?.transcript;
  if (!sample || !transcript) return [];
  const lines = changedLines(diffTranscripts(sample.golden, transcript), paint);
  const isAlone = scenarios.filter((scenario) => scenario.sample).length === 1;
  if (lines.length === 0)
    return [`After its opening text, your program matches the ${isAlone ? '' : 'first '}sample run.`];
  const rest = lines.length - DIFF_LINES_SHOWN;
  return [
    `Differences from the sample run (- sample, + yours). ${weightOf(result)}`,
    ...lines.slice(0, DIFF_LINES_SHOWN),
    ...(rest > 0 ? [`  ${plural(rest, 'more line')}${replay ? `: ${oneLine(replay(sample.id))}` : ''}`] : []),
  ];
}

const weightOf = ({ strict }: Result): string =>
  strict ? 'With --strict they count.' : 'They cost no points in themselves.';

/** The opening text is each student's own, so the diff starts at the first prompt if there is one. */
function changedLines([opening = [], ...turns]: DiffLine[][], paint: Paint): string[] {
  return [...opening.filter(({ typed }) => typed !== undefined || turns.length === 0), ...turns.flat()]
    .filter((line) => line.side !== 'both' && !isBlank(line))
    .map(
      (line) => `  ${line.side === 'golden' ? paint('failed', '-') : paint('passed', '+')} ${onScreen(line, paint)}`,
    );
}

const onScreen = ({ text, typed }: ScreenLine, paint: Paint): string =>
  expandTabs(oneLine(text)) + (typed === undefined ? '' : paint('bold', `⟦${oneLine(typed)}⟧`));
