import { isGenerated } from '../../../assignment/assignment.js';
import { judgesAnswers } from '../../../assignment/checkers.js';
import { ownerOf, patternsOf } from '../../../assignment/lines.js';
import type { FaultName } from '../../faults.js';
import { faultsIn } from '../../outcome.js';
import { ANSWERS, ASKS, CROSSES, crosses, DOUBLING, doubling, MOVES, rubric, stage, WITH_BOARD } from '../examples.js';
import {
  carriesErrors,
  cellsConcerned,
  cellsIn,
  earlierFault,
  isMemoryless,
  isSameQuestionAndAnswer,
} from '../second-faults.js';
import { type Policy, type Ruled, SET_ASIDE, type Setting } from '../subjects.js';
import { isFailedMove, type Tries } from '../tries.js';
import { inDoubt } from './1-doubts.js';

/** It misses 3, and then in another check 14. */
const TWO_FAULTS = {
  goldens: DOUBLING,
  changes: [
    ['is 6', 'is 9'],
    ['28', '29'],
  ] as [string, string][],
  scenarios: [{ steps: ['3', { type: '14', check: 'more' }] }],
  rubric: rubric(['answers'], stage('all', [ANSWERS, { ...ANSWERS, id: 'more' }])),
};

const ASTRAY: FaultName[] = ['other-case', 'extra-line', 'wrong-next-step'];

const isUnsettled = (one: Ruled, all: Tries, context: Setting): boolean =>
  earlierFault(one, all, context) && !one.policy.includes('fails-by-itself');

export const ONCE_RULES: Policy<Ruled, Tries> = {
  question: 'Is this failure a fault that another try is charged for already?',
  rules: [
    {
      name: 'same-turn',
      reason:
        'A crash that has cost a move or an answer is no fault of asking and ending as well. Nor is a wrong last move.',
      example: {
        goldens: DOUBLING,
        program: [...DOUBLING.slice(0, 2), 'Number: ⟦61⟧\n'],
        seenIn: { 2: { ending: { kind: 'crashed', cause: 'crashed' } } },
        rubric: rubric(['answers', 'asks'], stage('all', [ANSWERS, ASKS])),
        verdict: 'failed',
      },
      decide({ one: { check, verdict, pair }, all }) {
        if (check.kind !== 'flow' || verdict === 'passed' || !(pair.actual.cause || check.want === 'ends')) return;
        if (all.at(pair).some(isFailedMove)) return SET_ASIDE;
        const isCharged = all.at(pair).some((other) => judgesAnswers(other.check) && other.verdict === 'failed');
        if (pair.actual.cause && isCharged && all.passesSomewhere(check)) return SET_ASIDE;
      },
    },
    {
      name: 'first-fault-of-a-generated-run',
      reason: 'A generated scenario counts up to its first failure. There are enough others to show a second fault.',
      example: {
        goldens: DOUBLING,
        generated: { small: [doubling(1, 2)] },
        changes: [['is 2.', 'is 3.']],
        verdict: 'failed',
      },
      decide({ one, all }) {
        const { scenario, index } = one.pair.actual;
        const [first] = isGenerated(scenario) ? all.failuresIn(scenario) : [];
        if (first && first.pair.actual.index < index) return SET_ASIDE;
      },
    },
    {
      name: 'turn-went-another-way',
      reason:
        'Where a turn gives another case, the lines that are then missing are no further faults of checks that work elsewhere.',
      example: {
        goldens: [
          `${doubling(3).replace('Number: ⟦\n', 'Half: 1.5\n')}`,
          'Number: ⟦8⟧\nTwice that is 16.\nHalf: 4\n',
          'Number: ⟦-1⟧\nToo small\n',
        ],
        changes: [['Twice that is 16.\nHalf: 4', 'Too small']],
        rubric: rubric(['answers'], stage('all', [ANSWERS, { ...ANSWERS, id: 'half', lines: ['Half: [..]'] }])),
        verdict: 'failed',
      },
      decide({ one, all }) {
        if (one.verdict === 'passed' || !one.text || !all.passesSomewhere(one.check)) return;
        const wentAstray = (other: Ruled) => faultsIn(other).some((fault) => ASTRAY.includes(fault));
        const first = all.at(one.pair).find((other) => other.verdict === 'failed' && wentAstray(other));
        const hasCheckedLine = one.check.kind === 'checker' && ownerOf([one.check], one.pair.actual.lines);
        const isOnlyMissing = !faultsIn(one).includes('wrong-value') && !hasCheckedLine;
        if (
          first &&
          first !== one &&
          isOnlyMissing &&
          judgesAnswers(one.check) &&
          patternsOf(one.check).length + patternsOf(first.check).length > 0
        )
          return SET_ASIDE;
      },
    },
    {
      name: 'fails-by-itself',
      reason:
        'A later failure that also comes without the earlier rounds, where the reference’s reply depends on none, is a fault of its own.',
      example: { ...TWO_FAULTS, alone: { 0: { 2: 'Twice that is 29.\nNumber: ' } }, verdict: 'failed' },
      decide({ one, all, context }) {
        if (earlierFault(one, all, context) && context.alone?.(one) === 'failed') return {};
      },
    },
    {
      name: 'seen-to-work',
      reason:
        'A later failure follows from the earlier one if the same step passes without it: played alone, or at the same input in another place.',
      example: { ...TWO_FAULTS, alone: { 0: { 2: 'Twice that is 28.\nNumber: ' } }, verdict: 'failed' },
      decide({ one, all, context }) {
        if (!isUnsettled(one, all, context)) return;
        const isSameStep = ({ verdict, pair, isWeak }: Ruled) =>
          verdict === 'passed' && !isWeak && isSameQuestionAndAnswer(pair, one.pair);
        // Asking and ending are the same at any input.
        const worksElsewhere = one.check.kind === 'flow' && all.passesSomewhere(one.check);
        if (context.alone?.(one) === 'passed' || worksElsewhere || all.of(one.check).some(isSameStep)) return SET_ASIDE;
      },
    },
    {
      name: 'error-carried-along',
      reason: 'A value that is off by just as much as earlier ones were is worked out rightly from them.',
      example: {
        ...TWO_FAULTS,
        changes: [
          ['is 6', 'is 9'],
          ['28', '31'],
        ],
        verdict: 'failed',
      },
      decide({ one, all, context }) {
        if (!isUnsettled(one, all, context) || isMemoryless(one.pair.golden, context.replies)) return;
        const earlier = all
          .failuresIn(one.pair.actual.scenario)
          .filter(({ pair }) => pair.actual.index < one.pair.actual.index);
        if (carriesErrors(one, earlier)) return { verdict: 'passed' };
      },
    },
    {
      name: 'same-cell-wrong-again',
      reason:
        'A cell that an earlier failure has left wrong, or has shown to be drawn wrongly, is the same fault again.',
      example: {
        goldens: [crosses(1, 5), crosses(2, 6), crosses(4, 3)],
        changes: [
          ['x . .\n. x .', '. . .\n. x .'],
          ['x . .\n. . .\n. . .', 'x . .\n. . .\n. . x'],
        ],
        scenarios: [{ steps: ['1', { type: '5', check: 'more' }] }],
        rubric: { ...WITH_BOARD, ...rubric(['moves'], stage('play', [MOVES, { ...MOVES, id: 'more' }])) },
        verdict: 'failed',
      },
      decide({ one, all, context }) {
        if (!isUnsettled(one, all, context) || !one.differences?.some(Boolean)) return;
        const earlier = all
          .failuresIn(one.pair.actual.scenario)
          .filter(({ pair }) => pair.actual.index < one.pair.actual.index);
        const touched = earlier.flatMap(cellsConcerned);
        if (cellsIn(one).some((cell) => touched.includes(cell))) return SET_ASIDE;
      },
    },
    {
      name: 'never-seen-by-itself',
      reason: 'A check of a board or a message that is tried only after a fault, and never passes, was not reached.',
      example: {
        goldens: DOUBLING,
        changes: [
          ['is 6', 'is 9'],
          ['Twice that is 28.\nNumber: ', ''],
        ],
        scenarios: [{ steps: ['3', { type: '14', check: 'more' }] }],
        rubric: rubric(['answers'], stage('all', [ANSWERS, { id: 'more', points: 2, kind: 'shows', want: 'text' }])),
        verdict: 'failed',
      },
      decide({ one, all, context }) {
        if (isUnsettled(one, all, context) && !judgesAnswers(one.check) && !all.passesSomewhere(one.check))
          return SET_ASIDE;
      },
    },
    {
      name: 'after-a-fault',
      reason:
        'A program can hide state, so a later failure may be the first again. With no evidence either way a TA decides, unless the check has failed anyway.',
      example: { ...TWO_FAULTS, verdict: 'failed' },
      decide({ one, all, context }) {
        if (!isUnsettled(one, all, context)) return;
        const hasFailed = all
          .of(one.check)
          .some((other) => other.verdict === 'failed' && !isUnsettled(other, all, context));
        return hasFailed ? SET_ASIDE : (inDoubt(one, 'This may only follow from an earlier fault.') ?? {});
      },
    },
    {
      name: 'same-line',
      reason:
        'A line that fails as a move is charged to the first check that tries it, and to no other that works elsewhere.',
      example: {
        goldens: [...CROSSES, crosses(9), crosses(7)],
        changes: [['. . x\nMove', '. . .\nMove']],
        scenarios: [{}, {}, {}, { check: 'more' }, { check: 'more' }],
        rubric: { ...WITH_BOARD, ...rubric(['moves'], stage('play', [MOVES, { ...MOVES, id: 'more' }])) },
        verdict: 'failed',
      },
      decide({ one: { check, verdict, pair }, all, context: { checks } }) {
        if (verdict === 'passed' || check.kind === 'flow') return;
        const chargesIt = ({ check: other, pair: { actual } }: Ruled) =>
          checks.indexOf(other) < checks.indexOf(check) &&
          actual.input.toLowerCase() === pair.actual.input.toLowerCase() &&
          !actual.step?.checks.includes(check.id);
        if (all.failedMoves().some(chargesIt) && all.passesSomewhere(check)) return SET_ASIDE;
      },
    },
  ],
};
