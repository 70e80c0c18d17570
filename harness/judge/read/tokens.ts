import { isTypo } from '../../text/words.js';

const WILDCARD = '[..]';

export interface Token {
  text: string;
  /** The index of its line. */
  line: number;
}

const TOKEN = /\[\.\.\]|(?<![\p{L}\d-])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\d+(?:\.\d+)?|\p{L}+/gu;
const NEGATIONS = ['not', 'no', 'never', 'isnt', 'non'];

export const isNumber = (token: string | undefined): boolean => /^-?\d/.test(token ?? '');

/** Words in lower case, and numbers by value, so that 5.0 is 5.00 and 1,000 is 1000. */
export const tokensOf = (line: string): string[] =>
  (
    line
      .toLowerCase()
      .replace(/(?<=\p{L})['’](?=\p{L})/gu, '')
      .match(TOKEN) ?? []
  ).map((token) =>
    isNumber(token)
      ? token
          .replaceAll(',', '')
          .replace(/^(-?)0+(?=\d)/, '$1')
          .replace(/(\.\d*?)0+$/, '$1')
          .replace(/\.$/, '')
      : token,
  );

/** A line's words with its numbers masked. */
export const shapeOf = (line: string): string =>
  tokensOf(line)
    .map((token) => (isNumber(token) ? '#' : token))
    .join(' ');

/** The first place from `from` on where the wanted tokens stand. A word in `vocabulary` is never a typo for another. */
export function findTokens(
  tokens: Token[],
  wanted: string[],
  from: number,
  vocabulary: Set<string>,
): [number, number] | undefined {
  const text = (at: number) => tokens[at]?.text;
  const sameLine = (a: number, b: number) => tokens[a]?.line === tokens[b]?.line;

  const hopeless = new Set<number>();
  function matchAt(at: number, next: number): number | undefined {
    const [word, meant] = [text(at), wanted[next]];
    if (meant === undefined) return at;
    const state = at * (wanted.length + 1) + next;
    if (hopeless.has(state)) return undefined;
    hopeless.add(state);
    if (meant === WILDCARD)
      return matchAt(at, next + 1) ?? (word && sameLine(at, Math.max(0, at - 1)) ? matchAt(at + 1, next) : undefined);
    if (word === undefined) return undefined;
    if (word === meant || (meant.length > 3 && !vocabulary.has(word) && isTypo(word, meant)))
      return matchAt(at + 1, next + 1);
    if (isNumber(meant)) return undefined;
    if (word + text(at + 1) === meant) return matchAt(at + 2, next + 1);
    return word === meant + wanted[next + 1] ? matchAt(at + 1, next + 2) : undefined;
  }

  for (let start = from; start <= tokens.length; start++) {
    const end = matchAt(start, 0);
    if (end === undefined) continue;
    hopeless.clear();
    const before = start > from && sameLine(start - 1, start) ? text(start - 1) : undefined;
    const after = sameLine(end - 1, end) ? text(end) : undefined;
    const runsOn =
      (isNumber(before) && isNumber(wanted[0])) || (isNumber(after) && isNumber(wanted.at(-1)) && wanted.length > 1);
    if (!runsOn && !NEGATIONS.includes(before ?? '')) return [start, end];
  }
  return undefined;
}
