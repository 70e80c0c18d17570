// What a fault costs. No other room knows a price.
import { sum } from '../../model/result.js';
import type { FaultName } from '../faults.js';
import type { Outcome, TextParts } from '../outcome.js';

const LEFT_AFTER_A_FAULT_OF_THE_WHOLE = 1 / 3;

/** What an answer, a line or a try keeps of its worth, given the share of its parts that is right. */
const KEEPS = {
  nothing: () => 0,
  // Such tries are only ever right or wrong, so the policy's rule `luck` looks at them.
  'nothing, as all or nothing': () => 0,
  half: () => 0.5,
  'the share that is right': (right: number) => right,
  'half the share that is right': (right: number) => right / 2,
  // A guess gets half of the cells right.
  'the share that is right beyond a guess': (right: number) => Math.max(0, 2 * right - 1),
  // These three are of a whole turn of text, and `creditOfText` applies them.
  'all but one line’s worth': () => 0,
  'a third of what the lines earn': () => 0,
  'what its lines earn': (right: number) => right,
};

export const PRICES: Record<FaultName, keyof typeof KEEPS> = {
  'missing-value': 'nothing',
  'unreadable-value': 'nothing',
  'wrong-value': 'nothing',
  'misspelt-value': 'nothing',
  'too-few-decimals': 'half',
  'other-decimals': 'half',
  'not-rounded': 'half',
  'no-leading-zero': 'half',
  'joined-otherwise': 'half',
  'garbled-value': 'half',
  'rounded-otherwise': 'half',
  'wrong-row-number': 'half',
  'wrong-answers': 'the share that is right',
  'doubtful-answers': 'the share that is right',
  'other-case': 'half the share that is right',
  'missing-line': 'half the share that is right',
  'unknown-wording': 'half the share that is right',
  'misspelt-line': 'half',
  'missing-drawing': 'nothing',
  'unreadable-drawing': 'nothing',
  'wrong-drawing': 'half the share that is right',
  'wrong-outline': 'nothing',
  'wrong-board-in-text': 'nothing',
  'faulty-lines': 'what its lines earn',
  'long-answer-differs': 'nothing',
  'extra-line': 'all but one line’s worth',
  'forbidden-line': 'nothing',
  'wrong-order': 'a third of what the lines earn',
  'wrong-next-step': 'a third of what the lines earn',
  'missing-file': 'nothing',
  crash: 'nothing',
  'cannot-be-called': 'nothing',
  'wrong-result': 'the share that is right',
  'not-to-the-letter': 'nothing',
  'no-board': 'nothing',
  'unreadable-board': 'nothing, as all or nothing',
  'wrong-labels': 'nothing',
  'wrong-cells': 'the share that is right',
  'refused-move': 'nothing',
  'unseen-move': 'nothing, as all or nothing',
  'board-changed': 'nothing, as all or nothing',
  'no-marks': 'nothing',
  'unreadable-marks': 'nothing',
  'wrong-marks': 'the share that is right beyond a guess',
  'marks-spoil-board': 'half',
  'no-message': 'nothing, as all or nothing',
  'wrong-message': 'nothing, as all or nothing',
  'unclear-message': 'nothing, as all or nothing',
  'wrong-table': 'nothing, as all or nothing',
  'unreadable-table': 'nothing, as all or nothing',
  'wrong-lookup': 'nothing, as all or nothing',
  'missing-count': 'half',
  'unclear-lookup': 'nothing, as all or nothing',
  'rejected-answer': 'nothing',
  'unchecked-answer': 'nothing',
  'memory-leak': 'nothing',
  'memory-misuse': 'nothing',
  'unseen-memory': 'nothing',
  'does-not-ask': 'nothing, as all or nothing',
  'does-not-end': 'nothing, as all or nothing',
  'wrong-exit-code': 'nothing, as all or nothing',
  'no-prompt': 'nothing, as all or nothing',
  'no-redraw': 'nothing, as all or nothing',
};

export interface Priced {
  /** A share of 1. A turn that has plainly failed asks nothing more, and is judged on the lines that could be read. */
  credit: number;
  /** What it would lose if its doubtful lines were wrong. */
  given: number;
  isAllOrNothing: boolean;
}

export function priced(outcome: Outcome): Priced {
  const { fault, text, verdict } = outcome;
  const isAllOrNothing = fault !== undefined && PRICES[fault] === 'nothing, as all or nothing';
  const proven = creditOf(outcome);
  const credit = text && verdict === 'failed' ? Math.max(proven, creditOfText(withoutDoubts(text))) : proven;
  return { credit, given: credit - proven, isAllOrNothing };
}

/** A line that looks like one answer too many gets no benefit of the doubt beside a wrong one. */
function withoutDoubts({ lines, extraLines, whole }: TextParts): TextParts {
  const sure = (parts: Outcome[]) => parts.filter(({ verdict }) => verdict !== 'unsure');
  return { lines: sure(lines), extraLines, whole: sure(whole) };
}

export function creditOf({ fault, rightShare, answers = [], text }: Outcome): number {
  if (!fault) return 1;
  if (text) return creditOfText(text);
  return KEEPS[PRICES[fault]](rightShare ?? sum(answers.map(creditOf)) / Math.max(1, answers.length));
}

/** Each of the golden's lines is one part of a turn, and each line that does not belong there takes one part away. */
function creditOfText({ lines, extraLines, whole }: TextParts): number {
  const isRight = ({ verdict }: Outcome) => verdict === 'passed';
  const earned = sum(lines.map((line) => (isRight(line) ? 1 : creditOf(line))));
  const taken = extraLines.filter((line) => !isRight(line)).length;
  const share =
    lines.length > 0 ? Math.max(0, earned - taken) / lines.length : Number([...extraLines, ...whole].every(isRight));
  return share * (whole.every(isRight) ? 1 : LEFT_AFTER_A_FAULT_OF_THE_WHOLE);
}
