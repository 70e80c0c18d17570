import { checksOf } from '../../assignment/assignment.js';
import type { CheckOf } from '../../assignment/schema.js';
import { sum } from '../../result.js';
import { sameItems } from '../../support/lists.js';
import { shows } from './board.js';
import { compareBulk } from './bulk.js';
import { exitCode } from './flow.js';
import { compareLine } from './line.js';
import type { Moment } from './moments.js';
import { compareOrder } from './order.js';
import { type Context, failed, type Outcome, PASSED, unsure, whyNotAsking } from './outcome.js';

const LEFT_AFTER_A_WHOLE_FAULT = 1 / 3;

/** Each of the golden's lines is one part of the turn, and each line that does not belong there takes one part away. */
export function text(check: CheckOf<'text'>, moment: Moment, context: Context): Outcome {
  const { golden, actual, goldenBefore } = moment;
  const { responses = [], surplus = [], forbidden } = actual.reply ?? {};
  const comparison = { ...context.assignment.compare, ...check.compare };
  const wanted = responses.filter(({ statement }) => statement.need === 'required');
  const expected = [...golden.parts.board, ...wanted.flatMap(({ statement }) => statement.drawing ?? statement.line)];
  const seen = { expected, actual: actual.lines, credit: 0 };
  if (actual.cause) return failed(`The program ${actual.cause}.`, seen);
  if (actual.lack) return failed(`${actual.step?.file} ${actual.lack}.`, seen);
  if (forbidden) return failed(`This should not appear here: "${forbidden}"`, seen);

  const mustEnd = golden.next === 'ends' && !golden.step?.file && !isEndCheckedApart(moment, context);
  if (golden.bulk && actual.bulk) {
    const outcome = compareBulk(golden.bulk, actual.bulk, comparison);
    const flow = compareFlow(moment, mustEnd);
    return outcome === PASSED && flow !== PASSED ? { ...flow, credit: LEFT_AFTER_A_WHOLE_FAULT } : outcome;
  }

  const board = actual.step?.expect === undefined ? golden.board.value : undefined;
  const mayLackBoard = actual.board.is === 'absent' && (golden.next === 'ends' || sameItems(board ?? [], goldenBefore));
  const parts = responses.flatMap((response) => {
    const outcome = compareLine(response, comparison);
    return wanted.includes(response) || outcome.verdict !== 'passed' ? outcome : [];
  });
  if (board && !mayLackBoard) parts.unshift({ ...shows('grid', moment, context), credit: 0 });
  const misplaced = surplus.some(({ isPlain }) => isPlain) ? failed : unsure;
  const extras = surplus.map(({ line }) => misplaced(`This line does not belong here: "${line.trim()}"`));
  const order = comparison.order === 'any' ? undefined : compareOrder(wanted);
  const flow = compareFlow(moment, mustEnd);
  const ofTheWhole = [order ?? PASSED, flow];

  const all = [...parts, ...extras, ...ofTheWhole];
  const doubts = all.filter(({ verdict }) => verdict === 'unsure');
  const worst = all.find(({ verdict }) => verdict === 'failed') ?? doubts[0];
  // However the goldens were understood, their own lines are right.
  const isPlainlyRight = actual.isAsGolden && actual.step?.expect === undefined && flow === PASSED;
  // Merely asking again proves little, and must not outweigh wrong answers elsewhere.
  if (!worst || isPlainlyRight)
    return { ...PASSED, isWeak: parts.length === 0 && !actual.step?.absent.length && !mustEnd && !golden.step?.file };
  const creditIf = (isRight: (one: Outcome) => boolean) => {
    const earned = sum(parts.map((one) => (isRight(one) ? 1 : (one.credit ?? 0))));
    const taken = extras.filter((one) => !isRight(one)).length;
    const share = parts.length > 0 ? Math.max(0, earned - taken) / parts.length : Number(all.every(isRight));
    return share * (ofTheWhole.every(isRight) ? 1 : LEFT_AFTER_A_WHOLE_FAULT);
  };
  const credit = creditIf(({ verdict }) => verdict === 'passed');
  const open = creditIf(({ verdict }) => verdict !== 'failed') - credit;
  const wording = doubts.every((one) => one.wording) ? doubts.map((one) => one.wording).join('\n') : undefined;
  return { ...seen, verdict: worst.verdict, reason: worst.reason, credit, open, question: doubts[0]?.reason, wording };
}

const isEndCheckedApart = ({ actual: { step } }: Moment, { assignment }: Context): boolean =>
  checksOf(assignment).some(
    (check) => check.kind === 'flow' && check.want === 'ends' && step?.checks.includes(check.id),
  );

function compareFlow(moment: Moment, mustEnd: boolean): Outcome {
  const { golden, actual } = moment;
  if (mustEnd && actual.next !== 'ends')
    return failed('The program should have ended here, and it waited for more input.');
  if (mustEnd) return exitCode(moment);
  const reason = actual.reply?.asksOther ? 'The program asks another question than it should.' : whyNotAsking(moment);
  return reason && golden.next !== 'ends' ? failed(reason) : PASSED;
}
