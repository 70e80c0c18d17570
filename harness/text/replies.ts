// A reply is a line of the reference with its data masked, such as `Areas: [#] < [#]`. All of them together show what
// changes with the input, and hold none of it.
import { memoized } from '../support/memo.js';

export const ANY_NUMBER = '[#]';
export const ANY_WORD = '[..]';
/** A number that is not worked out: it repeats one that was typed, or is always the same. */
export const GIVEN_NUMBER = '[=]';

const PIECE = /\[[#=]\]|\[\.\.\]|(?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?|[\p{L}\p{M}]+|\S/gu;

/** Its numbers, its words and each other sign, in lower case. */
export const piecesOf = memoized((line): readonly string[] => line.toLowerCase().match(PIECE) ?? []);

/** Where each of them starts. */
export const pieceStarts = (line: string): number[] => [...line.matchAll(PIECE)].map(({ index }) => index);

export const replacePieces = (line: string, replace: (piece: string) => string): string =>
  line.trim().replace(PIECE, replace);

export const isNumberPiece = (piece: string): boolean => /^-?\d/.test(piece);

export function standsFor(mask: string, piece: string): boolean {
  if (mask === ANY_NUMBER || mask === GIVEN_NUMBER) return isNumberPiece(piece);
  return mask === piece || (mask === ANY_WORD && /^\p{L}/u.test(piece));
}

export const fitsReply = (reply: readonly string[], line: readonly string[]): boolean =>
  reply.length === line.length && reply.every((mask, at) => standsFor(mask, line[at] ?? ''));
