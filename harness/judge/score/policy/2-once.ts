import { isGenerated } from '../../../assignment/assignment.js';
import type { TurnPair } from '../../turns/pairs.js';
import { ANSWERS, ASKS, CROSSES, crosses, DOUBLING, doubling, MOVES, rubric, stage, WITH_BOARD } from '../examples.js';
import { type Policy, type Ruled, SET_ASIDE } from '../subjects.js';
import { isFailedMove, type Tries } from '../tries.js';
import { inDoubt } from './1-doubts.js';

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
        const isCharged = all.at(pair).some((other) => other.check.kind === 'text' && other.verdict === 'failed');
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
      name: 'after-a-fault',
      reason:
        'A program can hide state, so a later failure may be the first again. It counts only for a check that failed then.',
      example: {
        goldens: DOUBLING,
        changes: [
          ['is 6', 'is 7'],
          ['28', '29'],
        ],
        scenarios: [{ steps: ['3', { type: '14', check: 'more' }] }],
        rubric: rubric(['answers'], stage('all', [ANSWERS, { ...ANSWERS, id: 'more' }])),
        verdict: 'failed',
      },
      decide({ one, all, context }) {
        if (one.verdict === 'passed') return;
        const { scenario, index } = one.pair.actual;
        const failures = all.failuresIn(scenario);
        const spoiler = failures.find(({ check }) => check.kind !== 'flow' && check.kind !== 'shows');
        const spoiltAt = Math.min(
          spoiler?.pair.actual.index ?? index,
          context.turnsOf.get(scenario)?.find(isTakenForAMove)?.actual.index ?? index,
        );
        if (spoiltAt >= index) return;
        if (failures.some(({ check, pair }) => check === one.check && pair.actual.index <= spoiltAt)) return;
        if (one.check.kind !== 'text') return SET_ASIDE;
        return { ...inDoubt(one, 'This may only follow from an earlier fault.'), isWeak: true };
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

/** A step that no check tries got no message where the golden has one, so the program may have taken it for a move. */
const isTakenForAMove = ({ golden, actual }: TurnPair) =>
  golden.step?.checks.length === 0 &&
  golden.messages.signatures.is === 'value' &&
  actual.messages.signatures.is === 'absent';
