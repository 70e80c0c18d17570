// Pairs each of the golden's answers with the program's value that stands for it, right or wrong.
import { diffArrays } from 'diff';
import type { RuleList } from '../../rule.js';
import { TWICE, TWICE_WITH_ECHO } from '../examples.js';
import { type Answer, type GoldenLine, NUMBERS_THE_ROWS, type Value } from '../facts.js';
import { agreement } from '../values.js';
import { placesOf } from './places.js';
import type { Knowledge, Located } from './turn.js';
import type { Line } from './wording.js';

/** The search for the longest run in order gives up beyond this many differences, as its cost is their square. */
const MOST_EDITS = 500;

type Fits = (answer: Answer, value: Value) => boolean;
type Pairs = Map<Answer, Value>;

/** What the earlier rules have left unpaired. */
interface Unpaired {
  required: Answer[];
  optional: Answer[];
  values: Value[];
  isInPlace: Fits;
  isRight: Fits;
  /** The number of a row can only stand on the line that has that row's answers. */
  isBeside: Fits;
}

const both =
  (first: Fits, second: Fits): Fits =>
  (answer, value) =>
    first(answer, value) && second(answer, value);

/** Every rule has its turn, and pairs what it can. */
export const PAIRING_RULES: RuleList<Unpaired, Pairs> = {
  question: 'Which of the program’s values stands for this answer?',
  rules: [
    {
      name: 'right-answer-in-its-place',
      reason: 'The right value stands where the program gives this answer.',
      example: { goldens: TWICE, changes: [['Twice', 'Doubled']], verdict: 'passed' },
      decide: ({ required, values, isInPlace, isRight }) => pair(required, values, both(isInPlace, isRight)),
    },
    {
      name: 'right-optional-value-in-its-place',
      reason: 'A value that may be left out, such as an echo, is right and stands where the program gives it.',
      example: { goldens: TWICE_WITH_ECHO, changes: [['makes', 'gives']], verdict: 'passed' },
      decide: ({ optional, values, isInPlace, isRight, isBeside }) =>
        pair(optional, values, both(both(isInPlace, isRight), isBeside)),
    },
    {
      name: 'any-value-in-the-answers-place',
      reason: 'What stands where the program gives this answer is its answer, even if the right value is elsewhere.',
      example: { goldens: TWICE, changes: [['Twice: 8', 'Twice: 9\nTrace: 8']], verdict: 'failed' },
      decide: ({ required, values, isInPlace }) => pair(required, values, isInPlace),
    },
    {
      name: 'right-answer-elsewhere',
      reason: 'If nothing is left in the answer’s place, the right value counts wherever it stands.',
      example: {
        goldens: ['Number: ⟦3⟧\nNext: 4 5\n', 'Number: ⟦7⟧\nNext: 8 9\n'],
        changes: [[' 9', ', last comes 9']],
        verdict: 'passed',
      },
      decide: ({ required, values, isRight }) => pair(required, values, isRight),
    },
    {
      name: 'right-optional-value-elsewhere',
      reason: 'A value that may be left out, such as an echo, counts wherever it stands if it is right.',
      example: {
        goldens: TWICE_WITH_ECHO,
        changes: [['Twice 4 makes 8', 'Twice 2 makes 8\nInput: 4']],
        verdict: 'passed',
      },
      decide: ({ optional, values, isRight, isBeside }) => pair(optional, values, both(isRight, isBeside)),
    },
    {
      name: 'wrong-optional-value-in-its-place',
      reason: 'A value that may be left out, such as an echo, may not be wrong.',
      example: { goldens: TWICE_WITH_ECHO, changes: [['Twice 4', 'Twice 5']], verdict: 'failed' },
      decide: ({ optional, values, isInPlace, isBeside }) => pair(optional, values, both(isInPlace, isBeside)),
    },
  ],
};

export function locateAnswers(goldenLines: GoldenLine[], lines: Line[], knowledge: Knowledge): Map<Answer, Located> {
  const places = placesOf(goldenLines, lines, knowledge.style);
  const isInPlace: Fits = (answer, { place }) => place === places.get(answer);
  const isRight: Fits = (answer, { kind, key }) =>
    answer.kind === kind && agreement(answer, key, knowledge.tolerance) !== 'other';

  const located = new Map<Answer, Located>();
  const rowOf = new Map(goldenLines.flatMap(({ answers }) => answers.map((answer) => [answer, answers] as const)));
  const isBeside: Fits = (answer, { line }) => {
    if (!answer.rules.includes(NUMBERS_THE_ROWS)) return true;
    const found = rowOf.get(answer)?.flatMap((other) => (other.isOptional ? [] : (located.get(other) ?? []))) ?? [];
    return found.length === 0 || found.some(({ value }) => value.line === line);
  };
  const values = new Set(lines.flatMap((line) => line.values));
  let open = goldenLines.flatMap(({ answers }) => answers);
  for (const rule of PAIRING_RULES.rules) {
    if (open.length === 0 || values.size === 0) break;
    const required = open.filter(({ isOptional }) => !isOptional);
    const optional = open.filter(({ isOptional }) => isOptional);
    for (const [answer, value] of rule.decide({
      required,
      optional,
      values: [...values],
      isInPlace,
      isRight,
      isBeside,
    }) ?? []) {
      located.set(answer, { value, rule: rule.name });
      values.delete(value);
    }
    open = open.filter((answer) => !located.has(answer));
  }
  return located;
}

/** What keeps the golden's order is paired first, so that one wrong value does not shift the rest. */
function pair(answers: Answer[], values: Value[], fits: Fits): Pairs | undefined {
  if (answers.length === 0) return undefined;
  const pairs = pairInOrder(answers, values, fits);
  const taken = new Set(pairs.values());
  // Each other answer takes the next value that fits, or else the first.
  let last = 0;
  for (const answer of answers.filter((one) => !pairs.has(one))) {
    const isFit = (value: Value) => !taken.has(value) && fits(answer, value);
    const next = values.findIndex((value, at) => at >= last && isFit(value));
    last = next < 0 ? values.findIndex(isFit) : next;
    const value = values[last];
    if (!value) continue;
    pairs.set(answer, value);
    taken.add(value);
  }
  return pairs.size > 0 ? pairs : undefined;
}

function pairInOrder(answers: Answer[], values: Value[], fits: Fits): Pairs {
  const comparator = (answer: Value, value: Value) => fits(answer as Answer, value);
  const runs = diffArrays(answers, values, { comparator, maxEditLength: MOST_EDITS }) ?? [];
  const pairs: Pairs = new Map();
  let answerAt = 0;
  let valueAt = 0;
  for (const { added, removed, count } of runs) {
    const matched = added || removed ? 0 : count;
    for (let at = 0; at < matched; at++) {
      const answer = answers[answerAt + at];
      const value = values[valueAt + at];
      if (answer && value) pairs.set(answer, value);
    }
    if (!added) answerAt += count;
    if (!removed) valueAt += count;
  }
  return pairs;
}
