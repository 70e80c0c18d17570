import { type Result, sum } from '../model/result.js';
import { stageVerdict } from './explain.js';

/** The scores of Classroom 50's result.json, which takes whole numbers that add up, and no deductions. */
export function classroom50Scores({ score, max, stages }: Result): object {
  const maxima = apportion(
    Math.round(max),
    stages.map((stage) => ({ due: stage.max, most: Math.ceil(stage.max) })),
  );
  const scores = apportion(
    Math.round(score),
    stages.map((stage, at) => ({ due: stage.points, most: maxima[at] ?? 0 })),
  );
  const tests = stages.map((stage, at) => ({
    'test-name': stage.title,
    passed: stageVerdict(stage) === 'passed' && scores[at] === maxima[at],
    score: scores[at],
    'max-score': maxima[at],
  }));
  return { score: sum(scores), 'max-score': sum(maxima), tests };
}

/** Whole shares of `total`. Rounding favours the largest remainders, and a deduction comes off the last shares. */
function apportion(total: number, parts: { due: number; most: number }[]): number[] {
  const shares = parts.map((part) => ({ ...part, given: Math.min(part.most, Math.floor(part.due)) }));
  for (let left = total - sum(shares.map(({ given }) => given)); left !== 0; left -= Math.sign(left)) {
    const share =
      left < 0
        ? shares.findLast(({ given }) => given > 0)
        : shares.filter(({ given, most }) => given < most).sort((a, b) => b.due - b.given - (a.due - a.given))[0];
    if (share) share.given += Math.sign(left);
  }
  return shares.map(({ given }) => given);
}
