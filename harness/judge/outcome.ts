import type { Assignment } from '../assignment/assignment.js';
import type { Evidence } from '../model/result.js';
import type { Transcript } from '../model/transcript.js';
import type { Grid } from './board/facts.js';
import type { FaultName } from './faults.js';
import type { TurnPair } from './turns/pairs.js';

/** How one try of one check went, or one line or answer of it. It names faults, and knows no price. */
export interface Outcome extends Partial<Omit<Evidence, 'scenario' | 'typed' | 'doubt'>> {
  verdict: 'passed' | 'failed' | 'unsure';
  fault?: FaultName;
  /** The name of the rule that decided so. */
  rule?: string;
  /** Of a board or a drawing: the share of its cells or rows that is right. */
  rightShare?: number;
  /** Of a wrong number: how much too large it is. */
  offBy?: number;
  /** Of a line of text: its answers that count. */
  answers?: Outcome[];
  /** Of a turn of text. */
  text?: TextParts;
  /** It proves little, and counts only if the check has no other try. */
  isWeak?: boolean;
  /** Another turn, if that one shows the fault. */
  shownAt?: TurnPair;
}

export interface TextParts {
  /** One for each of the golden's lines that counts. */
  lines: Outcome[];
  extraLines: Outcome[];
  /** The order of the answers, and what the program does next. */
  whole: Outcome[];
}

/** Some checks compare a program with itself, so each can see all of its pairs. */
export interface Context {
  assignment: Assignment;
  grid: Grid;
  pairs: TurnPair[];
  /** By scenario id. */
  transcripts: Map<string, Transcript>;
}

export const PASSED: Outcome = { verdict: 'passed' };

const finding =
  (verdict: Outcome['verdict']) =>
  (fault: FaultName, reason: string, more: Partial<Outcome> = {}): Outcome => ({ ...more, verdict, fault, reason });

export const failed = finding('failed');
export const unsure = finding('unsure');

export const crashOf = ({ actual }: TurnPair): string | undefined => actual.cause && `The program ${actual.cause}.`;

/** Why the program did not ask again, if it did not. */
export const whyNotAsking = (pair: TurnPair): string | undefined =>
  pair.actual.next === 'asks'
    ? undefined
    : (crashOf(pair) ?? 'The program ended, and should have asked for more input.');

export const messages = ({ golden, actual }: TurnPair): Partial<Outcome> => ({
  expected: golden.messages.said,
  actual: actual.messages.said,
});

/** Two grids as small pictures, with the names of the cells that differ. */
export function sideBySide(
  { rows, names }: Grid,
  expected: string[],
  actual: string[],
  differs: boolean[],
): Partial<Outcome> {
  const inRows = (cells: string[]) => rows.map((length) => cells.splice(0, length));
  const draw = (cells: string[]) =>
    inRows([...cells]).map((row) => ' '.repeat(Math.max(...rows) - row.length) + row.join(' '));
  const differences = inRows(names.map((name, at) => (differs[at] ? name : ''))).map((row) =>
    row.filter(Boolean).join(', '),
  );
  return { expected: draw(expected), actual: draw(actual), differences };
}

/** A turn of text is named by the faults of its parts. */
export function faultsIn({ fault, answers = [], text }: Outcome): FaultName[] {
  const parts = (text ? [...text.lines, ...text.extraLines, ...text.whole] : answers).flatMap(faultsIn);
  return fault && !text ? [fault, ...parts] : parts;
}
