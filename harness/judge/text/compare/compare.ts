import { checksOf } from '../../../assignment/assignment.js';
import type { CheckOf } from '../../../assignment/schema.js';
import { sameItems } from '../../../support/lists.js';
import { shows } from '../../board/compare.js';
import type { FaultName } from '../../faults.js';
import { exitCode } from '../../flow/compare.js';
import { type Context, failed, type Outcome, PASSED, unsure, whyNotAsking } from '../../outcome.js';
import type { TurnPair } from '../../turns/pairs.js';
import { compareBulk } from './bulk.js';
import { compareLine } from './line.js';
import { compareOrder } from './order.js';

export function text(check: CheckOf<'text'>, pair: TurnPair, context: Context): Outcome {
  const { golden, actual, goldenBefore } = pair;
  const { readings = [], extraLines = [], forbidden } = actual.text ?? {};
  const comparison = { ...context.assignment.compare, ...check.compare };
  const wanted = readings.filter(({ goldenLine }) => goldenLine.need === 'required');
  const expected = [
    ...golden.board.lines,
    ...wanted.flatMap(({ goldenLine }) => goldenLine.drawing ?? goldenLine.line),
  ];
  const seen = { expected, actual: actual.lines };
  if (actual.cause) return failed('crash', `The program ${actual.cause}.`, seen);
  if (actual.lack) return failed('missing-file', `${actual.step?.file} ${actual.lack}.`, seen);
  if (forbidden) return failed('forbidden-line', `This should not appear here: "${forbidden}"`, seen);

  const mustEnd = golden.next === 'ends' && !golden.step?.file && !isEndCheckedApart(pair, context);
  if (golden.bulk && actual.bulk) {
    const outcome = compareBulk(golden.bulk, actual.bulk, comparison);
    const flow = compareFlow(pair, mustEnd);
    return outcome === PASSED && flow !== PASSED
      ? { ...flow, text: { lines: [outcome], extraLines: [], whole: [flow] } }
      : outcome;
  }

  const board = actual.step?.expect === undefined ? golden.board.cells.value : undefined;
  const mayLackBoard =
    actual.board.cells.is === 'absent' && (golden.next === 'ends' || sameItems(board ?? [], goldenBefore));
  const parts = readings.flatMap((reading) => {
    const outcome = compareLine(reading, comparison);
    return wanted.includes(reading) || outcome.verdict !== 'passed' ? outcome : [];
  });
  if (board && !mayLackBoard) parts.unshift(renamed(shows('grid', pair, context), 'wrong-board-in-text'));
  const misplaced = extraLines.some(({ isPlain }) => isPlain) ? failed : unsure;
  const extras = extraLines.map(({ line, rule }) =>
    misplaced('extra-line', `This line does not belong here: "${line.trim()}"`, { rule }),
  );
  const order = comparison.order === 'any' ? PASSED : compareOrder(wanted);
  const flow = compareFlow(pair, mustEnd);
  const ofTheWhole = [order, flow];

  const all = [...parts, ...extras, ...ofTheWhole];
  const doubts = all.filter(({ verdict }) => verdict === 'unsure');
  const worst = all.find(({ verdict }) => verdict === 'failed') ?? doubts[0];
  // However the goldens were understood, their own lines are right.
  const isPlainlyRight = actual.isAsGolden && actual.step?.expect === undefined && flow === PASSED;
  // Merely asking again proves little, and must not outweigh wrong answers elsewhere.
  if (!worst || isPlainlyRight)
    return { ...PASSED, isWeak: parts.length === 0 && !actual.step?.absent.length && !mustEnd && !golden.step?.file };
  const wording = doubts.every((one) => one.wording) ? doubts.map((one) => one.wording).join('\n') : undefined;
  const text = { lines: parts, extraLines: extras, whole: ofTheWhole };
  const question = doubts[0]?.reason;
  return { ...seen, verdict: worst.verdict, fault: 'faulty-lines', reason: worst.reason, text, question, wording };
}

const renamed = (outcome: Outcome, fault: FaultName): Outcome => (outcome.fault ? { ...outcome, fault } : outcome);

const isEndCheckedApart = ({ actual: { step } }: TurnPair, { assignment }: Context): boolean =>
  checksOf(assignment).some(
    (check) => check.kind === 'flow' && check.want === 'ends' && step?.checks.includes(check.id),
  );

function compareFlow(pair: TurnPair, mustEnd: boolean): Outcome {
  const { golden, actual } = pair;
  if (mustEnd && actual.next !== 'ends')
    return failed('wrong-next-step', 'The program should have ended here, and it waited for more input.');
  if (mustEnd) return renamed(exitCode(pair), 'wrong-next-step');
  const reason = actual.text?.asksOther ? 'The program asks another question than it should.' : whyNotAsking(pair);
  return reason && golden.next !== 'ends' ? failed('wrong-next-step', reason) : PASSED;
}
