// Boils the reference's runs down to what the judge can learn from them, whichever variations are accepted.
import type { Replies } from '../../assignment/assignment.js';
import { outputsOf } from '../../model/transcript.js';
import { countDistinct, groupBy, uniqueBy } from '../../support/lists.js';
import { isPicture } from '../../text/lines.js';
import { ANY_NUMBER, ANY_WORD, isNumberPiece, piecesOf, replacePieces } from '../../text/replies.js';
import { promptIn, readableLines } from '../../text/screen.js';
import { computedShapes } from './computed.js';
import type { Found } from './generate.js';
import { argumentsOf, questionIn } from './plan.js';
import type { SourceHints } from './source-hints.js';

const MOST_REPLIES = 300;
const MOST_PIECES = 40;

type Played = Pick<Found, 'plan' | 'run'>;

/** Without its prompt, and without drawings, whose rows say nothing by themselves. */
function saidIn(output: string): string[] {
  const lines = readableLines(output).slice(0, promptIn(output) === undefined ? undefined : -1);
  const isRow = (line = '') => line !== '' && isPicture(line);
  return lines.filter(
    (line, at) =>
      !(isRow(line) && (isRow(lines[at - 1]) || isRow(lines[at + 1]))) && piecesOf(line).length <= MOST_PIECES,
  );
}

export function repliesOf(runs: Played[], hints: SourceHints): Replies {
  function maskOf(piece: string): string {
    if (isNumberPiece(piece)) return ANY_NUMBER;
    return /^\p{L}/u.test(piece) && !hints.vocabulary.has(piece.toLowerCase()) ? ANY_WORD : piece;
  }
  const shapeOf = (line: string) => replacePieces(line, (piece) => maskOf(piece)).replace(/\s+/g, ' ');
  const lines = runs.flatMap(({ run }) => outputsOf(run).flatMap(saidIn));
  const commonest = [...groupBy(lines, shapeOf)].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_REPLIES);

  /** What is the same in many lines of a shape is no data after all. */
  function replyOf(shape: string, alike: string[]): string {
    let at = 0;
    return replacePieces(shape, (mask) => {
      const nth = at++;
      const seen = alike.map((line) => piecesOf(line)[nth] ?? '');
      const isMask = mask === ANY_NUMBER || mask === ANY_WORD;
      return isMask && alike.length > runs.length / 2 && countDistinct(seen) === 1 ? (seen[0] ?? mask) : mask;
    });
  }
  const memoryless = memorylessShapes(runs, shapeOf, hints);
  const replies = commonest.map(([shape, alike]) => ({ shape, reply: replyOf(shape, alike) }));
  const where = (isMemoryless: boolean) =>
    replies.flatMap(({ shape, reply }) => (memoryless.has(shape) === isMemoryless ? reply : [])).sort();
  const computed = computedShapes(runs, saidIn, shapeOf, hints).sort().slice(0, MOST_REPLIES);
  return { memoryless: where(true), other: where(false), computed };
}

/** The shapes of line that depend on what was typed in their own round of a dialogue, and on no earlier round. */
function memorylessShapes(runs: Played[], shapeOf: (line: string) => string, hints: SourceHints): Set<string> {
  const turns = runs.flatMap(({ plan, run }) => {
    const questions = outputsOf(run).map((output) => questionIn(output, hints));
    const asked = questions.slice(0, run.turns.length);
    const first = asked.findIndex((question, at) => asked.lastIndexOf(question) > at);
    const typed = run.turns.map((turn) => turn.typed);
    return run.turns.slice(first < 0 ? Infinity : first).map(({ output }, nth) => {
      const at = first + nth;
      const start = asked.lastIndexOf(asked[first] ?? '', at);
      const input = JSON.stringify([
        plan.from.startKey,
        plan.random,
        argumentsOf(plan),
        typed.slice(0, first),
        typed.slice(start, at + 1),
      ]);
      return { input, history: typed.slice(first, start).join('\n'), said: saidIn(output) };
    });
  });
  const proofs = new Map<string, number>();
  for (const own of groupBy(turns, ({ input }) => input).values()) {
    if (uniqueBy(own, ({ history }) => history).length < 2) continue;
    for (const line of new Set(own.flatMap(({ said }) => said))) {
      const comesAlways = own.every(({ said }) => said.includes(line));
      proofs.set(shapeOf(line), comesAlways ? (proofs.get(shapeOf(line)) ?? 0) + 1 : -Infinity);
    }
  }
  return new Set([...proofs].flatMap(([shape, count]) => (count > 0 ? shape : [])));
}
