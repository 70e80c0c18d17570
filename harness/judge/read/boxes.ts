/** What a cell holds that is drawn as a space. */
export const BLANK = '␣';

const BAR = /[|¦│┃║\ufffd]/;
const BRACKETS = /\[[^[\]]*\]|\([^()]*\)/g;

/**
 * The cells of a row that is drawn in boxes, as `| a |   |`, ` a |   ` or `[a][ ]`, and the text before them.
 * Only there can a cell be blank.
 */
export function boxesIn(line: string, count: number): { before: string; cells: string[] } | undefined {
  if (!BAR.test(line) && !/[[(]/.test(line)) return undefined;
  const bracketed = [...line.matchAll(BRACKETS)];
  const parts = line.split(BAR);
  // With no outer bars, a row's label stands in its first box.
  const [, label = '', first = ''] = /^\s*((?:row )?\d[.:)]?(?=\s))?(.*)/i.exec(parts[0] ?? '') ?? [];
  const ways = [
    [line.slice(0, bracketed[0]?.index), ...bracketed.map(([box]) => box.slice(1, -1))],
    parts.length === count && count > 1 ? [label, first, ...parts.slice(1)] : [],
    parts.length === count + 1 ? parts : [],
    parts.length === count + 2 ? parts.slice(0, -1) : [],
    parts.length === count + 3 && parts[0]?.trim() === '' ? parts.slice(1, -1) : [],
  ];
  const [before, ...boxes] =
    ways.find((way) => way.length === count + 1 && way.slice(1).every((box) => box.trim().length <= 1)) ?? [];
  if (before === undefined) return undefined;
  return { before, cells: boxes.map((box) => box.trim().toLowerCase() || BLANK) };
}
