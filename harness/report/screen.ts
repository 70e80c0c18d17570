import type { Result, StageResult } from '../model/result.js';
import { oneLine } from './escape.js';
import {
  findingLine,
  hiddenLine,
  hiddenScenarios,
  overview,
  reviewMeaning,
  SYMBOLS,
  stageRemark,
  stageVerdict,
} from './explain.js';
import { firstThing } from './first.js';
import { heading, type Paint, painter, paragraphs, type TextOptions } from './terminal.js';

export const SCREEN_LINES = 40;
const WIDTH = 100;
const MOST_STAGE_LINES = 8;
const MOST_OTHER_LINES = 5;

/** What a student reads by default: the score, the stages and the first thing to fix, on one screen. */
export function screenReport(result: Result, { colour, replay }: TextOptions): string {
  const paint = painter(colour);
  const isRight = result.score >= result.max && result.findings.length === 0;
  const above = [
    heading(result, paint),
    result.problem ? [] : atMost(MOST_STAGE_LINES, stageLines(result, paint)),
    // The first thing says these in its own words.
    overview(result).filter((line) => !/^(The program does not build\.$|Before any input)/.test(line)),
  ];
  const ofRules = result.findings.filter(({ variation }) => !variation);
  const others = [
    ...ofRules.map((finding) => `${paint(finding.deduction > 0 ? 'failed' : 'unsure', '!')} ${findingLine(finding)}`),
    ...reviewMeaning(result),
    ...result.notes.map(oneLine),
    ...hiddenScenarios(result).map((one) => `${paint(one.verdict, SYMBOLS[one.verdict])} ${hiddenLine(one)}`),
    ...variationLines(result, paint, replay),
  ];
  const more = isRight
    ? 'the differences from the sample run'
    : 'every lost point and the differences from the sample run';
  const last = result.problem ? 'For all that the compiler said, add --all.' : `For ${more}, add --all.`;
  const below = [atMost(MOST_OTHER_LINES, others), result.problem?.kind === 'unreadable' ? [] : [paint('dim', last)]];

  // Around its body stand a blank line, its sentence and its replay.
  const first = firstThing(result, SCREEN_LINES - paragraphs([...above, ...below]).split('\n').length - 2);
  const advice = first && [
    `${paint('bold', first.label)} ${first.sentence}`,
    ...first.body.map((line) => `  ${line}`),
    ...(first.scenario && replay ? [paint('dim', `  Replay: ${oneLine(replay(first.scenario))}`)] : []),
  ];
  return paragraphs([...above, advice ?? [], ...below]);
}

/** They cost nothing, so the screen has room for one. */
function variationLines({ findings }: Result, paint: Paint, replay: TextOptions['replay']): string[] {
  const [first, ...rest] = findings.filter(({ variation }) => variation);
  if (!first) return [];
  const more = rest.length > 0 ? ` --all shows ${rest.length} more.` : '';
  const scenario = first.evidence?.scenario;
  return [
    `${paint('unsure', '?')} ${findingLine(first)}${more}`,
    ...(scenario && replay ? [paint('dim', `  Replay: ${oneLine(replay(scenario))}`)] : []),
  ];
}

const atMost = (most: number, lines: string[]): string[] =>
  lines.length > most ? [...lines.slice(0, most - 1), `… and ${lines.length - most + 1} more lines`] : lines;

/** Stages that are right share lines. Those after the first fault of which nothing works yet take one together. */
function stageLines({ stages }: Result, paint: Paint): string[] {
  const firstWrong = stages.findIndex((stage) => stageVerdict(stage) !== 'passed' && stage.checks.length > 0);
  const isBegun = (stage: StageResult, at: number) =>
    firstWrong < 0 ||
    at <= firstWrong ||
    stage.points > 0 ||
    !!stage.override ||
    !!stage.policy?.includes('essential-stage') ||
    stage.checks.some((check) => check.verdict === 'unsure' && check.undecided > 0) ||
    (stage.max === 0 && stage.checks.length > 0 && stageVerdict(stage) === 'passed');
  const lines: string[] = [];
  let width = WIDTH;
  for (const stage of stages.filter(isBegun)) {
    const [verdict, title] = [stageVerdict(stage), oneLine(stage.title)];
    const isPlain = verdict === 'passed' && !stage.override;
    const figures =
      isPlain || stage.max === 0 ? '' : `  ${stage.points} / ${stage.max}  ${stageRemark(stage)}`.trimEnd();
    const text = `${paint(verdict, SYMBOLS[verdict])} ${title}${figures}`;
    const fits = isPlain && width + title.length + 6 <= WIDTH;
    lines.push(fits ? `${lines.pop()}    ${text}` : text);
    width = isPlain ? (fits ? width + 4 : 0) + title.length + 2 : WIDTH;
  }
  const rest = stages.filter((stage, at) => !isBegun(stage, at) && stage.checks.length > 0);
  return rest.length > 0 ? [...lines, `Not started: ${rest.map(({ title }) => oneLine(title)).join(', ')}`] : lines;
}
