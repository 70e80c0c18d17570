// Looks at what is left over when the golden's lines have been found. It is free, unless it can be taken for an answer.
import { hasNoWord } from '../../../text/lines.js';
import { signature } from '../../../text/words.js';
import { decidedBy, firstRule, type RuleList } from '../../rule.js';
import { HALF_OR_REFUSAL, MOSTLY_REFUSING, ODD_OR_EVEN, TWICE } from '../examples.js';
import type { Value } from '../facts.js';
import type { LineReading } from '../reading.js';
import { NO_LABEL } from '../values.js';
import { otherCase } from './other-case.js';
import { placeKey } from './places.js';
import { RECAP_RULES } from './recaps.js';
import type { Turn } from './turn.js';
import type { Line } from './wording.js';

type Standing = 'free' | 'extra' | 'perhaps extra';

interface Leftover {
  line: Line;
  /** It stands for none of the golden's lines. */
  isUnused: boolean;
  /** It is unused, and an earlier turn of this scenario had it too. */
  isRepeated: boolean;
  isInDoubt: boolean;
  /** Its values that stand for no answer. */
  spareValues: Value[];
  /** One of those is in the place of an answer that this turn has already. */
  hasSecondAnswer: boolean;
  turn: Turn;
}

/** The standing of each line that was read. `earlier` holds the lines of the scenario's earlier turns. */
export function readLeftovers(turn: Turn, readings: LineReading[], earlier: ReadonlySet<string>) {
  const taken = new Set<Value>();
  const answeredPlaces = new Set<string>();
  for (const [answer, { value }] of turn.located) {
    taken.add(value);
    if (!answer.isOptional) answeredPlaces.add(placeKey(value));
  }
  const inDoubt = new Set(readings.flatMap(({ wording, lines }) => (wording.is === 'unreadable' ? lines : [])));

  return turn.lines.map((line): { line: Line; rule: string; standing: Standing } => {
    const isUnused = !turn.used.has(line);
    const isRepeated = isUnused && earlier.has(line.text);
    const spareValues = line.values.filter((value) => !taken.has(value));
    const hasSecondAnswer = spareValues.some((value) => answeredPlaces.has(placeKey(value)));
    const leftover = { line, isUnused, isRepeated, isInDoubt: inDoubt.has(line), spareValues, hasSecondAnswer, turn };
    const { rule, decision } = decidedBy(LEFTOVER_RULES, leftover);
    // A conclusion in words, or a value too many on an answer's own line, is never a recap.
    const mayBeRecap = decision === 'extra' && isUnused && (line.values.length > 0 || hasNoWord(line.text));
    const recap = mayBeRecap ? firstRule(RECAP_RULES, leftover) : undefined;
    return recap ? { line, rule: recap.rule, standing: 'perhaps extra' } : { line, rule, standing: decision };
  });
}

const currencyOf = (text: string): string | undefined => /^\s*\p{Sc}/u.exec(text)?.[0];

export const LEFTOVER_RULES: RuleList<Leftover, Standing> = {
  question: 'Can a line of the program be taken for an answer that does not belong in this turn?',
  rules: [
    {
      name: 'instructions-at-the-opening',
      reason: 'Before the first input, a program may explain itself and quote any message.',
      example: { goldens: ODD_OR_EVEN, changes: [['Number:', 'The number is odd.\nNumber:']], verdict: 'passed' },
      decide: ({ turn: { screen } }) => (screen.index === 0 && screen.golden.next === 'asks' ? 'free' : undefined),
    },
    {
      name: 'beyond-what-the-step-expects',
      reason: 'A step with `expect` names all that matters in its turn.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice: 6\n'],
        scenarios: [{ steps: [{ type: '3', expect: 'Twice: 6' }] }],
        changes: [['Twice: 6', 'Twice: 6\nTwice: 12']],
        verdict: 'passed',
      },
      decide: ({ turn: { screen } }) => (screen.step?.expect === undefined ? undefined : 'free'),
    },
    {
      name: 'rest-of-a-line-with-a-wildcard',
      reason: 'Where the golden’s line has `[..]`, the program’s may have anything more.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice: 6 [..]\n', 'Number: ⟦4⟧\nTwice: 8 [..]\n'],
        changes: [['[..]', '99']],
        verdict: 'passed',
      },
      decide: ({ line, turn }) => (turn.used.get(line)?.line.includes('[..]') ? 'free' : undefined),
    },
    {
      name: 'line-already-before-a-ta',
      reason: 'A line that may stand for one of the golden’s is not counted as extra too.',
      example: { goldens: ODD_OR_EVEN, changes: [['The number is odd', 'Remainder left']], verdict: 'unsure' },
      decide: ({ isInDoubt }) => (isInDoubt ? 'free' : undefined),
    },
    {
      name: 'display-shown-unchanged',
      reason: 'What the program shows from its start, and now shows again unchanged, is a display of its state.',
      example: {
        goldens: ['Add: ⟦5⟧\nTotal: 5\nAdd: ⟦2⟧\nTotal: 7\nAdd: ⟦x⟧\nBad input.\nAdd: ⟦'],
        program: ['Total: 0\nAdd: ⟦5⟧\nTotal: 5\nAdd: ⟦2⟧\nTotal: 7\nAdd: ⟦x⟧\nBad input.\nTotal: 7\nAdd: ⟦'],
        verdict: 'passed',
      },
      decide: ({ line, isRepeated, turn }) =>
        isRepeated && turn.style.opening.has(signature(line.text)) ? 'free' : undefined,
    },
    {
      name: 'second-value-in-an-answers-place',
      reason: 'A second value in the place of one of this turn’s answers is a second answer.',
      example: { goldens: TWICE, changes: [['Twice: 8', 'Twice: 8\nTwice: 9']], verdict: 'failed' },
      decide: ({ hasSecondAnswer }) => (hasSecondAnswer ? 'extra' : undefined),
    },
    {
      name: 'value-where-other-turns-answer',
      reason: 'A value stands where the program gives an answer in other turns, and this turn should have none there.',
      example: { goldens: MOSTLY_REFUSING, changes: [['Stopped here.', 'Stopped here.\nHalf: 0']], verdict: 'unsure' },
      decide: ({ spareValues, turn }) => (spareValues.some((one) => isWhereAnswersGo(one, turn)) ? 'extra' : undefined),
    },
    {
      name: 'another-case-as-well',
      reason: 'The program also says what the goldens say to some other input.',
      example: { goldens: ODD_OR_EVEN, changes: [['odd.', 'odd.\nThe number is even.']], verdict: 'failed' },
      decide: ({ line, isUnused, turn }) => (isUnused && otherCase(line, turn.language) ? 'extra' : undefined),
    },
    {
      name: 'one-more-amount-of-money',
      reason:
        'A line of one word that starts with a currency sign, as one of the golden’s does, may be one item too many. A TA decides.',
      example: {
        goldens: ['Change: ⟦30⟧\n$10 bills: 3\n', 'Change: ⟦20⟧\n$10 bills: 2\n'],
        changes: [['bills: 2', 'bills: 2\n$1 coins: 0']],
        verdict: 'unsure',
      },
      decide({ line, isUnused, turn }) {
        const currency = currencyOf(line.text);
        if (!currency || !isUnused || line.words.length !== 1) return undefined;
        return turn.goldenLines.some((one) => currencyOf(one.line) === currency) ? 'perhaps extra' : undefined;
      },
    },
    {
      name: 'remark-of-the-programs-own',
      reason: 'A line that cannot be taken for an answer is free.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['Half', 'Working...\nHalf']], verdict: 'passed' },
      decide: () => 'free',
    },
  ],
};

function isWhereAnswersGo({ label, place, kind }: Value, { style, language, goldenLines }: Turn): boolean {
  // A value with no label tells of another answer only in a turn that should have none.
  if (label === NO_LABEL && goldenLines.some(({ need }) => need === 'required')) return false;
  return style.slotsByUsualPlace.get(place)?.some((slot) => language.varyingSlots[kind].has(slot)) ?? false;
}
