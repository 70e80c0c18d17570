import { judgesAnswers } from '../../../assignment/checkers.js';
import { round, sum } from '../../../model/result.js';
import { isCalledByCourse } from '../../turns/course-main.js';
import {
  ANSWERS,
  ASKS,
  CROSSES,
  DOUBLING,
  doubling,
  MOVES,
  rubric,
  stage,
  WITH_BOARD,
  WRONG_ONCE,
} from '../examples.js';
import type { Policy, StageScore } from '../subjects.js';

const BARELY_WORKS = 0.25;
const ONE_ANSWER_FOR_ALL =
  'The program prints the same whatever is typed, and that passes for right each time. A TA has to look.';
const ONE_ANSWER_BY_CHANCE =
  'The program prints the same whatever is typed, and a random draw of its own could be why. A TA has to look.';

/** The rules whose reason is the whole Result's. */
export const OF_THE_WHOLE = ['no-board', 'unreadable-board', 'essential-stage', 'barely-works'];

const NEEDS_ANSWERS = { ...ASKS, id: 'later', needs: 'answers' };
const ALWAYS_SIX = DOUBLING.map((golden) => golden.replace(/is \d+/g, 'is 6'));
const tripled = (golden: string) => golden.replace(/(?<=is )\d+/g, (twice) => `${Number(twice) * 1.5}`);
const withBoards = (drawn: string) => CROSSES.map((golden) => golden.replace(/([.x] [.x] [.x]\n){3}/g, drawn));
const GAME = {
  ...WITH_BOARD,
  ...rubric(['moves', 'asks'], stage('play', [MOVES]), stage('loop', [ASKS], { behaviour: false })),
};
const ESSENTIAL = rubric(['answers', 'asks'], stage('first', [ANSWERS], { essential: true }), stage('loop', [ASKS]));

export const STAGE_RULES: Policy<StageScore> = {
  question: 'What does a stage earn, other than what its checks have not lost?',
  rules: [
    {
      name: 'out-of-reach',
      reason:
        'Checks that a fault elsewhere kept out of reach keep their points, if most of what was reached is right.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: rubric(
          ['answers', 'asks', 'later'],
          stage('first', [ANSWERS]),
          stage('loop', [{ ...ASKS, points: 3 }, NEEDS_ANSWERS]),
        ),
        verdict: 'failed',
      },
      decide({ one }) {
        const { stage, checks, unreached, proven, possible } = one;
        const isMostlyRight = (share: 'proven' | 'possible') =>
          sum(checks.map((other) => other.check.points * other[share])) * 2 > stage.points - unreached;
        if (unreached === 0 || isMostlyUnseen(one) || !isMostlyRight('possible')) return;
        return {
          possible: possible + unreached,
          ...(isMostlyRight('proven') && { proven: proven + unreached, unreached: 0 }),
        };
      },
    },
    {
      name: 'mostly-out-of-reach',
      reason:
        'With half or more out of reach and nothing wrong, a TA decides. A program that plainly stops short earns nothing.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: rubric(['answers', 'later'], stage('first', [ANSWERS]), stage('loop', [NEEDS_ANSWERS])),
        verdict: 'failed',
      },
      decide({ one, context: { conduct } }) {
        if (!isMostlyUnseen(one)) return;
        const isUnseen = one.unreached >= one.stage.points;
        const mayHaveMore = !isUnseen || (conduct.asksTwice && !conduct.ignoresInput);
        const what = isUnseen ? 'None of this stage could be tried' : 'Half or more of this stage could not be tried';
        const reason = `${what}, because the program did not get that far.`;
        return { possible: one.possible + (mayHaveMore ? one.unreached : 0), reason };
      },
    },
    {
      name: 'never-below-zero',
      reason: 'What checks deduct cannot take a stage below 0.',
      example: {
        goldens: DOUBLING,
        changes: WRONG_ONCE,
        rubric: rubric(['answers', 'more'], stage('all', [ANSWERS, { ...ANSWERS, id: 'more', points: 0, deducts: 6 }])),
        verdict: 'failed',
      },
      decide({ one: { proven, possible } }) {
        if (proven < 0) return { proven: 0, possible: Math.max(0, possible) };
      },
    },
    {
      name: 'ignores-input',
      reason:
        'A program that prints the same whatever is typed earns no stage that needs behaviour. If that passes for right each time, or other luck could explain it, a TA decides.',
      example: { goldens: DOUBLING, program: ALWAYS_SIX, verdict: 'failed' },
      decide({ one, all, context: { conduct, pairs } }) {
        // One that stops after a line may have made its move unseen, so an essential stage stays open for it.
        const mayHaveMoved = one.proven === 0 && !conduct.asksTwice && pairs.some(({ actual }) => actual.index > 0);
        if (hasWorkingFunctions(one)) return;
        if (!conduct.ignoresInput || !one.stage.behaviour || (one.stage.essential && mayHaveMoved)) return;
        if (passesForRight(all)) return { proven: 0, reason: ONE_ANSWER_FOR_ALL };
        if (mayHaveHadOtherLuck(all)) return { proven: 0, possible: one.stage.points, reason: ONE_ANSWER_BY_CHANCE };
        return nothing(
          one,
          'What the program prints does not follow what is typed, and these points are earned by behaviour.',
        );
      },
    },
    {
      name: 'no-board',
      reason: 'A program that shows no board and ignores its input shows nothing of the game.',
      example: { goldens: CROSSES, program: withBoards(''), rubric: GAME, verdict: 'unsure' },
      decide({ one, context: { hasBoard, conduct } }) {
        if (!hasBoard || conduct.board !== 'absent' || !conduct.ignoresInput || hasWorkingFunctions(one)) return;
        return nothing(one, 'The program never shows the board, so it shows nothing of the game.');
      },
    },
    {
      name: 'unreadable-board',
      reason: 'A program that draws something, or that reacts to its input, may have a board that could not be found.',
      example: { goldens: CROSSES, program: withBoards('/\\\n<>\n\\/\n'), rubric: GAME, verdict: 'unsure' },
      decide({ one, context: { hasBoard, conduct } }) {
        if (!hasBoard || conduct.board === 'value' || (conduct.board === 'absent' && conduct.ignoresInput)) return;
        return leftOpen(one, 'No board could be read in the program’s output, so a TA has to look.');
      },
    },
    {
      name: 'essential-stage',
      reason: 'The rubric may give 0 in all to a program that earns nothing in one stage.',
      example: { goldens: DOUBLING, program: DOUBLING.map(tripled), rubric: ESSENTIAL, verdict: 'failed' },
      decide({ one, all, context: { credited } }) {
        const essential = all.filter(({ stage }) => stage.essential && !credited?.includes(stage.id));
        const title = essential.find(({ possible }) => round(possible) === 0)?.stage.title;
        if (!title) return;
        return nothing(one, `"${title}" earned nothing, and the assignment gives 0 in all to a program without it.`);
      },
    },
    {
      name: 'barely-works',
      reason: 'Where under a quarter of an essential stage works, the other stages say little, and a TA decides.',
      example: {
        goldens: [...DOUBLING, doubling(40)],
        program: [...DOUBLING.map(tripled), doubling(40)],
        rubric: ESSENTIAL,
        verdict: 'failed',
      },
      decide({ one, all }) {
        const isWeak = ({ stage, proven, possible }: StageScore) =>
          proven > 0 && possible < stage.points * BARELY_WORKS;
        const title = all.find((other) => other.stage.essential && isWeak(other))?.stage.title;
        if (title) return leftOpen(one, `Little of "${title}" works, and the rest depends on it, so a TA has to look.`);
      },
    },
    {
      name: 'caveat',
      reason: 'The machine, or the choice among several programs, may be the cause of any lost point.',
      example: { goldens: DOUBLING, changes: WRONG_ONCE, told: { caveat: 'It needs a module.' }, verdict: 'failed' },
      decide({ one, context }) {
        if (context.caveat) return leftOpen(one, one.reason);
      },
    },
  ],
};

/** What a course's main gets from the functions stands, or is for a TA, whatever the student's own main does. */
const hasWorkingFunctions = ({ checks }: StageScore) =>
  checks.some(
    ({ check, tries }) =>
      judgesAnswers(check) &&
      tries.some(({ pair, verdict, isWeak }) => isCalledByCourse(pair) && verdict !== 'failed' && !isWeak),
  );

/** One answer may be right for all the scenarios' input, where the reference gives several or only adds an echo. */
function passesForRight(stages: StageScore[]): boolean {
  const answers = stages.flatMap(({ checks }) => checks).filter(({ check }) => judgesAnswers(check));
  const checked = answers.filter(({ check }) => check.kind === 'checker');
  const deciding = checked.length > 0 ? checked : answers;
  return deciding.length > 0 && deciding.every(({ verdict }) => verdict === 'passed');
}

/** A secret number of 99 makes every guess too low. */
const mayHaveHadOtherLuck = (stages: StageScore[]) =>
  stages.some(({ checks }) =>
    checks.some(({ tries }) => tries.some(({ policy }) => policy.includes('unsteered-chance'))),
  );

const isMostlyUnseen = ({ stage, checks, unreached }: StageScore) =>
  unreached > 0 &&
  unreached * 2 >= stage.points &&
  !checks.some((one) => one.verdict === 'failed' && one.check.points > 0);

function nothing({ possible }: StageScore, reason: string): Partial<StageScore> | undefined {
  if (round(possible) > 0) return { proven: 0, possible: 0, reason };
}

function leftOpen({ stage, proven }: StageScore, reason?: string): Partial<StageScore> | undefined {
  if (round(proven) < stage.points) return { possible: stage.points, reason };
}
