// Input that is no move must leave the board as it was.
import { sameItems } from '../../../support/lists.js';
import { type Context, failed, type Outcome, sideBySide } from '../../outcome.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { TurnPair } from '../../turns/pairs.js';
import { drawn, refusing } from '../examples.js';

interface NoMove {
  pair: TurnPair;
  context: Context;
  /** What to say if the board has changed. */
  reason: string;
}

export const CHANGED_BOARD_RULES: RuleList<NoMove, Outcome> = {
  question: 'Did input that is no move change the board?',
  rules: [
    {
      name: 'board-changed-at-once',
      reason: 'The board that is shown after the input differs from the one before it.',
      example: { ...refusing([`No such cell.\n${drawn('*....*')}`, drawn('*...**')]), verdict: 'failed' },
      decide(noMove) {
        const { before, actual } = noMove.pair;
        const shown = actual.board.cells.value;
        return shown && !sameItems(before, shown) ? changedBoard(noMove, before, shown) : undefined;
      },
    },
    {
      name: 'board-changed-by-the-next-move',
      reason:
        'Where no board is shown, the next move tells. The input is to blame if only cells outside that move are ' +
        'wrong, and the same move works elsewhere.',
      example: { ...refusing(['No such cell.\n', drawn('*...**')]), verdict: 'failed' },
      decide({ pair, context, reason }) {
        if (pair.actual.board.cells.is !== 'absent') return undefined;
        const next = context.pairs[context.pairs.indexOf(pair) + 1];
        if (!next?.actual.step || !next.inStep) return undefined;
        const expected = next.golden.board.cells.value;
        const shown = next.actual.board.cells.value;
        if (!expected || !shown || sameItems(expected, shown)) return undefined;

        const isBesideTheMove = expected.every((cell, at) => cell === shown[at] || cell === next.goldenBefore[at]);
        const { input } = next.golden;
        if (!isBesideTheMove || !context.pairs.some((other) => isRightAfter(input, other))) return undefined;
        const told = `${reason} That shows after the next line, ${input}.`;
        return changedBoard({ pair, context, reason: told }, expected, shown);
      },
    },
  ],
};

/** Nothing, unless the board is seen to have changed. */
export function keepsBoard(pair: TurnPair, context: Context, reason: string): Outcome | undefined {
  const decided = firstRule(CHANGED_BOARD_RULES, { pair, context, reason });
  return decided && { rule: decided.rule, ...decided.decision };
}

function isRightAfter(input: string, { golden, actual }: TurnPair): boolean {
  const expected = golden.board.cells.value;
  return golden.input === input && expected !== undefined && sameItems(actual.board.cells.value ?? [], expected);
}

function changedBoard({ pair, context, reason }: NoMove, expected: string[], shown: string[]): Outcome {
  const differs = expected.map((cell, at) => cell !== shown[at]);
  return failed('board-changed', reason, {
    ...sideBySide(context.grid, expected, shown, differs),
    said: pair.actual.messages.said,
  });
}
