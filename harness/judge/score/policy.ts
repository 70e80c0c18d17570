// The whole scoring policy, in the order in which it is applied. A rule returns what it changes, or nothing.
// The Result names each rule that changed something, in the `policy` of that check or stage.
//
// With no rule, a check earns the mean credit of its distinct tries, a check that is not reached earns nothing, and a
// stage earns what its checks have not lost. What is unsure is not earned, and is left for a TA to add.
import { checksTriedBy } from '../../assignment/assignment.js';
import { round, sum, type Verdict } from '../../result.js';
import { priced } from './prices.js';
import { rulingOn } from './rulings.js';
import type { CheckScore, Ruled, Rules, StageScore } from './subjects.js';

const MOST_CREDIT_WITH_A_FAULT = 0.8;
const BARELY_WORKS = 0.25;
const SET_ASIDE = { isSetAside: true };

/** 1. Each try, beside the program's other tries. */
export const TRY_RULES: Rules<Ruled> = {
  /** A TA's ruling on a wording settles its doubt. Numbers are masked in it, so it overturns no wrong value. */
  'class-ruling'(one, _, { rulings }) {
    const ruling = rulingOn(one, rulings);
    if (!ruling) return;
    const { verdict, credit, open } = one;
    const accepted = verdict === 'unsure' ? { verdict: 'passed' as const } : { credit: credit + open };
    return { open: 0, ruling: ruling.reason, verdict: 'failed', ...(ruling.accept && accepted) };
  },
  'to-the-letter'({ verdict, isWeak, letter, ruling }) {
    if (letter && verdict !== 'failed' && !isWeak && !ruling) return { ...letter, text: undefined, ...priced(letter) };
  },
  'typed-blind'(one, _, { transcripts }) {
    if (!transcripts.get(one.pair.actual.scenario.id)?.approximate) return;
    return inDoubt(one, 'samplerun could not see when this program waits, and may have typed too early.');
  },
  'does-not-repeat'(one, _, { transcripts }) {
    if (!transcripts.get(one.pair.actual.scenario.id)?.unsteady) return;
    return inDoubt(one, 'This did not happen again when the same input was played again, so it depends on chance.');
  },
  'unsteered-chance'(one, _, { transcripts }) {
    const { scenario, cause } = one.pair.actual;
    if (!scenario.setup?.random.length || !transcripts.get(scenario.id)?.unsteered || cause) return;
    return inDoubt(one, 'The program draws its random numbers in a way that samplerun cannot steer, or draws none.');
  },
  /** What a program says without drawing cannot follow from the draw. */
  'no-draw'({ check, verdict, isWeak, pair: { actual } }, _, { transcripts }) {
    const { id, setup } = actual.scenario;
    if (check.kind !== 'text' || verdict !== 'passed' || isWeak || !setup?.random.length || transcripts.get(id)?.draws)
      return;
    const reason = 'The answer is right, but samplerun saw no random draw. It may be fixed, or lucky.';
    return { verdict: 'unsure', reason, credit: 0 };
  },
  'too-long'(one) {
    const { isCut, cause } = one.pair.actual;
    if (isCut && !cause) return inDoubt(one, 'The program printed more here than samplerun reads.');
  },
  'board-unseen'(one) {
    if (!one.pair.isAssumed || one.check.kind === 'flow' || one.check.kind === 'text') return;
    return inDoubt(one, 'The board was not shown before this, so it may not be what samplerun expects.');
  },
  'own-question'(one) {
    const { actual, golden } = one.pair;
    if (!actual.prompt.isYesOrNo || actual.next !== 'asks' || golden.next !== 'ends') return;
    return inDoubt(one, 'The program asks a question of its own here, which samplerun cannot answer.');
  },
  /** A move that goes wrong is no fault of the loop as well, when it crashes or keeps the game from ending. */
  'same-turn'({ check, verdict, pair }, all) {
    if (check.kind !== 'flow' || verdict === 'passed' || !(pair.actual.cause || check.want === 'ends')) return;
    if (all.some((other) => other.pair === pair && isFailedMove(other))) return SET_ASIDE;
    // Nor is a crash that has cost an answer, in a program that otherwise asks and ends as it should.
    const isCharged = all.some(
      (other) => other.pair === pair && other.check.kind === 'text' && other.verdict === 'failed',
    );
    if (pair.actual.cause && isCharged && all.some((other) => other.check === check && other.verdict === 'passed'))
      return SET_ASIDE;
  },
  /** A program can hide state, so a later failure may be the first again. It counts only for a check that failed then. */
  'after-a-fault'(one, all, { pairs }) {
    if (one.verdict === 'passed') return;
    const at = pairs.indexOf(one.pair);
    const earlier = pairs.slice(at - one.pair.actual.index, at);
    const failures = all.filter(({ pair, verdict }) => verdict === 'failed' && earlier.includes(pair));
    const spoilers = failures.filter(({ check }) => check.kind !== 'flow' && check.kind !== 'shows');
    const first = earlier.findIndex((pair) => isSilent(pair) || spoilers.some((other) => other.pair === pair));
    if (first < 0 || failures.some(({ check, pair }) => check === one.check && earlier.indexOf(pair) <= first)) return;
    if (one.check.kind !== 'text') return SET_ASIDE;
    return { ...inDoubt(one, 'This may only follow from an earlier fault.'), isWeak: true };
  },
  /** A line that fails as a move is charged to the first check that tries it, and to no other that works elsewhere. */
  'same-line'({ check, verdict, pair }, all, { checks }) {
    if (verdict === 'passed' || check.kind === 'flow') return;
    const isSameLine = (other: Ruled) => other.pair.actual.input.toLowerCase() === pair.actual.input.toLowerCase();
    const first = all.filter((other) => isFailedMove(other) && checks.indexOf(other.check) < checks.indexOf(check));
    const isCharged = first.some((other) => isSameLine(other) && !other.pair.actual.step?.checks.includes(check.id));
    if (isCharged && all.some((other) => other.check === check && other.verdict === 'passed')) return SET_ASIDE;
  },
};

/** 2. The tries of one check, once the checks that it names are settled. */
export const RUBRIC_RULES: Rules<Ruled, (ids: string[]) => Verdict[]> = {
  needs({ check }, _, verdictsOf) {
    if (verdictsOf(check.needs).some((verdict) => verdict !== 'passed')) return SET_ASIDE;
  },
  'excused-by'({ check, verdict }, _, verdictsOf) {
    const isExcused = verdictsOf(check['excused-by']).some((other) => other === 'failed' || other === 'unsure');
    if (isExcused && verdict !== 'passed') return SET_ASIDE;
  },
  'weak-try'({ isWeak, verdict }, all) {
    if (isWeak && verdict !== 'passed' && all.some((other) => !other.isWeak)) return SET_ASIDE;
  },
};

/** 3. Each check's credit. */
export const CHECK_RULES: Rules<CheckScore> = {
  'any-try'({ check, verdict, tries }) {
    const best = (['passed', 'unsure'] as const).find((one) => tries.some((other) => other.verdict === one));
    if (check.pass !== 'any-try' || !best || best === verdict) return;
    return { verdict: best, proven: best === 'passed' ? 1 : 0, possible: 1 };
  },
  'out-of-time'({ check, verdict }, _, { unplayed }) {
    const isOpen = verdict === 'not-reached' || (verdict === 'passed' && check.pass === 'every-try');
    const isMissed = unplayed.some((scenario) => checksTriedBy(scenario).includes(check.id));
    if (isOpen && isMissed) return { verdict: 'unsure', possible: 1 };
  },
  /** Where a try is all or nothing, half of them can pass by luck in a stage that was never built. */
  luck({ tries, proven, possible }) {
    const isAllOrNothing = tries.some((one) => one.verdict !== 'passed' && one.isAllOrNothing);
    if (isAllOrNothing && proven > 0 && proven <= 0.5) return { proven: 0, possible: possible > 0.5 ? possible : 0 };
  },
  /** A fault costs at least a fifth of its check, however seldom the scenarios meet it. So might a doubt. */
  'least-price'({ verdict, proven, possible }) {
    const most = MOST_CREDIT_WITH_A_FAULT;
    if (verdict === 'failed' && possible > most) return { proven: Math.min(proven, most), possible: most };
    if (verdict === 'unsure' && proven > most) return { proven: most };
  },
  /** A TA may settle a check's doubts one way. */
  'ta-verdict'({ check, verdict, tries, proven, possible }, _, { verdicts = [] }) {
    const decided = verdicts.findLast((one) => one.check === check.id);
    if (!decided || verdict === 'passed') return;
    const to = decided.accept ? 'passed' : 'failed';
    const settle = (old: Verdict): Verdict => (old === 'unsure' ? to : old);
    const credit = decided.accept ? possible : proven;
    const settled = tries.map(
      (one) => ({ ...one, verdict: one.verdict === 'unsure' ? to : one.verdict, open: 0 }) as const,
    );
    return { verdict: settle(verdict), tries: settled, proven: credit, possible: credit, ruling: decided.reason };
  },
};

/** 4. Each stage, beside the others. */
export const STAGE_RULES: Rules<StageScore> = {
  /** Checks that a fault elsewhere kept out of reach keep their points, if most of what was reached is right. */
  'out-of-reach'(one) {
    const { stage, checks, unreached, proven, possible } = one;
    const isMostlyRight = (share: 'proven' | 'possible') =>
      sum(checks.map((other) => other.check.points * other[share])) * 2 > stage.points - unreached;
    if (unreached === 0 || isMostlyUnseen(one) || !isMostlyRight('possible')) return;
    return {
      possible: possible + unreached,
      ...(isMostlyRight('proven') && { proven: proven + unreached, unreached: 0 }),
    };
  },
  /** With half or more out of reach and nothing wrong, a TA decides. A program that plainly stops short earns nothing. */
  'mostly-out-of-reach'(one, _, { conduct }) {
    if (!isMostlyUnseen(one)) return;
    const isUnseen = one.unreached >= one.stage.points;
    const mayHaveMore = !isUnseen || (conduct.asksTwice && !conduct.ignoresInput);
    const what = isUnseen ? 'None of this stage could be tried' : 'Half or more of this stage could not be tried';
    const reason = `${what}, because the program did not get that far.`;
    return { possible: one.possible + (mayHaveMore ? one.unreached : 0), reason };
  },
  'never-below-zero'({ proven, possible }) {
    if (proven < 0) return { proven: 0, possible: Math.max(0, possible) };
  },
  'ignores-input'(one, _, { conduct, pairs }) {
    // One that stops after a line may have made its move unseen, so an essential stage stays open for it.
    const mayHaveMoved = one.proven === 0 && !conduct.asksTwice && pairs.some(({ actual }) => actual.index > 0);
    if (!conduct.ignoresInput || !one.stage.behaviour || (one.stage.essential && mayHaveMoved)) return;
    return nothing(
      one,
      'What the program prints does not follow what is typed, and these points are earned by behaviour.',
    );
  },
  'no-board'(one, _, { hasBoard, conduct }) {
    if (!hasBoard || conduct.board !== 'absent' || !conduct.ignoresInput) return;
    return nothing(one, 'The program never shows the board, so it shows nothing of the game.');
  },
  /** A program that draws something, or that reacts to its input, may have a board that could not be found. */
  'unreadable-board'(one, _, { hasBoard, conduct }) {
    if (!hasBoard || conduct.board === 'value' || (conduct.board === 'absent' && conduct.ignoresInput)) return;
    return leftOpen(one, 'No board could be read in the program’s output, so a TA has to look.');
  },
  'essential-stage'(one, all, { credited }) {
    const essential = all.filter(({ stage }) => stage.essential && !credited?.includes(stage.id));
    const title = essential.find(({ possible }) => round(possible) === 0)?.stage.title;
    if (title)
      return nothing(one, `"${title}" earned nothing, and the assignment gives 0 in all to a program without it.`);
  },
  'barely-works'(one, all) {
    const isWeak = ({ stage, proven, possible }: StageScore) => proven > 0 && possible < stage.points * BARELY_WORKS;
    const title = all.find((other) => other.stage.essential && isWeak(other))?.stage.title;
    if (title) return leftOpen(one, `Little of "${title}" works, and the rest depends on it, so a TA has to look.`);
  },
  /** The machine, or the choice among several programs, may be the cause of any lost point. */
  caveat(one, _, { caveat }) {
    if (caveat) return leftOpen(one, one.reason);
  },
};

/** The stage rules whose reason is the whole Result's. */
export const OF_THE_WHOLE = ['no-board', 'unreadable-board', 'essential-stage', 'barely-works'];

const isFailedMove = ({ check, verdict }: Ruled) => check.kind === 'change' && check.points > 0 && verdict === 'failed';

/** A step that no check tries got no message where the golden has one, so the program may have taken it for a move. */
const isSilent = ({ golden, actual }: Ruled['pair']) =>
  golden.step?.checks.length === 0 &&
  golden.messages.signatures.is === 'value' &&
  actual.messages.signatures.is === 'absent';

const isMostlyUnseen = ({ stage, checks, unreached }: StageScore) =>
  unreached > 0 &&
  unreached * 2 >= stage.points &&
  !checks.some((one) => one.verdict === 'failed' && one.check.points > 0);

function inDoubt({ verdict, reason }: Ruled, why: string): Partial<Ruled> | undefined {
  if (verdict === 'failed') return { verdict: 'unsure', wording: undefined, reason: `${reason} ${why}` };
}

function nothing({ possible }: StageScore, reason: string): Partial<StageScore> | undefined {
  if (round(possible) > 0) return { proven: 0, possible: 0, reason };
}

function leftOpen({ stage, proven }: StageScore, reason?: string): Partial<StageScore> | undefined {
  if (round(proven) < stage.points) return { possible: stage.points, reason };
}
