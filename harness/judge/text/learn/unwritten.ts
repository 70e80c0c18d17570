// The reference says more than the goldens show. Its other lines are cases too: with "Too low" known, "high" tells a case.
import { ANY_NUMBER, ANY_WORD, fitsReply, isNumberPiece, piecesOf, replacePieces } from '../../../text/replies.js';
import { matchesWithWildcards } from '../../../text/wildcards.js';
import type { Answer } from '../facts.js';
import { valuesIn } from '../values.js';
import { type Draft, draftOf } from './drafts.js';

const SOME_WORD = 'zzyx';

const plain = (line: string) =>
  line
    .toLowerCase()
    .replace(/[\s.!]+/g, ' ')
    .trim();

/** The golden's line with `[..]` for each of its values. */
export const patternOfLine = ({ sample, values }: Draft): string =>
  values
    .reduceRight((line, { at, text }) => line.slice(0, at) + ANY_WORD + line.slice(at + text.length), sample.line)
    .trim();

/** A line's numbers masked, so that a golden can stand among the replies. */
export const asReply = ({ sample }: Draft): string =>
  replacePieces(sample.line, (piece) => (isNumberPiece(piece) ? ANY_NUMBER : piece));

/** Drafts of the replies that are none of the goldens' lines with other values. */
export function unwrittenDrafts(replies: string[], drafts: Draft[]): Draft[] {
  const screen = drafts.find(({ sample }) => sample.screen.step)?.sample.screen;
  if (!screen || replies.length === 0) return [];
  const patterns = [...new Set(drafts.map((draft) => patternOfLine(draft).split(ANY_WORD).map(plain).join(ANY_WORD)))];
  const lines = [...new Set(drafts.map(({ sample }) => sample.line))].map(piecesOf);
  const notation = {
    commas: 'thousands' as const,
    standIns: {},
    vocabulary: new Set<string>(),
    texts: new Set<string>(),
  };
  return replies.flatMap((reply) => {
    const line = reply.replaceAll(ANY_NUMBER, '7').replaceAll(ANY_WORD, SOME_WORD);
    if (lines.some((pieces) => fitsReply(piecesOf(reply), pieces))) return [];
    if (patterns.some((pattern) => matchesWithWildcards(pattern, plain(line)))) return [];
    const values = valuesIn([line], [SOME_WORD], [], notation).map(
      (value): Answer => ({ ...value, slot: '', varies: false, isOptional: true, exact: [], rules: [] }),
    );
    return draftOf({ line, need: 'required', rules: [], screen }, values);
  });
}
