import { checksOf } from '../../../assignment/assignment.js';
import type { CheckOf } from '../../../assignment/schema.js';
import { sameItems } from '../../../support/lists.js';
import { shows } from '../../board/compare.js';
import { withoutCheckersLines } from '../../checker/beside.js';
import type { FaultName } from '../../faults.js';
import { exitCode } from '../../flow/compare.js';
import { type Context, failed, type Outcome, PASSED, unsure, whyNotAsking } from '../../outcome.js';
import { hasWholeTurns, ownersAt } from '../../turns/owners.js';
import type { TurnPair } from '../../turns/pairs.js';
import type { LineReading } from '../reading.js';
import { compareBulk } from './bulk.js';
import { compareLine } from './line.js';
import { compareOrder } from './order.js';
import { shareOf } from './shares.js';

/** Nothing means that all of this turn is other checks'. */
export function text(check: CheckOf<'text'>, pair: TurnPair, context: Context): Outcome | undefined {
  const { golden, actual, goldenBefore } = pair;
  const { readings, extraLines, hasBoard, hasTheWhole, isBystander } = shareOf(check, pair, context.assignment);
  const comparison = { ...context.assignment.compare, ...check.compare };
  const isWanted = ({ goldenLine: { need } }: LineReading) =>
    need === 'required' || (!!check.lines && need !== 'prompt');
  const wanted = readings.filter(isWanted);
  const expected = [
    ...(hasBoard ? golden.board.lines : []),
    ...wanted.flatMap(({ goldenLine }) => goldenLine.drawing ?? goldenLine.line),
  ];
  const seen = { expected, actual: actual.lines };
  const broken = faultOfTheTurn(pair, hasTheWhole);
  if (broken) return isBystander ? undefined : { ...seen, ...broken };

  const mustEnd = isEndDue(pair, context);
  const flow = hasTheWhole ? compareFlow(pair, context) : PASSED;
  if (golden.bulk && actual.bulk) {
    const owners = ownersAt(pair, context.assignment);
    const outcome = compareBulk(
      withoutCheckersLines(golden.bulk, owners),
      withoutCheckersLines(actual.bulk, owners),
      comparison,
    );
    if (!hasTheWhole || owners.some(hasWholeTurns)) return undefined;
    return outcome === PASSED && flow !== PASSED
      ? { ...flow, text: { lines: [outcome], extraLines: [], whole: [flow] } }
      : outcome;
  }

  const board = hasBoard && actual.step?.expect === undefined ? golden.board.cells.value : undefined;
  const mayLackBoard =
    actual.board.cells.is === 'absent' && (golden.next === 'ends' || sameItems(board ?? [], goldenBefore));
  const parts = readings.flatMap((reading) => {
    const outcome = compareLine(check.lines ? asRequired(reading) : reading, comparison, actual.given);
    return isWanted(reading) || outcome.verdict !== 'passed' ? outcome : [];
  });
  if (board && !mayLackBoard) parts.unshift(renamed(shows('grid', pair, context), 'wrong-board-in-text'));
  const misplaced = extraLines.some(({ isPlain }) => isPlain) ? failed : unsure;
  const extras = extraLines.map(({ line, rule }) =>
    misplaced('extra-line', `This line does not belong here: "${line.trim()}"`, { rule }),
  );
  const order = comparison.order === 'any' ? PASSED : compareOrder(wanted);
  const ofTheWhole = [order, flow];

  const all = [...parts, ...extras, ...ofTheWhole];
  const doubts = all.filter(({ verdict }) => verdict === 'unsure');
  const worst = all.find(({ verdict }) => verdict === 'failed') ?? doubts[0];
  // However the goldens were understood, their own lines are right.
  const isPlainlyRight = actual.isAsGolden && actual.step?.expect === undefined && flow === PASSED;
  if (!worst || isPlainlyRight) {
    if (isBystander) return undefined;
    const isAnswer =
      parts.length > 0 || mustEnd || golden.isRefusal || !!golden.step?.file || !!actual.step?.absent.length;
    // Merely asking again proves little, and must not outweigh wrong answers elsewhere.
    return { ...PASSED, isWeak: !isAnswer };
  }
  const wording = doubts.every((one) => one.wording) ? doubts.map((one) => one.wording).join('\n') : undefined;
  const text = { lines: parts, extraLines: extras, whole: ofTheWhole };
  return { ...seen, verdict: worst.verdict, fault: 'faulty-lines', reason: worst.reason, text, wording };
}

/** An author who gives a line to a check wants it printed, though it looks like a heading or a farewell. */
const asRequired = (reading: LineReading): LineReading =>
  reading.goldenLine.need === 'required'
    ? reading
    : { ...reading, goldenLine: { ...reading.goldenLine, need: 'unclear' } };

const renamed = (outcome: Outcome, fault: FaultName): Outcome => (outcome.fault ? { ...outcome, fault } : outcome);

const isEndCheckedApart = ({ actual: { step } }: TurnPair, { assignment }: Context): boolean =>
  checksOf(assignment).some(
    (check) => check.kind === 'flow' && check.want === 'ends' && step?.checks.includes(check.id),
  );

const isEndDue = (pair: TurnPair, context: Context): boolean =>
  pair.golden.next === 'ends' && !pair.golden.step?.file && !isEndCheckedApart(pair, context);

/** What fails a turn whatever its answers are. */
export function faultOfTheTurn({ actual }: TurnPair, hasTheWhole: boolean): Outcome | undefined {
  if (actual.cause) return failed('crash', `The program ${actual.cause}.`);
  if (actual.lack) return failed('missing-file', `${actual.step?.file} ${actual.lack}.`);
  const forbidden = hasTheWhole && actual.text?.forbidden;
  return forbidden ? failed('forbidden-line', `This should not appear here: "${forbidden}"`) : undefined;
}

export function compareFlow(pair: TurnPair, context: Context): Outcome {
  const { golden, actual } = pair;
  const mustEnd = isEndDue(pair, context);
  if (mustEnd && actual.next !== 'ends')
    return failed('wrong-next-step', 'The program should have ended here, and it waited for more input.');
  if (mustEnd) return renamed(exitCode(pair), 'wrong-next-step');
  const reason = actual.text?.asksOther ? 'The program asks another question than it should.' : whyNotAsking(pair);
  return reason && golden.next !== 'ends' ? failed('wrong-next-step', reason) : PASSED;
}
