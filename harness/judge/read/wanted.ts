import { signature } from './habits.js';
import type { Reading, TurnReading } from './reading.js';

const FAREWELL = /^\D*\b(thanks?|good ?bye|bye|exiting|see you|farewell|have a (nice|good|great))\b\D*$/i;
const RULE = /^\s*(?:([-=*_~#])\1{2,}|[-=+_|\u2500-\u257f\ufffd ]{3,})\s*$/;

/** A line of a board or a drawing: it has symbols or single letters, and no word. */
export const isPicture = (line: string): boolean =>
  !/\p{L}{2}/u.test(line) && !line.includes('[..]') && !/^[\s\d.,:;$%()-]*\d[\s\d.,:;$%()-]*$/.test(line);

/** A lone rule is decoration. Among other drawn lines, a row of stars is part of the drawing. */
function withoutRules(lines: string[]): string[] {
  const isStars = (line = '') => /^[\s*#]+$/.test(line);
  const inDrawing = (line: string, at: number) =>
    isStars(line) &&
    (lines.length === 1 ||
      [lines[at - 1], lines[at + 1]].some((other) => isStars(other) && other !== line) ||
      lines.every(isStars));
  return lines.filter((line, at) => !RULE.test(line) || inDrawing(line, at));
}

/** What a turn has to say: its lines, less the prompt, a menu that the opening had too, rules and a farewell. */
export function contentOf(turn: TurnReading, opening: TurnReading | undefined): string[] {
  const lines = [...turn.lines];
  const menu = [...(opening?.lines ?? [])];
  if (turn.next !== 'asks') return withoutRules(lines.filter((line) => !FAREWELL.test(line)));
  const last = lines.at(-1) ?? '';
  const isPrompt =
    turn.lineIsOpen ||
    /[:?>]\s*$|^\W*(please|enter|type|choose|select)\b/i.test(last) ||
    (turn !== opening && signature(last) === signature(menu.at(-1) ?? '-'));
  if (!isPrompt) return withoutRules(lines);
  lines.pop();
  menu.pop();
  // "Too high. Guess again:" says something before it asks.
  const sentence = /^(.*\p{L}{2}.*[.!])\s+\S/u.exec(last)?.[1];
  if (sentence) lines.push(sentence);
  while (turn !== opening && lines.length > 0 && lines.at(-1) === menu.pop() && !isPicture(lines.at(-1) ?? ''))
    lines.pop();
  return withoutRules(lines);
}

/** Every line with words that a program says in answer to some input. */
export const sentencesIn = (reading: Reading): string[] =>
  [...reading.values()]
    .flatMap(([opening, ...rest]) => rest.flatMap((turn) => contentOf(turn, opening)))
    .filter((line) => !isPicture(line));
