// Finds each line of the golden's turn in the program's lines, and then looks at what is left over.
import { patternOf } from '../../../text/spelling.js';
import { signature } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { PlayedScreen } from '../../turn.js';
import type { GoldenLine } from '../facts.js';
import { goldenLinesAt, promptAt, questionAt } from '../learn/program/screen.js';
import type { LineReading, TextReading } from '../reading.js';
import { locateAnswers } from './answers.js';
import { claim } from './claims.js';
import { type GoldenDrawing, goldenDrawing, readDrawing } from './drawing.js';
import { readLeftovers } from './extra-lines.js';
import { readLabel } from './labels.js';
import { lineReading } from './line-reading.js';
import { barePromptAt, linesOf, type TurnLines } from './lines.js';
import { findReworded } from './reworded.js';
import { withSwap } from './swaps.js';
import type { Knowledge, Turn } from './turn.js';
import { twinReading, twinsOf } from './twins.js';
import type { Line } from './wording.js';

/** `earlier` holds the lines of the scenario's earlier turns. */
export function readText(screen: PlayedScreen, earlier: ReadonlySet<string>, knowledge: Knowledge): TextReading {
  const { style } = knowledge;
  const goldenLines = goldenLinesAt(screen);
  const drawing = goldenDrawing(goldenLines, style);
  const { all: shown, setAside, drawnRows } = linesOf(screen, drawing, knowledge);
  const isVarying = ({ text }: Line) => text !== '' && !style.constantLines.has(text);
  const twins = twinsOf(goldenLines, shown.filter(isVarying));
  const twinLines = new Map([...twins.values()].map(({ line }) => [line.index, line]));
  const all = shown.map((line) => twinLines.get(line.index) ?? line);
  const located = locateAnswers(
    goldenLines.filter((goldenLine) => !twins.has(goldenLine)),
    all.filter((line) => isVarying(line) && !twinLines.has(line.index)),
    knowledge,
  );
  for (const { values, rule } of twins.values())
    for (const [answer, value] of values) located.set(answer, { value, rule });
  const turn: Turn = {
    screen,
    goldenLines,
    lines: all.filter(({ text, index }) => text && !setAside.has(index)),
    located,
    twins,
    used: new Map([...twins].map(([goldenLine, { line }]) => [line, goldenLine])),
    ...knowledge,
  };
  const readings = readGoldenLines(turn, { all, drawnRows }, drawing).map((reading) => withSwap(reading, turn));

  const extraLines: TextReading['extraLines'] = [];
  const freedBy = new Map(setAside);
  for (const { line, rule, standing } of readLeftovers(turn, readings, earlier)) {
    if (standing === 'free') freedBy.set(line.index, rule);
    else extraLines.push({ line: line.text, besides: turn.used.get(line), isPlain: standing === 'extra', rule });
  }
  for (const { index } of readings.flatMap(({ lines }) => lines)) freedBy.delete(index);
  const freeLines = screen.lines.flatMap((line, index) => {
    const rule = freedBy.get(index);
    return rule ? { line, rule } : [];
  });

  return {
    readings,
    extraLines,
    freeLines,
    forbidden: screen.step?.absent.find((pattern) => screen.lines.some((line) => holds(line, pattern))),
    asksOther: firstRule(OTHER_QUESTION_RULES, { screen, ...knowledge }) !== undefined,
  };
}

function readGoldenLines(
  turn: Turn,
  { all, drawnRows }: Omit<TurnLines, 'setAside'>,
  drawing: GoldenDrawing,
): LineReading[] {
  const { goldenLines, used, twins } = turn;
  const searches = goldenLines.map((goldenLine) => ({ goldenLine, holders: holdersOf(goldenLine, all, turn) }));
  for (const { goldenLine, holders } of searches) {
    for (const line of holders) used.set(line, goldenLine);
  }
  // Lines in the golden's own words are claimed first, so that none is taken for another line's rewording.
  const claims = searches.map(({ goldenLine, holders }) =>
    holders.length > 0 || twins.has(goldenLine) ? undefined : claim(goldenLine, turn),
  );

  // All that a turn draws is read as one drawing.
  const firstDrawing = goldenLines.find((one) => one.drawing);
  return searches.flatMap(({ goldenLine, holders }, at) => {
    if (goldenLine.drawing) return goldenLine === firstDrawing ? readDrawing(goldenLine, drawing, drawnRows) : [];
    const twin = twins.get(goldenLine);
    if (twin) return twinReading(goldenLine, twin);
    const found =
      holders.length > 0 ? readLabel(goldenLine, holders, turn) : (claims[at] ?? findReworded(goldenLine, turn));
    const { wording, lines } = found.decision;
    for (const line of lines) {
      if (wording.value && !used.has(line)) used.set(line, goldenLine);
    }
    return lineReading(goldenLine, found, turn);
  });
}

/** The program's lines that hold the answers which a golden line must have. */
function holdersOf({ answers }: GoldenLine, all: Line[], { located }: Turn): Line[] {
  const values = answers.filter(({ isOptional }) => !isOptional).flatMap((one) => located.get(one)?.value ?? []);
  return [...new Set(values.flatMap(({ line }) => all[line] ?? []))];
}

/** The line has every part of the pattern that lies between its wildcards. */
const holds = (line: string, pattern: string): boolean =>
  pattern.split('[..]').every((part) => !part.trim() || patternOf(part, {}).test(line));

export const OTHER_QUESTION_RULES: RuleList<Knowledge & { screen: PlayedScreen }, true> = {
  question: 'Does the program ask another question than the golden?',
  rules: [
    {
      name: 'prompt-of-another-question',
      reason:
        'The program has a usual prompt for the golden’s question, and here it shows the one that it has for another.',
      example: {
        goldens: ['Name: ⟦Ann⟧\nAge: ⟦5⟧\nName: ⟦Bob⟧\nAge: ⟦6⟧\nName: ⟦Eve⟧\nAge: ⟦'],
        program: ['Name: ⟦Ann⟧\nAge: ⟦5⟧\nName: ⟦Bob⟧\nAge: ⟦6⟧\nName: ⟦Eve⟧\nName: ⟦'],
        verdict: 'failed',
      },
      decide({ screen, style }) {
        const { prompts } = style;
        const question = questionAt(screen);
        const usual = question && prompts.usual.get(question);
        const asked = barePromptAt(screen, style);
        if (!usual || !asked || usual === asked) return undefined;
        return (prompts.bare.has(usual) && prompts.allUsual.has(asked)) || undefined;
      },
    },
    {
      name: 'goldens-other-question',
      reason: 'The program asks in the goldens’ own words, and here it has their words for another question.',
      example: {
        goldens: ['Jar: ⟦b⟧\nJar: ⟦c⟧\nJar: ⟦k⟧\nWhich hand? ⟦'],
        program: ['Jar: ⟦b⟧\nJar: ⟦c⟧\nWhich hand? ⟦k⟧\nJar: ⟦'],
        verdict: 'failed',
      },
      decide({ screen, style, language }) {
        const due = signature(goldenLinesAt(screen).find(({ need }) => need === 'prompt')?.line ?? '');
        const asked = screen.next === 'asks' ? promptAt(screen) : due;
        const usesGoldenWords = style.prompts.usual.get(questionAt(screen)) === due;
        return (usesGoldenWords && due !== '' && asked !== due && language.prompts.has(asked)) || undefined;
      },
    },
  ],
};
