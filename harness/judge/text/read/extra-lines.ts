import { maxBy } from '../../../support/lists.js';
import { hasNoWord } from '../../../text/lines.js';
import { signature } from '../../../text/words.js';
import type { Answer, Value } from '../facts.js';
import type { TextReading } from '../reading.js';
import { NO_LABEL } from '../values.js';
import type { Turn } from './turn.js';
import { type Line, otherCase, says } from './wording.js';

/** An extra line is free, unless it has a second value in an answer's place, or is another case's line. */
export function extraLineIn(
  line: Line,
  earlier: ReadonlySet<string>,
  turn: Turn,
): TextReading['extraLines'][0] | undefined {
  const { style, language, used, taken, screen, goldenLines } = turn;
  const isFree = !used.has(line);
  const isRepeated = isFree && earlier.has(line.text);
  // What the program shows from its start, and now shows unchanged, is a display of its state.
  if (isRepeated && style.opening.includes(signature(line.text))) return undefined;

  const seconds = line.values.filter((value) => !taken.has(value));
  const isBeside = seconds.some((value) => isBesideAnswer(value, turn));
  if (isBeside || seconds.some((value) => isInAnswersPlace(value, turn)) || (isFree && otherCase(line, language))) {
    const turns = line.comesWith.length;
    const isInMostTurns = turns > 2 && [...style.comesWith.values()].every(({ length }) => length <= turns * 1.25);
    const isHabit =
      isInMostTurns && line.words.length > 0 && !goldenLines.some((one) => one.words.length > 0 && says(line, one));
    const mayBeRecap = isRepeated || isHabit || (screen.next === 'ends' && !isBeside);
    return { line: line.text, isPlain: !(isFree && (line.values.length > 0 || hasNoWord(line.text)) && mayBeRecap) };
  }
  const currency = (text: string) => /^\s*\p{Sc}/u.exec(text)?.[0];
  const isLookalike = currency(line.text) && goldenLines.some((one) => currency(one.line) === currency(line.text));
  return isFree && isLookalike && line.words.length === 1 ? { line: line.text, isPlain: false } : undefined;
}

const isBesideAnswer = (value: Value, { located }: Turn): boolean =>
  [...located].some(([{ isOptional }, { place, kind }]) => !isOptional && place === value.place && kind === value.kind);

function isInAnswersPlace(value: Value, { style, language, goldenLines }: Turn): boolean {
  const usualPlace = ({ slot }: Answer) => maxBy(style.places.get(slot) ?? [], ([, { length }]) => length)?.[0];
  const isHome = (one: Answer) =>
    !one.isOptional && one.varies && one.kind === value.kind && usualPlace(one) === value.place;
  // A value with no label tells of another answer only in a turn that should have none.
  const isTelling = value.label !== NO_LABEL || !goldenLines.some(({ need }) => need === 'required');
  return isTelling && language.goldenLines.some(({ answers }) => answers.some(isHome));
}
