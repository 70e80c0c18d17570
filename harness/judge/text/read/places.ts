// Chooses the place in a program's turn where each answer belongs, whether its value there is right or wrong.
import { bestBy, uniqueBy } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import { SUM_AND_PRODUCT, TWICE } from '../examples.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { TextStyle } from '../learn/program.js';
import { NO_LABEL } from '../values.js';
import { type Line, says } from './wording.js';

/** One place in the program's turn, and what speaks for it as one answer's own. */
interface Candidate {
  place: string;
  /** How often the answer's right value stood there, in all of the program's turns. */
  timesRight: number;
  hasGoldenLabel: boolean;
  /** The golden's answer has no label, and nor has this value of the same kind. */
  isBareAsInGolden: boolean;
  /** Its line has all the words of the golden's line. */
  hasGoldenWords: boolean;
  /** The label and the signs beside it, such as `=`, are both the golden's. */
  hasGoldenPlace: boolean;
}

const cluesFor = ({ timesRight, hasGoldenLabel, hasGoldenWords }: Candidate): number =>
  timesRight + [hasGoldenLabel, hasGoldenWords].filter(Boolean).length;

export const PLACE_RULES: RuleList<Candidate[], Candidate> = {
  question: 'In which place of its turn does the program give this answer?',
  rules: [
    {
      name: 'place-right-under-the-goldens-label',
      reason: 'A place that has the golden’s label, and has ever held the right value, comes before all others.',
      example: { goldens: TWICE, changes: [['Twice: 8', 'Twice: 9\nTrace: 8']], verdict: 'failed' },
      decide: (candidates) =>
        bestBy(
          candidates.filter(({ hasGoldenLabel, timesRight }) => hasGoldenLabel && timesRight > 0),
          [(one) => one.timesRight, (one) => one.hasGoldenWords, (one) => one.hasGoldenPlace],
        ),
    },
    {
      name: 'place-with-the-most-clues',
      reason:
        'Each time that the right value stood in a place is a clue, and so are the golden’s label and its words. Of places with as many clues, the one most like the golden’s is taken.',
      example: {
        goldens: TWICE,
        changes: [
          ['Twice: 8', 'Doubled: 9'],
          ['Twice', 'Doubled'],
        ],
        verdict: 'failed',
      },
      decide: (candidates) =>
        bestBy(
          candidates.filter((one) => cluesFor(one) > 0 || one.isBareAsInGolden),
          [
            cluesFor,
            (one) => one.hasGoldenLabel || one.isBareAsInGolden,
            (one) => one.hasGoldenWords,
            (one) => one.hasGoldenPlace,
          ],
        ),
    },
  ],
};

interface Labels {
  answer: Answer;
  value: Value;
  /** The labels in the golden's turn, and in the program's. */
  golden: Set<string>;
  shown: Set<string>;
}

export const BARRED_PLACE_RULES: RuleList<Labels, true> = {
  question: 'Is a place barred to this answer, however often the right value stood there?',
  rules: [
    {
      name: 'place-under-another-answers-label',
      reason:
        'Where the program has the golden’s labels, a right value under the label of another answer is a steady bug, and no style.',
      example: {
        goldens: SUM_AND_PRODUCT,
        program: ['Numbers: ⟦2 3⟧\nSum: 6\nProduct: 5\n', 'Numbers: ⟦4 7⟧\nSum: 28\nProduct: 11\n'],
        verdict: 'failed',
      },
      decide({ answer, value, golden, shown }) {
        const isOwnLabelShown = golden.has(answer.label) && shown.has(answer.label);
        return (isOwnLabelShown && value.label !== answer.label && golden.has(value.label)) || undefined;
      },
    },
  ],
};

/** The same for values of one kind in one place. */
export const placeKey = ({ place, kind }: Value): string => `${place} ${kind}`;

export function placesOf(goldenLines: GoldenLine[], lines: Line[], style: TextStyle): Map<Answer, string> {
  const all = lines.flatMap((line) => line.values.map((value) => ({ value, line })));
  const firstInEachPlace = uniqueBy(all, ({ value }) => placeKey(value));
  const shown = new Set(firstInEachPlace.map(({ value }) => value.label));
  const golden = new Set(goldenLines.flatMap(({ answers }) => answers.map(({ label }) => label)));
  golden.delete(NO_LABEL);

  const candidatesFor = (answer: Answer, goldenLine: GoldenLine): Candidate[] =>
    firstInEachPlace
      .filter(({ value }) => !firstRule(BARRED_PLACE_RULES, { answer, value, golden, shown }))
      .map(({ value, line }) => {
        const isSameKind = value.kind === answer.kind;
        const isSameLabel = value.label === answer.label;
        return {
          place: value.place,
          timesRight: style.timesRight.get(answer.slot)?.get(value.place) ?? 0,
          hasGoldenLabel: isSameLabel && answer.label !== NO_LABEL,
          isBareAsInGolden: isSameLabel && isSameKind && answer.label === NO_LABEL,
          hasGoldenWords: isSameKind && !answer.isOptional && goldenLine.words.length > 0 && says(line, goldenLine),
          hasGoldenPlace: isSameKind && value.place === answer.place,
        };
      });

  const places = new Map<Answer, string>();
  for (const goldenLine of goldenLines) {
    for (const answer of goldenLine.answers) {
      const chosen = firstRule(PLACE_RULES, candidatesFor(answer, goldenLine));
      if (chosen) places.set(answer, chosen.decision.place);
    }
  }
  return places;
}
