// The words and signs round a value, by which the same place is known again in another line.
import { senseOf } from '../../text/tokens.js';
import { wordsOf } from '../../text/words.js';
import type { Value } from './facts.js';

/** The label of a value that has no word on either side. */
export const NO_LABEL = '…';

const CLAUSE_END = /[,;!.](?!\S)|\(/;
/** The signs that tie a value to its label, and the dot or bracket after the number of a row. */
const SIGNS = /[:=|>(]|^[.)](?= )/g;

/** A value of which only the line is known yet, with the name of the rule that took it for one. */
export type Found = Pick<Value, 'kind' | 'key' | 'text' | 'at'> & { rule: string };
export type LabelledValue = Value & Found;

const meaningfulWordsOf = (clause: string) =>
  wordsOf(clause).flatMap((word) => (word.length > 1 && senseOf(word)) || []);

/** The words of each clause in the text between two values. Nothing, if it has no word at all. */
function clausesOf(gap: string): string[][] | undefined {
  const clauses = gap.split(CLAUSE_END).map(meaningfulWordsOf);
  return clauses.some((words) => words.length > 0) ? clauses : undefined;
}

const labelOf = (before: string[], after: string[]) => `${before.join(' ')}${NO_LABEL}${after.join(' ')}`;
const placeOf = (label: string, signs: Set<string>) => `${label} ${[...signs].sort()}`;

/** Gives each of a line's values its label. Values with no word between them, as in a list, get the same one. */
export function withLabels(values: Found[], lineText: string, line: number): LabelledValue[] {
  if (values.length === 0) return [];
  const gapStarts = [0, ...values.map(({ at, text }) => at + text.length)];
  const gaps = gapStarts.map((from, nth) => lineText.slice(from, values[nth]?.at));
  const clauses = gaps.map(clausesOf);

  const following: string[][] = [];
  for (let nth = values.length - 1; nth >= 0; nth--) {
    following[nth] = clauses[nth + 1]?.[0] ?? following[nth + 1] ?? [];
  }

  let wordsBefore: string[] = [];
  const signs = new Set<string>();
  return values.map(({ kind, key, text, at, rule }, nth) => {
    const gap = gaps[nth] ?? '';
    const lastClause = clauses[nth]?.at(-1);
    if (lastClause) {
      wordsBefore = lastClause;
      signs.clear();
    }
    for (const sign of gap.match(SIGNS) ?? []) signs.add(sign);
    const wordsAfter = following[nth] ?? [];
    const label = labelOf(wordsBefore, wordsAfter);
    return { kind, key, text, at, rule, line, gap, wordsBefore, wordsAfter, label, place: placeOf(label, signs) };
  });
}
