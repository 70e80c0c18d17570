// A drawing is its symbols, row by row, and the course of its two edges.
import { countDistinct } from '../../../support/lists.js';
import { isPicture, isRule } from '../../../text/lines.js';
import { expandTabs } from '../../../text/screen.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { RuleList } from '../../rule.js';
import { decidedBy } from '../../rule.js';
import { TRIANGLES } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import type { LineReading } from '../reading.js';
import type { Notation } from '../values.js';

const BOX_LINES = /[\u2500-\u257f]/g;
const BARS_AND_BOX_LINES = /[|\u2500-\u257f]/g;

/** All that the golden's turn draws, written in the program's symbols. */
export interface GoldenDrawing {
  rows: string[];
  /** Every character of it, in lower case. */
  ink: string;
}

export function goldenDrawing(goldenLines: GoldenLine[], { standIns }: Notation): GoldenDrawing {
  const drawn = goldenLines.flatMap(({ drawing }) => drawing ?? []);
  const rows = drawn.map((row) => row.replace(/./gu, (symbol) => standIns[symbol] ?? symbol));
  return { rows, ink: rows.join('').toLowerCase() };
}

/** A ruled line is a row only if the golden draws with its symbol. */
export const isRowOf = ({ ink }: GoldenDrawing, line: string): boolean =>
  ink !== '' && isPicture(line) && (ink.includes(line.trim().charAt(0)) || !isRule(line));

/** The golden's rows and the program's, without their frames. */
interface Drawings {
  expected: string[];
  actual: string[];
  ink: string;
}

export const DRAWING_RULES: RuleList<Drawings, NonNullable<LineReading['drawing']>> = {
  question: 'Can the program’s drawing be compared with the golden’s?',
  rules: [
    {
      name: 'no-row-is-drawn',
      reason: 'The golden draws, and no line of the program looks like a row of a drawing.',
      example: { goldens: TRIANGLES, changes: [['*', '']], verdict: 'failed' },
      decide: ({ actual }) => (actual.length === 0 ? ABSENT : undefined),
    },
    {
      name: 'drawn-with-other-symbols',
      reason: 'A drawing with a symbol that the golden’s lacks may be the program’s own art, so a TA decides.',
      example: { goldens: ['Rows: ⟦2⟧\n*\n**\n'], changes: [['*', '@']], verdict: 'unsure' },
      decide({ actual, ink }) {
        const isOwn = (symbol: string) => !/[\p{L} ]/u.test(symbol) && !ink.includes(symbol);
        return [...actual.join('')].some(isOwn) ? UNREADABLE : undefined;
      },
    },
    {
      name: 'drawn-with-the-goldens-symbols',
      reason: 'A drawing in the golden’s symbols is compared row by row.',
      example: { goldens: TRIANGLES, changes: [['****', '***']], verdict: 'failed' },
      decide: ({ expected, actual }) => known([shapeOf(expected), shapeOf(actual)]),
    },
  ],
};

export function readDrawing(goldenLine: GoldenLine, golden: GoldenDrawing, rows: string[]): LineReading {
  // Bars are a frame, unless their number varies from row to row.
  const barsVary = countDistinct(golden.rows.map((row) => row.split('|').length)) > 1;
  const unframed = (row: string) =>
    expandTabs(row.toLowerCase()).replace(barsVary ? BOX_LINES : BARS_AND_BOX_LINES, ' ');
  const drawings = { expected: golden.rows.map(unframed), actual: rows.map(unframed), ink: golden.ink };
  const { rule, decision } = decidedBy(DRAWING_RULES, drawings);
  const rules = { wording: rule, answers: [] };
  return { goldenLine, wording: known('golden'), answers: [], lines: [], drawing: decision, rules };
}

function shapeOf(rows: string[]) {
  const leftEdge = rows.map((row) => row.search(/\S/));
  const rightEdge = rows.map((row) => row.trimEnd().length);
  return { rows: rows.map((row) => row.replaceAll(' ', '')), outline: outlineKey(leftEdge, rightEdge) };
}

/** The same for two drawings whose edges go in and out at the same rows, however far. */
function outlineKey(leftEdge: number[], rightEdge: number[]): string {
  const course = (edge: number[]) => edge.map((column, at) => Math.sign(column - (edge[at - 1] ?? column)));
  return `${course(leftEdge)} ${course(rightEdge)}`;
}
