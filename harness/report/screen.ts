import type { Result } from '../model/result.js';
import { uniqueBy } from '../support/lists.js';
import { oneLine } from './escape.js';
import { findingLine, hiddenLine, hiddenScenarios, overview, reviewMeaning, SYMBOLS } from './explain.js';
import { firstThing } from './first.js';
import { hintLines, hintOf } from './hint.js';
import { byProgress, MOST_STAGE_LINES, stageLines } from './screen-stages.js';
import { heading, type Paint, painter, paragraphs, type TextOptions } from './terminal.js';

export const SCREEN_LINES = 40;
const MOST_OTHER_LINES = 5;

/** What a student reads by default: the score, the stages and the first thing to fix, on one screen. */
export function screenReport(result: Result, { colour, replay }: TextOptions): string {
  const paint = painter(colour);
  const isRight = result.score >= result.max && result.findings.length === 0;
  const above = [
    heading(result, paint),
    result.problem ? [] : atMost(MOST_STAGE_LINES, stageLines(result.stages, paint)),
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
  const spare = SCREEN_LINES - paragraphs([...above, advice ?? [], ...below]).split('\n').length;
  const hints = furtherHints(result, first?.body ?? []);
  return paragraphs([...above, advice ?? [], spare > 0 ? atMost(spare, hints) : [], ...below]);
}

/** The hints that the first thing has not told. Those of stages that are not started can wait. */
function furtherHints({ stages }: Result, told: string[]): string[] {
  const hinted = byProgress(stages)
    .begun.flatMap(({ checks }) => checks)
    .filter((check) => hintLines([check]).some((line) => !told.includes(line)));
  return uniqueBy(hinted, hintOf).map((check) => `Hint for "${oneLine(check.title)}": ${hintOf(check)}`);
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
