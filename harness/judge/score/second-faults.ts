// Evidence on whether a failure is a fault of its own, or only follows from an earlier one in its scenario.
import type { Replies } from '../../assignment/assignment.js';
import { sum } from '../../model/result.js';
import { sameItems } from '../../support/lists.js';
import { fitsReply, piecesOf } from '../../text/replies.js';
import { faultsIn, type Outcome } from '../outcome.js';
import type { GoldenTurn } from '../turn.js';
import type { TurnPair } from '../turns/pairs.js';
import type { Ruled, Setting } from './subjects.js';
import type { Tries } from './tries.js';

/** It does not pass, an earlier turn of its scenario has failed, and its own check had not failed by then. */
export function earlierFault(one: Ruled, all: Tries, { turnsOf }: Setting): boolean {
  if (one.verdict === 'passed') return false;
  const { scenario, index } = one.pair.actual;
  const failures = all.failuresIn(scenario);
  const spoiler = failures.find(({ check }) => check.kind !== 'flow' && check.kind !== 'shows');
  const spoiltAt = Math.min(
    spoiler?.pair.actual.index ?? index,
    turnsOf.get(scenario)?.find(isTakenForAMove)?.actual.index ?? index,
  );
  return spoiltAt < index && !failures.some(({ check, pair }) => check === one.check && pair.actual.index <= spoiltAt);
}

/** A step that no check tries got no message where the golden has one, so the program may have taken it for a move. */
const isTakenForAMove = ({ golden, actual }: TurnPair) =>
  golden.step?.checks.length === 0 &&
  golden.messages.signatures.is === 'value' &&
  actual.messages.signatures.is === 'absent';

const kindsOf = ({ text, messages, next }: GoldenTurn) => [
  next,
  ...(text.length > 0 ? text.map(({ kind }) => kind) : (messages.signatures.value ?? [])),
];

/** The same line is typed at the same question, and the golden gives the same kind of answer. */
export const isSameQuestionAndAnswer = ({ golden }: TurnPair, { golden: other }: TurnPair): boolean =>
  golden.input === other.input && golden.asked === other.asked && sameItems(kindsOf(golden), kindsOf(other));

/** Exploring has shown that the reference's answer here depends on no earlier round. */
export function isMemoryless({ text }: GoldenTurn, replies?: Replies): boolean {
  const required = text.filter(({ need }) => need === 'required');
  const isKnown = (line: string) => replies?.memoryless.some((reply) => fitsReply(piecesOf(reply), piecesOf(line)));
  return required.length > 0 && required.every(({ line }) => isKnown(line));
}

const errorsIn = ({ offBy, answers = [], text }: Outcome): number[] => [
  ...(offBy === undefined ? [] : [offBy]),
  ...(text?.lines ?? answers).flatMap(errorsIn),
];

/** All that is wrong with it is numbers, each off by an earlier error or by the sum of them all, either way. */
export function carriesErrors(one: Outcome, earlier: Outcome[]): boolean {
  const before = earlier.flatMap(errorsIn);
  const isCarried = (error: number) =>
    [...before, sum(before)].some((other) => Math.abs(Math.abs(other) - Math.abs(error)) < 1e-6);
  const faults = faultsIn(one).filter((fault) => fault !== 'wrong-answers');
  const errors = errorsIn(one);
  return errors.length > 0 && errors.length === faults.length && errors.every(isCarried);
}

export const cellsIn = ({ differences = [] }: Outcome): string[] =>
  differences.flatMap((row) => row.toLowerCase().split(', ')).filter(Boolean);

/** Those that it shows wrong, and those that its input names. */
export const cellsConcerned = (one: Ruled): string[] => [
  ...cellsIn(one),
  ...one.pair.actual.input.toLowerCase().split(/\s+/),
];
