// What a line looks like, whatever program printed it.

export const hasNoWord = (line: string): boolean => !/\p{L}{2}/u.test(line);

/** A row of a drawing has symbols or single letters, and no word or number. */
export const isPicture = (line: string): boolean => hasNoWord(line) && !/\d|\[\.\.\]|^\s*\p{L}:\s*$/u.test(line);

export const isRule = (line: string): boolean =>
  /^\s*(?:([-=*_~#.] ?)\1{2,}[-=*_~#.]?|[-=+_|\u2500-\u257f\ufffd ]{3,})\s*$/.test(line);

/** It has no word and is no plain rule, or has one word over and over. */
export const looksDrawn = (line: string): boolean =>
  (hasNoWord(line) && !/^\s*(\S)\1{3,}\s*$|^[\s*#]*$/.test(line)) || /(\b\p{L}+\b)(\W+\1\b){2}/u.test(line);

export const endsLikePrompt = (line = ''): boolean => /[:?>]\s*$/.test(line);

export const startsWithARequest = (line: string): boolean => /^\W*(please|enter|type|choose|select)\b/i.test(line);

export const isFarewell = (line: string): boolean =>
  /^\D*\b(thanks?|good ?bye|bye|exiting|see you|farewell|have a (nice|good|great))\b\D*$/i.test(line);

export const asksYesOrNo = (line: string): boolean => /\by(es)?\s*(\/|or)\s*no?\b/i.test(line);

export const offersAnotherRun = (line: string): boolean => /\b(play again|another (game|round)|new game)\b/i.test(line);

/** At most so many lines, with a line that says so wherever some are left out. Those of the `focus` are kept first. */
export function abridged(lines: string[], most: number, focus: string[] = []): string[] {
  if (lines.length <= most) return lines;
  const kept = Math.max(1, most - 2);
  const first = lines.findIndex((line) => focus.includes(line));
  const from = Math.min(Math.max(0, first), lines.length - kept);
  const gap = (count: number) => (count > 0 ? [`[${count === 1 ? '1 line is' : `${count} lines are`} left out]`] : []);
  return [...gap(from), ...lines.slice(from, from + kept), ...gap(lines.length - from - kept)];
}
