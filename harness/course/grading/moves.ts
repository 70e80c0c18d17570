import type { Summary } from '../../model/class.js';
import { round, sum } from '../../model/result.js';
import { groupBy } from '../../support/lists.js';

/** Is told of each score that differs from the stored one, and of each decision or result that is replaced. */
export type OnMove = (move: string) => void;

/** How a score differs from the one that was stored, if it does. */
export function describeMove(before: Summary | undefined, after: Summary, who = after.student.id): string | undefined {
  if (!before) return undefined;
  const figures = ({ stages, findings }: Summary) =>
    new Map([
      ...stages.map(({ id, points }) => [id, points] as const),
      ...[...groupBy(findings, ({ rule }) => rule)].map(
        ([rule, own]) => [`${rule} deduction`, round(sum(own.map(({ deduction }) => deduction)))] as const,
      ),
    ]);
  const [old, now] = [figures(before), figures(after)];
  const moves = [...new Set([...now.keys(), ...old.keys()])]
    .filter((name) => (old.get(name) ?? 0) !== (now.get(name) ?? 0))
    .map((name) => `${name} ${old.get(name) ?? 0} → ${now.get(name) ?? 0}`);
  return moves.length > 0 ? `${who}: ${before.score} → ${after.score} (${moves.join(', ')})` : undefined;
}
