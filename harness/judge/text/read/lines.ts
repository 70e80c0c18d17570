// Splits a program's turn into lines of values and words, and sets aside those that say nothing.
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { hasNoWord } from '../../../text/lines.js';
import { signature } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { PlayedScreen } from '../../turn.js';
import { TWICE, TWICE_IN_A_LOOP } from '../examples.js';
import type { GoldenLine } from '../facts.js';
import { goldenLinesAt, promptAt, textsAt } from '../learn/program/screen.js';
import type { TextStyle } from '../learn/program.js';
import { valuesIn } from '../values.js';
import { clausesOf } from './clauses.js';
import { type GoldenDrawing, isRowOf } from './drawing.js';
import type { Knowledge } from './turn.js';
import type { Line } from './wording.js';

export interface TurnLines {
  /** One for each line of the screen. That of a menu or a drawing is empty. */
  all: Line[];
  drawnRows: string[];
  /** By a line's index, the rule that sets it aside. */
  setAside: Map<number, string>;
}

export function linesOf(screen: PlayedScreen, drawing: GoldenDrawing, { style, language }: Knowledge): TurnLines {
  const goldenLines = goldenLinesAt(screen);
  const drawnRows: string[] = [];
  const setAside = new Map<number, string>();

  const texts = screen.lines.map((shown, index) => {
    if (!shown) return '';
    const text = firstRule(SPACED_ROW_RULES, { shown, goldenLines })?.decision ?? shown;
    const aside = firstRule(SET_ASIDE_RULES, { shown, text, index, screen, drawing, style });
    if (!aside) return text;
    setAside.set(index, aside.rule);
    if (aside.decision === 'is drawn') drawnRows.push(text);
    return aside.decision === 'may hold values' ? text : '';
  });

  const valuesByLine = groupBy(valuesIn(texts, textsAt(screen), screen.given, style), ({ line }) => line);
  const kinds = uniqueBy(goldenLines, ({ kind }) => kind);
  const all = texts.map((text, index): Line => {
    const values = valuesByLine.get(index) ?? [];
    const clauses = clausesOf(text, values, kinds, language);
    return { text, index, values, clauses, words: clauses.flat() };
  });
  return { all, drawnRows, setAside };
}

/** The signature of the turn's last line, if that merely asks. */
export function barePromptAt(screen: PlayedScreen, { prompts }: TextStyle): string | undefined {
  const prompt = promptAt(screen);
  return screen.next === 'asks' && prompts.bare.has(prompt) ? prompt : undefined;
}

export const SPACED_ROW_RULES: RuleList<{ shown: string; goldenLines: GoldenLine[] }, string> = {
  question: 'Is a line one of the golden’s, with spaces put in?',
  rules: [
    {
      name: 'row-of-digits-spaced-out',
      reason: 'A row of digits that the golden writes together may be spaced out.',
      example: {
        goldens: ['Count: ⟦3⟧\n123\n', 'Count: ⟦4⟧\n1234\n'],
        program: ['Count: ⟦3⟧\n1 2 3\n', 'Count: ⟦4⟧\n1 2 3 4\n'],
        verdict: 'passed',
      },
      decide({ shown, goldenLines }) {
        if (!/\d \S/.test(shown) || !hasNoWord(shown)) return undefined;
        const closedUp = shown.replaceAll(' ', '');
        return goldenLines.some(({ line }) => line === closedUp) ? closedUp : undefined;
      },
    },
  ],
};

interface ShownLine {
  /** As the program printed it, and as it is read. */
  shown: string;
  text: string;
  index: number;
  screen: PlayedScreen;
  drawing: GoldenDrawing;
  style: TextStyle;
}

export const SET_ASIDE_RULES: RuleList<ShownLine, 'holds nothing' | 'is drawn' | 'may hold values'> = {
  question: 'Is a line of the program set aside, so that its words are not read?',
  rules: [
    {
      name: 'line-of-the-programs-menu',
      reason: 'A line that the program shows at its opening, and again in every turn, is its menu or its prompt.',
      example: { goldens: TWICE_IN_A_LOOP, changes: [['Number:', '1. Twice\nNumber:']], verdict: 'passed' },
      decide: ({ shown, style }) =>
        style.constantLines.has(shown) && style.opening.has(signature(shown)) ? 'holds nothing' : undefined,
    },
    {
      name: 'row-of-the-programs-drawing',
      reason:
        'Where the golden draws, a line with no word or number is judged as a row of the drawing. A prompt such as `>` is none.',
      example: { goldens: ['Rows: ⟦2⟧\n*\n**\nRows: ⟦'], changes: [['Rows:', '>']], verdict: 'passed' },
      decide({ text, drawing, index, screen }) {
        const isTypedOn = index === screen.lines.length - 1 && screen.lineIsOpen && screen.next === 'asks';
        const isPrompt = isTypedOn && !drawing.ink.includes(text.trim().charAt(0));
        return isRowOf(drawing, text) && !isPrompt ? 'is drawn' : undefined;
      },
    },
    {
      name: 'programs-bare-prompt',
      reason: 'A last line that merely asks may have any words.',
      example: { goldens: TWICE, changes: [['Number:', 'What shall I double?']], verdict: 'passed' },
      decide: ({ index, screen, style }) =>
        index === screen.lines.length - 1 && barePromptAt(screen, style) !== undefined ? 'may hold values' : undefined,
    },
    {
      name: 'typed-line-printed-again',
      reason: 'A program may repeat the line that was typed.',
      example: { goldens: TWICE, changes: [['Twice: 6', '3\nTwice: 6']], verdict: 'passed' },
      decide({ text, screen }) {
        const isEcho = screen.index > 0 && text.trim().toLowerCase() === screen.input.trim().toLowerCase();
        return isEcho ? 'may hold values' : undefined;
      },
    },
  ],
};
