// Learns from all of a program's turns how it words and places what the goldens say.
import { countDistinct, groupBy, maxBy } from '../../../support/lists.js';
import { signature } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { PlayedScreen } from '../../turn.js';
import { firstOpening } from '../../turns/screens.js';
import { TWICE_IN_A_LOOP } from '../examples.js';
import { agreement, type Notation, valuesIn } from '../values.js';
import { type LineTurns, learnLineTurns } from './program/line-turns.js';
import { learnNotation } from './program/notation.js';
import { learnPrompts, type Prompts } from './program/prompts.js';
import { answersAt, requiredTextAt, textsAt } from './program/screen.js';

/** With fewer different answers, a line that never changes may be a wrong answer. */
const FEWEST_DIFFERENT_ANSWERS = 3;

export interface TextStyle extends Notation {
  /** For each slot, and each place: how often the right value stood there. */
  timesRight: Map<string, Map<string, number>>;
  /** For each place, the slots whose right value stood there more often than anywhere else. */
  slotsByUsualPlace: Map<string, string[]>;
  /** The lines that it prints whatever is typed, such as a menu. */
  constantLines: Set<string>;
  /** The signatures of its opening's lines. */
  opening: Set<string>;
  lineTurns: LineTurns;
  prompts: Prompts;
}

export function learnProgramText(screens: PlayedScreen[], tolerance: number): TextStyle {
  const steps = screens.filter(({ step }) => step);
  const notation = learnNotation(screens);
  const asking = steps.filter(({ index, next }) => index > 0 && next === 'asks');
  const constantLines = new Set(firstRule(CONSTANT_LINE_RULES, asking)?.decision);
  const timesRight = countRightPlaces(screens, constantLines, notation, tolerance);
  return {
    timesRight,
    slotsByUsualPlace: slotsByUsualPlace(timesRight),
    constantLines,
    opening: new Set(firstOpening(screens)?.lines.map((line) => signature(line))),
    lineTurns: learnLineTurns(steps),
    prompts: learnPrompts(screens),
    ...notation,
  };
}

const unspaced = (text: string) => text.replace(/\s/g, '').toLowerCase();

/** The subject is every turn after which the program asks again. */
export const CONSTANT_LINE_RULES: RuleList<PlayedScreen[], string[]> = {
  question: 'Which lines does the program print whatever is typed?',
  rules: [
    {
      name: 'same-line-in-every-turn',
      reason:
        'A line that the program prints in every turn, while the golden’s answers change, holds no answer, unless the golden always has it too.',
      example: { goldens: TWICE_IN_A_LOOP, changes: [['Twice', 'Calculator 8\nTwice']], verdict: 'passed' },
      decide(turns) {
        const required = turns.map(requiredTextAt);
        if (countDistinct(required) < FEWEST_DIFFERENT_ANSWERS) return undefined;
        const isAlwaysPrinted = (line: string) => turns.every(({ lines }) => lines.includes(line));
        const isAlwaysRequired = (line: string) => required.every((text) => unspaced(text).includes(unspaced(line)));
        const constant = turns[0]?.lines.filter((line) => isAlwaysPrinted(line) && !isAlwaysRequired(line));
        return constant?.length ? constant : undefined;
      },
    },
  ],
};

function countRightPlaces(screens: PlayedScreen[], constantLines: Set<string>, notation: Notation, tolerance: number) {
  const timesRight: TextStyle['timesRight'] = new Map();
  for (const screen of screens) {
    const answers = answersAt(screen);
    if (answers.length === 0) continue;
    const varying = screen.lines.filter((line) => !constantLines.has(line));
    const values = valuesIn(varying, textsAt(screen), screen.given, notation);
    const byKey = groupBy(values, ({ key }) => key);
    for (const answer of answers) {
      const right = byKey.get(answer.key) ?? values.filter(({ key }) => agreement(answer, key, tolerance) !== 'other');
      for (const place of new Set(right.map((value) => value.place))) {
        const counts = timesRight.get(answer.slot) ?? new Map<string, number>();
        counts.set(place, (counts.get(place) ?? 0) + 1);
        timesRight.set(answer.slot, counts);
      }
    }
  }
  return timesRight;
}

function slotsByUsualPlace(timesRight: TextStyle['timesRight']): Map<string, string[]> {
  const slots = new Map<string, string[]>();
  for (const [slot, counts] of timesRight) {
    const usual = maxBy(counts.keys(), (place) => counts.get(place) ?? 0) ?? '';
    const sharing = slots.get(usual) ?? [];
    sharing.push(slot);
    slots.set(usual, sharing);
  }
  return slots;
}
