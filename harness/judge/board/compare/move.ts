// A move is judged by what it changed on the board that the program showed before.
import type { CheckOf } from '../../../assignment/schema.js';
import { sameItems } from '../../../support/lists.js';
import { type Context, failed, type Outcome, PASSED, sideBySide, unsure } from '../../outcome.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { TurnPair } from '../../turns/pairs.js';
import { drawn, endingWith, game, LAMPS, runOf } from '../examples.js';
import type { Grid } from '../facts.js';
import { unreadBoard } from './shown.js';

export const UNCHANGED = 'This move is legal, and the board did not change.';
const MOST_CELLS_NAMED = 3;

interface Move {
  check: CheckOf<'change'>;
  pair: TurnPair;
  context: Context;
  /** The golden's board after the move, and whether the move changed each of its cells. */
  goldenAfter: string[];
  moved: boolean[];
  /** The program's own board, with the golden's move made on it. */
  expected: string[];
}

const BEFORE_THE_LAST_MOVE = runOf(LAMPS.slice(0, -1).map(drawn));

export const MOVE_RULES: RuleList<Move, Outcome | 'not tried'> = {
  question: 'Did the program make this move?',
  rules: [
    {
      name: 'cells-of-the-move-already-differ',
      reason: 'A move cannot be tried if an earlier fault has spoilt one of the cells that it changes.',
      example: { ...game(['......', '*.....', '*.*.*.', '*.*.*.'].map(drawn)), verdict: 'failed' },
      decide({ moved, pair: { before, goldenBefore } }) {
        return moved.some((isMoved, at) => isMoved && before[at] !== goldenBefore[at]) ? 'not tried' : undefined;
      },
    },
    {
      name: 'move-on-the-shown-board',
      reason: 'The cells of the move must change as the golden’s do, and the others must stay as the program had them.',
      example: { ...endingWith(drawn('..*.*.')), verdict: 'failed' },
      decide(move) {
        const shown = move.pair.actual.board.cells.value;
        return shown && compareCells(move, shown);
      },
    },
    {
      name: 'crash-at-a-move',
      reason: 'A program that crashes or is stopped before it shows the board has not made the move.',
      example: {
        ...game([]),
        program: [BEFORE_THE_LAST_MOVE],
        seen: { ending: { kind: 'crashed', cause: 'divided by zero' } },
        verdict: 'failed',
      },
      decide: ({ pair: { actual } }) =>
        actual.cause ? failed('crash', `The program ${actual.cause}.`, { actual: actual.lines }) : undefined,
    },
    {
      name: 'move-on-an-unreadable-board',
      reason: 'A drawing that cannot be read may show the move, so a TA has to look.',
      example: { ...endingWith('* *\n. .\n* .\n'), verdict: 'unsure' },
      decide: ({ pair }) => (pair.actual.board.cells.is === 'unreadable' ? unreadBoard(pair) : undefined),
    },
    {
      name: 'last-move-needs-no-board',
      reason: 'A program need not show the board after the move that ends the game.',
      example: {
        ...game([]),
        goldens: [`${BEFORE_THE_LAST_MOVE}${drawn('*.*.*.')}You win.\n`],
        program: [`${BEFORE_THE_LAST_MOVE}You win.\n`],
        verdict: 'passed',
      },
      decide: ({ pair: { golden, actual } }) =>
        golden.next === 'ends' && actual.next === 'ends' ? 'not tried' : undefined,
    },
    {
      name: 'message-in-place-of-the-board',
      reason: 'A program that shows its board after other moves, and here only says something, has refused the move.',
      example: { ...endingWith('That is not allowed.\n'), verdict: 'failed' },
      decide({ pair: { actual, before }, context: { grid, pairs }, expected, moved }) {
        if (actual.next !== 'asks' || actual.messages.signatures.is !== 'value') return undefined;
        if (!pairs.some((other) => other.actual.step && other.actual.board.cells.is === 'value')) return undefined;
        return failed('refused-move', 'This move is legal, and the program refused it.', {
          ...sideBySide(grid, expected, before, moved),
          said: actual.messages.said,
        });
      },
    },
    {
      name: 'move-with-no-board-after-it',
      reason: 'With no board after it, a move may or may not have been made. It counts only if no other move is seen.',
      example: { ...game([drawn('......'), '', '', '']), verdict: 'unsure' },
      decide: ({ pair: { actual, before }, context: { grid }, expected, moved }) =>
        unsure('unseen-move', 'The board was not shown after this move, so its effect could not be seen.', {
          isWeak: true,
          expected: sideBySide(grid, expected, before, moved).expected,
          actual: actual.lines,
        }),
    },
  ],
};

/** Nothing, if the move could not be tried. */
export function change(check: CheckOf<'change'>, pair: TurnPair, context: Context): Outcome | undefined {
  const { golden, goldenBefore, before } = pair;
  const goldenAfter = golden.board.cells.value ?? goldenBefore;
  const moved = goldenAfter.map((cell, at) => cell !== goldenBefore[at]);
  const expected = before.map((cell, at) => (moved[at] ? (goldenAfter[at] ?? cell) : cell));
  const decided = firstRule(MOVE_RULES, { check, pair, context, goldenAfter, moved, expected });
  if (!decided || decided.decision === 'not tried') return undefined;
  return { rule: decided.rule, ...decided.decision };
}

function compareCells(
  { check, pair, context: { grid }, goldenAfter, moved, expected }: Move,
  shown: string[],
): Outcome {
  // A move may also write what the golden had already, which mends a cell that an earlier fault spoilt.
  const wrong = expected.map((cell, at) => shown[at] !== cell && shown[at] !== goldenAfter[at]);
  const judged = cellsOfCheck(check, pair.golden.input, grid).filter((at) => moved[at] || wrong[at]);
  const faulty = judged.filter((at) => wrong[at]);
  if (faulty.length === 0) return PASSED;
  const differences = faulty
    .slice(0, MOST_CELLS_NAMED)
    .map((at) => `position ${grid.names[at]} should show ${expected[at]} and shows ${shown[at]}`);
  const reason = sameItems(shown, pair.before) ? UNCHANGED : `On the board, ${differences.join('; ')}.`;
  return failed('wrong-cells', reason, {
    ...sideBySide(grid, expected, shown, wrong),
    said: pair.actual.messages.said,
    rightShare: 1 - faulty.length / judged.length,
  });
}

/** A check may look only at the cell that the first or the second typed word names, or at those that no word names. */
function cellsOfCheck({ cells }: CheckOf<'change'>, input: string, { names }: Grid): number[] {
  const words = input.toLowerCase().split(/\s+/);
  const typed = words.map((word) => names.findIndex((name) => name.toLowerCase() === word));
  const all = [...names.keys()];
  if (cells === 'typed-1') return all.filter((at) => at === typed[0]);
  if (cells === 'typed-2') return all.filter((at) => at === typed[1]);
  if (cells === 'rest') return all.filter((at) => !typed.includes(at));
  return all;
}
