// The list of stages in the one-screen report.
import type { StageResult } from '../model/result.js';
import { oneLine } from './escape.js';
import { SYMBOLS, stageRemark, stageVerdict } from './explain.js';
import type { Paint } from './terminal.js';

export const MOST_STAGE_LINES = 10;
const WIDTH = 100;
const GAP = '    ';
/** A longer title is a sentence, and sentences side by side are hard to tell apart. */
const LONGEST_SHORT_TITLE = 30;

export function stageLines(stages: StageResult[], paint: Paint): string[] {
  const { begun, notStarted } = byProgress(stages);
  const all = [...begun, ...notStarted];
  const hasLongTitle = all.some(({ title }) => title.length > LONGEST_SHORT_TITLE);
  if (hasLongTitle && all.length <= MOST_STAGE_LINES) return asTable(begun, notStarted, paint);
  return [...packed(begun, paint), ...notStartedLine(notStarted)];
}

/** A stage is not started if it comes after the first fault, and nothing works in it or in any later one. */
export function byProgress(stages: StageResult[]): Record<'begun' | 'notStarted', StageResult[]> {
  const firstWrong = stages.findIndex((stage) => stageVerdict(stage) !== 'passed' && stage.checks.length > 0);
  if (firstWrong < 0) return { begun: stages, notStarted: [] };
  const isTried = ({ checks }: StageResult) => checks.length > 0;
  const isSignOfLife = (stage: StageResult, at: number) => at <= firstWrong || showsWork(stage);
  const lastBegun = stages.findLastIndex((stage, at) => isTried(stage) && isSignOfLife(stage, at));
  return {
    begun: stages.filter((stage, at) => isSignOfLife(stage, at) || (isTried(stage) && at < lastBegun)),
    notStarted: stages.slice(lastBegun + 1).filter(isTried),
  };
}

const showsWork = (stage: StageResult): boolean =>
  stage.points > 0 ||
  !!stage.override ||
  !!stage.policy?.includes('essential-stage') ||
  stage.checks.some((check) => check.verdict === 'unsure' && check.undecided > 0) ||
  (stage.max === 0 && stage.checks.length > 0 && stageVerdict(stage) === 'passed');

/** A line for each stage, with the points in a column. */
function asTable(begun: StageResult[], notStarted: StageResult[], paint: Paint): string[] {
  const all = [...begun, ...notStarted];
  const titleWidth = Math.max(...all.map(({ title }) => oneLine(title).length));
  const pointsWidth = Math.max(...all.map(({ points }) => `${points}`.length));
  return all.map((stage) => {
    const isBegun = begun.includes(stage);
    const verdict = isBegun ? stageVerdict(stage) : 'not-reached';
    const cells = [
      `${paint(verdict, SYMBOLS[verdict])} ${oneLine(stage.title).padEnd(titleWidth)}`,
      ...(stage.max > 0 ? [`${`${stage.points}`.padStart(pointsWidth)} / ${stage.max}`] : []),
      isBegun ? stageRemark(stage) : 'not started',
    ];
    return cells.join('  ').trimEnd();
  });
}

/** Stages that are right share lines. */
function packed(stages: StageResult[], paint: Paint): string[] {
  const lines: string[] = [];
  let used = WIDTH;
  for (const stage of stages) {
    const verdict = stageVerdict(stage);
    const title = oneLine(stage.title);
    const named = `${paint(verdict, SYMBOLS[verdict])} ${title}`;
    const width = `${SYMBOLS[verdict]} ${title}`.length;
    if (verdict !== 'passed' || stage.override) {
      lines.push(stage.max === 0 ? named : `${named}  ${stage.points} / ${stage.max}  ${stageRemark(stage)}`.trimEnd());
      used = WIDTH;
    } else if (used + GAP.length + width <= WIDTH) {
      lines.push(`${lines.pop()}${GAP}${named}`);
      used += GAP.length + width;
    } else {
      lines.push(named);
      used = width;
    }
  }
  return lines;
}

function notStartedLine(stages: StageResult[]): string[] {
  const titles = stages.map(({ title }) => oneLine(title));
  if (titles.length === 0) return [];
  const whole = `Not started: ${titles.join(', ')}`;
  const isReadable = whole.length <= WIDTH || titles.length === 1;
  return [isReadable ? whole : `Not started: "${titles[0]}" and ${titles.length - 1} more`];
}
