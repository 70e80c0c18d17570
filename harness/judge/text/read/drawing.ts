import { countDistinct } from '../../../support/lists.js';
import { isPicture, isRule } from '../../../text/lines.js';
import { expandTabs } from '../../../text/screen.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { LineReading } from '../reading.js';
import type { Notation } from '../values.js';

/** A drawing is its symbols, row by row, and the course of its two edges. One in other symbols is unreadable. */
export function readDrawing(drawn: string[], lines: string[], { standIns }: Notation) {
  const golden = drawn.map((row) => row.replace(/./gu, (symbol) => standIns[symbol] ?? symbol));
  const ink = golden.join('').toLowerCase();
  // A ruled line is a row only if the golden draws with its symbol. Bars are a frame, unless their number varies.
  const rows = lines.filter((line) => ink && isPicture(line) && (ink.includes(line.trim().charAt(0)) || !isRule(line)));
  const bars = countDistinct(golden.map((row) => row.split('|').length)) > 1 ? /[\u2500-\u257f]/g : /[|\u2500-\u257f]/g;
  const unframed = (row: string) => expandTabs(row.toLowerCase()).replace(bars, ' ');
  const [expected, actual] = [golden.map(unframed), rows.map(unframed)];

  const isOwnArt = [...actual.join('')].some((symbol) => !/[\p{L} ]/u.test(symbol) && !ink.includes(symbol));
  const fact: LineReading['drawing'] = isOwnArt ? UNREADABLE : known([drawingOf(expected), drawingOf(actual)]);
  return { rows, fact: rows.length > 0 ? fact : ABSENT };
}

function drawingOf(rows: string[]) {
  const course = (edges: number[]) => edges.map((edge, at) => Math.sign(edge - (edges[at - 1] ?? edge)));
  const [left, right] = [rows.map((row) => row.search(/\S/)), rows.map((row) => row.trimEnd().length)];
  return { rows: rows.map((row) => row.replaceAll(' ', '')), outline: `${course(left)} ${course(right)}` };
}
