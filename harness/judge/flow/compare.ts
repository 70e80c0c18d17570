import type { CheckOf } from '../../assignment/schema.js';
import { unreadBoard } from '../board/compare.js';
import { failed, type Outcome, PASSED, unsure, whyNotAsking } from '../outcome.js';
import { firstRule, type RuleList } from '../rule.js';
import type { TurnPair } from '../turns/pairs.js';
import { SQUARES_ON, SQUARES_ONCE, TWO_CROSSES, TWO_MOVES, wanting, wantingOfGame } from './examples.js';

const LINES_OF_EVIDENCE = 8;

type Want = CheckOf<'flow'>['want'];

export const UNTRIED_FLOW_RULES: RuleList<{ want: Want; pair: TurnPair }, true> = {
  question: 'Is a flow check left untried at this turn?',
  rules: [
    {
      name: 'golden-asks-nothing',
      reason: 'Where the golden ends before any input, a program need not ask, prompt or show its board again.',
      example: {
        goldens: [SQUARES_ON, 'There is nothing to do.\n'],
        rubric: wanting('asks', 'opening'),
        verdict: 'passed',
      },
      decide({ want, pair: { golden } }) {
        if (want !== 'ends' && golden.index === 0 && golden.next === 'ends') return true;
      },
    },
    {
      name: 'ended-already',
      reason:
        'A program that stops too early fails the check that it asks. It is not also charged for the board and the prompt.',
      example: {
        goldens: [SQUARES_ON, SQUARES_ON],
        program: [SQUARES_ON, SQUARES_ONCE],
        rubric: wanting('prompts'),
        verdict: 'passed',
      },
      decide({ want, pair: { actual } }) {
        if (actual.next === 'asks') return;
        if (want === 'redraws' || (want === 'prompts' && actual.index > 0)) return true;
      },
    },
    {
      name: 'refusal-needs-no-board',
      reason: 'A message in place of the board is a refusal, which is for the checks of the move to judge.',
      example: {
        goldens: [TWO_MOVES],
        changes: [[TWO_CROSSES, 'That cell is taken.\n']],
        rubric: wantingOfGame('redraws'),
        verdict: 'passed',
      },
      decide({ want, pair: { actual } }) {
        if (want === 'redraws' && actual.board.cells.is === 'absent' && actual.messages.signatures.is === 'value')
          return true;
      },
    },
  ],
};

export function flow({ want }: CheckOf<'flow'>, pair: TurnPair): Outcome | undefined {
  if (firstRule(UNTRIED_FLOW_RULES, { want, pair })) return undefined;
  const { golden, actual } = pair;
  const notAsking = whyNotAsking(pair);
  const tail = { actual: actual.lines.slice(-LINES_OF_EVIDENCE) };
  switch (want) {
    case 'asks':
      return notAsking ? failed('does-not-ask', notAsking, tail) : PASSED;
    case 'ends':
      if (actual.next === 'ends') return exitCode(pair);
      return failed(
        'does-not-end',
        notAsking ?? 'The program should have ended here, and it waited for more input.',
        tail,
      );
    case 'redraws':
      if (actual.board.cells.is === 'value') return PASSED;
      if (actual.board.cells.is === 'unreadable') return unreadBoard(pair);
      return failed('no-redraw', 'The board was not shown again.', { expected: golden.lines, ...tail });
    case 'prompts':
      if (actual.prompt.isShown) return PASSED;
      return failed('no-prompt', 'No prompt followed the board.', { expected: golden.lines.slice(-1), ...tail });
  }
}

export function exitCode({ golden, actual }: TurnPair): Outcome {
  if (golden.exitCode === undefined || golden.exitCode === actual.exitCode) return PASSED;
  if (actual.exitCode === undefined)
    return unsure('wrong-exit-code', 'The program waited at its end, so its exit code was not seen.');
  return failed(
    'wrong-exit-code',
    `The program should end with exit code ${golden.exitCode}, and ended with ${actual.exitCode}.`,
  );
}
