import { groupBy, uniqueBy } from '../../../support/lists.js';
import { hasNoWord } from '../../../text/lines.js';
import { asWritten, patternOf, spellingOf } from '../../../text/spelling.js';
import { signature } from '../../../text/words.js';
import { ABSENT, known, UNREADABLE } from '../../fact.js';
import type { PlayedScreen as Screen } from '../../turn.js';
import type { GoldenLine } from '../facts.js';
import { goldenLinesAt, lineKey, promptAt, questionAt, textsAt } from '../learn/program.js';
import type { LineReading, TextReading } from '../reading.js';
import { valuesIn } from '../values.js';
import { locateAnswers } from './answers.js';
import { claim, type Found, labelOf, messageOf } from './cases.js';
import { readDrawing } from './drawing.js';
import { extraLineIn } from './extra-lines.js';
import type { Knowledge, Turn } from './turn.js';
import { clausesOf, type Line } from './wording.js';

/** Finds each of the golden turn's goldenLines in the program's lines, and then looks at what is left over. */
export function readText(screen: Screen, earlier: ReadonlySet<string>, knowledge: Knowledge): TextReading {
  const { style, language, tolerance } = knowledge;
  const goldenLines = goldenLinesAt(screen);
  const drawn = goldenLines.flatMap(({ drawing }) => drawing ?? []);
  const isMenu = (line: string) => style.constantLines.includes(line) && style.opening.includes(signature(line));
  // A row of digits may be spaced out.
  const closedUp = (line: string) =>
    goldenLines.find((one) => hasNoWord(line) && one.line === line.replaceAll(' ', ''))?.line;
  const unskipped = screen.lines.map((line) => (isMenu(line) ? '' : (/\d \S/.test(line) && closedUp(line)) || line));
  const drawing = readDrawing(drawn, unskipped.filter(Boolean), style);
  const texts = unskipped.map((line) => (drawing.rows.includes(line) ? '' : line));

  const found = valuesIn(texts, textsAt(screen), screen.given, style);
  const [byLine, kinds] = [groupBy(found, ({ line }) => line), uniqueBy(goldenLines, ({ kind }) => kind)];
  const all = texts.map((text, index): Line => {
    const [values = [], comesWith = []] = [byLine.get(index), style.comesWith.get(lineKey(text, screen))];
    const clauses = clausesOf(text, values, kinds, language);
    return { text, index, values, comesWith, clauses, words: clauses.flat() };
  });
  const varying = all.filter(({ text }) => !style.constantLines.includes(text));
  const located = locateAnswers(goldenLines, varying, style, tolerance);
  const holdersOf = ({ answers }: GoldenLine) => [
    ...new Set(answers.flatMap((one) => (!one.isOptional && all[located.get(one)?.line ?? -1]) || [])),
  ];
  const holders = new Map(goldenLines.map((goldenLine) => [goldenLine, holdersOf(goldenLine)]));

  const asked = screen.next === 'asks' && style.questions.has(promptAt(screen)) ? promptAt(screen) : undefined;
  const isEcho = (text: string) => screen.index > 0 && text.trim().toLowerCase() === screen.input.trim().toLowerCase();
  const lines = all.slice(0, asked === undefined ? undefined : -1).filter(({ text }) => text && !isEcho(text));
  const used = new Map([...holders].flatMap(([goldenLine, own]) => own.map((line) => [line, goldenLine] as const)));
  const turn: Turn = { ...knowledge, screen, goldenLines, lines, located, taken: new Set(located.values()), used };
  // Lines in the golden's own words are claimed first, so that none is taken for another line's rewording.
  const claims = new Map([...holders].map(([one, own]) => [one, own.length > 0 ? undefined : claim(one, turn)]));

  const readings = [...holders].flatMap(([goldenLine, own]): LineReading[] => {
    if (!goldenLine.drawing) {
      const found =
        claims.get(goldenLine) ?? (own.length > 0 ? labelOf(goldenLine, own, turn) : messageOf(goldenLine, turn));
      return [respond(goldenLine, found, turn)];
    }
    const isFirst = goldenLine === goldenLines.find((one) => one.drawing);
    return isFirst ? [{ goldenLine, wording: known('golden'), answers: [], lines: [], drawing: drawing.fact }] : [];
  });
  const inDoubt = readings.flatMap((one) => (one.wording.is === 'unreadable' ? one.lines : []));
  // With `expect` or a wildcard, the author has said all that matters. Instructions may quote any message.
  const mayInstruct = screen.index === 0 && screen.golden?.next === 'asks';
  const isClosed = (line: Line) =>
    !mayInstruct && screen.step?.expect === undefined && !used.get(line)?.line.includes('[..]');
  const holds = (text: string, line: string) =>
    line.split('[..]').every((part) => !part.trim() || patternOf(part, {}).test(text));
  const usual = questionAt(screen) && style.prompts.get(questionAt(screen));
  return {
    readings,
    extraLines: lines.flatMap(
      (line) => (isClosed(line) && !inDoubt.includes(line) && extraLineIn(line, earlier, turn)) || [],
    ),
    forbidden: screen.step?.absent.find((line) => screen.lines.some((text) => holds(text, line))),
    asksOther:
      !!usual &&
      !!asked &&
      usual !== asked &&
      style.questions.has(usual) &&
      [...style.prompts.values()].includes(asked),
  };
}

function respond(
  goldenLine: GoldenLine,
  { wording, lines }: Found,
  { style, located, used, screen }: Turn,
): LineReading {
  for (const line of wording.value ? lines : []) used.set(line, used.get(line) ?? goldenLine);
  const spell = (expected: string, actual: string): NonNullable<LineReading['spellings']> => [
    spellingOf(expected, actual),
    spellingOf(actual, expected, style.commas),
  ];
  const isInWords = ({ words, values }: Line) =>
    values.length === 0 && words.some((word) => !goldenLine.words.includes(word));
  const answers = goldenLine.answers.map((answer) => {
    const value = located.get(answer);
    const isUnderItsLabel = wording.value === 'other' || (wording.value === 'golden' && goldenLine.words.length > 0);
    // A text that this program never has, and not under the golden's label either, may be there in a form of its own.
    if (
      answer.kind === 'text' &&
      !answer.isOptional &&
      !style.places.has(answer.slot) &&
      !isUnderItsLabel &&
      lines.length > 0
    )
      return UNREADABLE;
    const line = screen.lines[value?.line ?? 0] ?? '';
    const written = value?.kind === 'text' ? asWritten(value, line, screen.input) : value?.text;
    if (value) return known({ ...value, spellings: spell(answer.text, written ?? '') });
    // An echo may be left out. A program that gives it elsewhere, and has another word here, may have it wrong.
    if (answer.kind === 'text' && answer.isOptional) {
      return style.places.has(answer.slot) && wording.value === 'golden' && lines.some(isInWords) ? UNREADABLE : ABSENT;
    }
    // Words may stand for a number that the goldens show only once, or for a symbol such as a dash.
    const mayBeWorded =
      answer.kind === 'number'
        ? !answer.varies && !answer.isOptional
        : !/\p{L}/u.test(answer.text) && !style.places.has(answer.slot);
    return mayBeWorded && wording.value !== 'other' && lines.some(isInWords) ? UNREADABLE : ABSENT;
  });
  const spellings = wording.value && spell(goldenLine.line, lines.map(({ text }) => text).join('\n'));
  return { goldenLine, wording, answers, lines, spellings };
}
