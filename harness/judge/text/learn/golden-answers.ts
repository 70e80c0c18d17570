// Finds the answers in the goldens' lines: data after a label, codes, numbers and typed words.
import type { Replies } from '../../../assignment/assignment.js';
import { groupBy } from '../../../support/lists.js';
import type { Commas } from '../../../text/tokens.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Screen } from '../../turn.js';
import type { Answer } from '../facts.js';
import { type Notation, vocabularyOf } from '../notation.js';
import { codesIn } from './codes.js';
import { dataIn } from './data.js';
import { listedWords } from './listed-words.js';
import type { Sample } from './samples.js';
import { type Code, type Slot, slotsOf, standsAlone, type Use } from './slots.js';
import { traitsOf } from './traits.js';

export const GOLDEN_COMMA_RULES: RuleList<Sample[], Commas> = {
  question: 'Do the goldens’ commas part numbers, or mark thousands as they do by default?',
  rules: [
    {
      name: 'golden-commas-part-numbers',
      reason: 'If some comma between digits has other than three digits after it, all such commas part numbers.',
      example: {
        goldens: ['Number: ⟦5⟧\nNext: 6,7\n', 'Number: ⟦100⟧\nNext: 101,102\n'],
        changes: [[',', ' ']],
        verdict: 'passed',
      },
      decide: (samples) => (samples.some(({ line }) => /\d,(\d{1,2}|\d{4,})(?!\d)/.test(line)) ? 'list' : undefined),
    },
  ],
};

export const CODE_ANSWER_RULES: RuleList<{ use: Use; slot: Slot }, true> = {
  question: 'Is a code an answer, or wording such as a name in capitals?',
  rules: [
    {
      name: 'text-varies-in-its-place',
      reason: 'A code or a typed word is an answer if the goldens have others in the same place.',
      example: {
        goldens: ['Score: ⟦85⟧\nYou get B today\n', 'Score: ⟦75⟧\nYou get C today\n'],
        changes: [['You get B today', 'Grade: B']],
        verdict: 'passed',
      },
      decide: ({ slot }) => slot.varies || undefined,
    },
    {
      name: 'text-is-all-after-a-label',
      reason: 'A code or a typed word is an answer if it is all that follows a label, even if it never changes.',
      example: { goldens: ['Score: ⟦85⟧\nMask: c_t\n'], changes: [['c_t', 'c _ t']], verdict: 'passed' },
      decide: ({ use }) => standsAlone(use) || undefined,
    },
  ],
};

/** The values of each golden line, from left to right. */
export function answersOf(samples: Sample[], screens: Screen[], explored?: Replies): Map<Sample, Answer[]> {
  const vocabulary = vocabularyOf(screens);
  const commas = firstRule(GOLDEN_COMMA_RULES, samples)?.decision ?? 'thousands';
  const notation: Notation = { commas, standIns: {}, vocabulary, texts: new Set() };
  const data = new Map([...listedWords(samples), ...dataIn(samples, vocabulary)]);
  // To see which codes vary takes a first look with every code in it.
  const codes = codesThatAreAnswers(slotsOf(samples, data, notation, ({ line }) => codesIn(line)));
  const slots = slotsOf(samples, data, notation, (sample) => codes.get(sample) ?? []);

  const answers = new Map(samples.map((sample): [Sample, Answer[]] => [sample, []]));
  for (const slot of slots) {
    const traits = traitsOf(slot, explored);
    for (const { sample, value, rules } of slot.uses) {
      answers.get(sample)?.push({ ...value, ...traits, rules: [...rules, ...traits.rules] });
    }
  }
  for (const own of answers.values()) own.sort((a, b) => a.at - b.at);
  return answers;
}

function codesThatAreAnswers(slots: Slot[]): Map<Sample, Code[]> {
  const codes = slots.flatMap((slot) =>
    slot.uses.flatMap((use) => {
      const kept = use.value.kind === 'text' && firstRule(CODE_ANSWER_RULES, { use, slot });
      return kept ? { sample: use.sample, text: use.value.text, rules: [...use.rules, kept.rule] } : [];
    }),
  );
  return groupBy(codes, ({ sample }) => sample);
}
