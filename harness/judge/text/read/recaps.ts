import type { RuleList } from '../../rule.js';
import { isFilter } from '../../turns/screens.js';
import { MOSTLY_REFUSING } from '../examples.js';
import { lineKey } from '../learn/program/screen.js';
import type { Turn } from './turn.js';
import { type Line, says } from './wording.js';

const FEWEST_TURNS_OF_A_HABIT = 3;
/** The program's commonest line may be in this many times as many turns as a habit is. */
const MOST_LEAD_OVER_A_HABIT = 1.25;

interface ExtraLine {
  line: Line;
  isRepeated: boolean;
  hasSecondAnswer: boolean;
  turn: Turn;
}

export const RECAP_RULES: RuleList<ExtraLine, true> = {
  question: 'May a line that looks like an extra answer be only a recap, so that a TA decides?',
  rules: [
    {
      name: 'recap-of-an-earlier-line',
      reason: 'The program has printed the very same line before, so it may only be repeating it. A TA decides.',
      example: {
        goldens: ['Number: ⟦8⟧\nHalf: 4\nNumber: ⟦6⟧\nHalf: 3\nNumber: ⟦-2⟧\nToo small.\nNumber: ⟦'],
        changes: [['Too small.', 'Too small.\nHalf: 3']],
        verdict: 'unsure',
      },
      decide: ({ isRepeated }) => isRepeated || undefined,
    },
    {
      name: 'recap-in-nearly-every-turn',
      reason: 'The program prints such a line in nearly every turn, so it may be showing its state. A TA decides.',
      example: {
        goldens: ['Add: ⟦x⟧\nBad input.\nAdd: ⟦5⟧\nTotal: 5\nAdd: ⟦2⟧\nTotal: 7\nAdd: ⟦'],
        changes: [['Bad input.', 'Bad input.\nTotal: 0']],
        verdict: 'unsure',
      },
      decide({ line, turn: { style, screen, goldenLines } }) {
        const turns = style.lineTurns.countOf(lineKey(line.text, screen));
        const isInMostTurns =
          turns >= FEWEST_TURNS_OF_A_HABIT && style.lineTurns.highestCount <= turns * MOST_LEAD_OVER_A_HABIT;
        if (!isInMostTurns || line.words.length === 0) return undefined;
        const isOfThisTurn = goldenLines.some((one) => one.words.length > 0 && says(line, one));
        return isOfThisTurn ? undefined : true;
      },
    },
    {
      name: 'recap-as-the-program-ends',
      reason:
        'A program may sum up as it ends, if that is no second answer to this turn. A TA decides. A filter whose whole answer is empty has nothing to sum up.',
      example: { goldens: MOSTLY_REFUSING, changes: [['here.', 'here.\nHalf: 0']], verdict: 'unsure' },
      decide({ hasSecondAnswer, turn: { screen, goldenLines } }) {
        const isAnswerEmpty = goldenLines.length === 0 && isFilter(screen.scenario);
        return (screen.next === 'ends' && !hasSecondAnswer && !isAnswerEmpty) || undefined;
      },
    },
  ],
};
