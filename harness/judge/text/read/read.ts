// Finds each line of the golden's turn in the program's lines, and then looks at what is left over.
import { patternOf } from '../../../text/spelling.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { PlayedScreen } from '../../turn.js';
import type { GoldenLine } from '../facts.js';
import { goldenLinesAt, questionAt } from '../learn/program/screen.js';
import type { TextStyle } from '../learn/program.js';
import type { LineReading, TextReading } from '../reading.js';
import { locateAnswers } from './answers.js';
import { claim } from './claims.js';
import { type GoldenDrawing, goldenDrawing, readDrawing } from './drawing.js';
import { readLeftovers } from './extra-lines.js';
import { readLabel } from './labels.js';
import { lineReading } from './line-reading.js';
import { barePromptAt, linesOf, type TurnLines } from './lines.js';
import { findReworded } from './reworded.js';
import type { Knowledge, Turn } from './turn.js';
import type { Line } from './wording.js';

/** `earlier` holds the lines of the scenario's earlier turns. */
export function readText(screen: PlayedScreen, earlier: ReadonlySet<string>, knowledge: Knowledge): TextReading {
  const { style } = knowledge;
  const goldenLines = goldenLinesAt(screen);
  const drawing = goldenDrawing(goldenLines, style);
  const turnLines = linesOf(screen, drawing, knowledge);
  const { all, setAside } = turnLines;
  const varying = all.filter(({ text }) => !style.constantLines.has(text));
  const turn: Turn = {
    screen,
    goldenLines,
    lines: all.filter(({ text, index }) => text && !setAside.has(index)),
    located: locateAnswers(goldenLines, varying, knowledge),
    used: new Map(),
    ...knowledge,
  };
  const readings = readGoldenLines(turn, turnLines, drawing);

  const extraLines: TextReading['extraLines'] = [];
  const freedBy = new Map(setAside);
  for (const { line, rule, standing } of readLeftovers(turn, readings, earlier)) {
    if (standing === 'free') freedBy.set(line.index, rule);
    else extraLines.push({ line: line.text, isPlain: standing === 'extra', rule });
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
    asksOther: firstRule(OTHER_QUESTION_RULES, { screen, style }) !== undefined,
  };
}

function readGoldenLines(turn: Turn, { all, drawnRows }: TurnLines, drawing: GoldenDrawing): LineReading[] {
  const { goldenLines, used } = turn;
  const searches = goldenLines.map((goldenLine) => ({ goldenLine, holders: holdersOf(goldenLine, all, turn) }));
  for (const { goldenLine, holders } of searches) {
    for (const line of holders) used.set(line, goldenLine);
  }
  // Lines in the golden's own words are claimed first, so that none is taken for another line's rewording.
  const claims = searches.map(({ goldenLine, holders }) => (holders.length > 0 ? undefined : claim(goldenLine, turn)));

  // All that a turn draws is read as one drawing.
  const firstDrawing = goldenLines.find((one) => one.drawing);
  return searches.flatMap(({ goldenLine, holders }, at) => {
    if (goldenLine.drawing) return goldenLine === firstDrawing ? readDrawing(goldenLine, drawing, drawnRows) : [];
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

export const OTHER_QUESTION_RULES: RuleList<{ screen: PlayedScreen; style: TextStyle }, true> = {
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
  ],
};
