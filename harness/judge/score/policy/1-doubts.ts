import { judgesAnswers } from '../../../assignment/checkers.js';
import { crosses, DOUBLING, MOVES, rubric, stage, WITH_BOARD, WRONG_ONCE } from '../examples.js';
import { couldBeLuck, howItDraws } from '../luck.js';
import { priced } from '../prices.js';
import { rulingOn } from '../rulings.js';
import type { Policy, Ruled } from '../subjects.js';

const DIE = ['2', '5'].map((face) => `# random draws: ${face} of 6\n$ ./program\nRoll: ⟦go⟧\nIt shows ${face}.\n`);
const DRAWS = ['2', '5'].map((face) => ({ random: [`${face} of 6`] }));

export function inDoubt({ verdict, reason }: Ruled, why: string): Partial<Ruled> | undefined {
  if (verdict === 'failed') return { verdict: 'unsure', wording: undefined, reason: `${reason} ${why}` };
}

export const DOUBT_RULES: Policy<Ruled> = {
  question: 'Can this try be trusted as it stands?',
  rules: [
    {
      name: 'class-ruling',
      reason: 'A TA’s ruling on a wording settles its doubt. Numbers are masked in it, so it overturns no wrong value.',
      example: {
        goldens: [...DOUBLING, 'Number: ⟦-5⟧\nThat is negative.\nNumber: ⟦\n'],
        changes: [['That is negative.', 'Mind the gap.']],
        told: { rulings: [{ check: 'answers', wording: 'Mind the gap.', accept: true, reason: 'It refuses.' }] },
        verdict: 'passed',
      },
      decide({ one, context }) {
        const ruling = rulingOn(one, context.rulings);
        if (!ruling) return;
        if (!ruling.accept)
          return { verdict: 'failed', credit: one.credit - one.given, given: 0, ruling: ruling.reason };
        if (one.verdict === 'unsure') return { verdict: 'passed', ruling: ruling.reason };
      },
    },
    {
      name: 'to-the-letter',
      reason: 'Under --strict, a try also fails where its lines differ from the golden’s in any way.',
      example: { goldens: DOUBLING, changes: [['Twice', 'twice']], told: { strict: true }, verdict: 'failed' },
      decide({ one: { verdict, isWeak, letter, ruling } }) {
        if (letter && verdict !== 'failed' && !isWeak && !ruling)
          return { ...letter, text: undefined, rule: undefined, ...priced(letter) };
      },
    },
    {
      name: 'typed-blind',
      reason: 'Where samplerun could not see when the program waits, a failure may come from typing too early.',
      example: { goldens: DOUBLING, changes: WRONG_ONCE, seen: { approximate: true }, verdict: 'unsure' },
      decide({ one, context }) {
        if (!context.transcripts.get(one.pair.actual.scenario.id)?.approximate) return;
        return inDoubt(one, 'samplerun could not see when this program waits, and may have typed too early.');
      },
    },
    {
      name: 'caveat-of-the-run',
      reason: 'A course’s main may fail for a cause that is no fault of the program, such as its language.',
      example: { goldens: DOUBLING, changes: WRONG_ONCE, seen: { caveat: 'It is in C.' }, verdict: 'unsure' },
      decide({ one, context }) {
        const caveat = context.transcripts.get(one.pair.actual.scenario.id)?.caveat;
        if (caveat) return inDoubt(one, caveat);
      },
    },
    {
      name: 'does-not-repeat',
      reason: 'A failure that does not come again with the same input depends on chance.',
      example: { goldens: DOUBLING, changes: WRONG_ONCE, seen: { unsteady: true }, verdict: 'unsure' },
      decide({ one, context }) {
        if (!context.transcripts.get(one.pair.actual.scenario.id)?.unsteady) return;
        return inDoubt(one, 'This did not happen again when the same input was played again, so it depends on chance.');
      },
    },
    {
      name: 'unsteered-chance',
      reason:
        'A program whose random draws could not be steered may be right about other draws than the golden’s. No draw excuses a crash, a badly written value, or an answer where the reference never gives one.',
      example: {
        goldens: DIE,
        scenarios: DRAWS,
        changes: [['shows 2', 'shows 3']],
        seen: { unsteered: true, draws: 1 },
        verdict: 'unsure',
      },
      decide({ one, context }) {
        const { scenario } = one.pair.actual;
        const transcript = context.transcripts.get(scenario.id);
        if (!scenario.setup?.random.length || !transcript?.unsteered || one.verdict !== 'failed') return;
        if (couldBeLuck(one, context.pairs)) return inDoubt(one, howItDraws(transcript));
      },
    },
    {
      name: 'another-range',
      reason: 'A draw among more or fewer outcomes than the scenario’s can give the right answer once, and be wrong.',
      example: {
        goldens: DIE,
        scenarios: DRAWS,
        seen: { unsteered: true, otherRange: true, draws: 1 },
        verdict: 'unsure',
      },
      decide({ one: { check, verdict, isWeak, pair }, context }) {
        const transcript = context.transcripts.get(pair.actual.scenario.id);
        if (!judgesAnswers(check) || verdict !== 'passed' || isWeak || !transcript?.otherRange) return;
        return { verdict: 'unsure', reason: `The answer is right. ${howItDraws(transcript)}`, credit: 0 };
      },
    },
    {
      name: 'no-draw',
      reason: 'What a program says without drawing cannot follow from the draw.',
      example: { goldens: DIE, scenarios: DRAWS, verdict: 'unsure' },
      decide({ one: { check, verdict, isWeak, pair }, context }) {
        const { id, setup } = pair.actual.scenario;
        const isUndrawn = setup?.random.length && !context.transcripts.get(id)?.draws;
        if (!judgesAnswers(check) || verdict !== 'passed' || isWeak || !isUndrawn) return;
        const reason = 'The answer is right, but samplerun saw no random draw. It may be fixed, or lucky.';
        return { verdict: 'unsure', reason, credit: 0 };
      },
    },
    {
      name: 'real-clock',
      reason: 'A program whose clock could not be set may be right about another date than the golden’s.',
      example: { goldens: DOUBLING, changes: WRONG_ONCE, seen: { undated: true }, verdict: 'unsure' },
      decide({ one, context }) {
        if (!context.transcripts.get(one.pair.actual.scenario.id)?.undated) return;
        return inDoubt(one, 'samplerun cannot be sure to set this program’s clock, so it may have seen the real date.');
      },
    },
    {
      name: 'too-long',
      reason: 'The right answer may be in the part of a very long turn that is not read.',
      example: { goldens: DOUBLING, changes: [['Twice that is 28.\n', 'Wait.\n'.repeat(300)]], verdict: 'unsure' },
      decide({ one }) {
        const { isCut, cause } = one.pair.actual;
        if (isCut && !cause) return inDoubt(one, 'The program printed more here than samplerun reads.');
      },
    },
    {
      name: 'board-unseen',
      reason: 'After a move whose board was not shown, samplerun only assumes what the board holds.',
      example: {
        goldens: [crosses(1, 5), crosses(2, 6), crosses(4, 3)],
        changes: [
          ['x . .\n. . .\n. . .\n', ''],
          ['x . .\n. x .\n', '. . .\n. x .\n'],
        ],
        rubric: { ...WITH_BOARD, ...rubric(['moves'], stage('play', [MOVES])) },
        verdict: 'unsure',
      },
      decide({ one }) {
        if (!one.pair.isAssumed || one.check.kind === 'flow' || judgesAnswers(one.check)) return;
        return inDoubt(one, 'The board was not shown before this, so it may not be what samplerun expects.');
      },
    },
    {
      name: 'own-question',
      reason: 'A program may ask "Are you sure? (y/n)" before it ends, and no scenario answers that.',
      example: {
        goldens: [...DOUBLING, 'Number: ⟦0⟧\n'],
        program: [...DOUBLING, 'Number: ⟦0⟧\nAre you sure? (y/n) ⟦\n'],
        verdict: 'unsure',
      },
      decide({ one }) {
        const { actual, golden } = one.pair;
        if (!actual.prompt.isYesOrNo || actual.next !== 'asks' || golden.next !== 'ends') return;
        return inDoubt(one, 'The program asks a question of its own here, which samplerun cannot answer.');
      },
    },
  ],
};
