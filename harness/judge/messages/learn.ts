import { sameItems } from '../../support/lists.js';
import { signature } from '../../text/words.js';
import { linesOutside, type Sighted } from '../board/learn.js';
import { TWO_CROSSES, TWO_MOVES, wantingOfGame } from '../flow/examples.js';
import { everyRule, firstRule, type RuleList } from '../rule.js';
import type { PlayedScreen } from '../turn.js';
import { firstOpening } from '../turns/screens.js';
import { errorExample, FULL_ROW, refusalExample } from './examples.js';

const SHORTEST_PROMPT = 4;
const LONGEST_PROMPT = 119;
const QUESTION = /^\D*\w[:?>]\D*$/;

/** What a program prints as a matter of course, as signatures. Whatever else it prints, it has said. */
export interface Routine {
  lines: Set<string>;
  prompts: Set<string>;
  /** They find a prompt that shares its line with a message. */
  glued: RegExp[];
}

/** A turn at which the golden has nothing to say, and both it and the program ask again. */
interface QuietTurn {
  index: number;
  input: string;
  /** Its lines beside the board. */
  text: string[];
  hasMoved: boolean;
}

const ifAny = <T>(items: T[]) => (items.length > 0 ? items : undefined);

export const ROUTINE_RULES: RuleList<QuietTurn[], QuietTurn[]> = {
  question: 'Which turns teach what a program prints when it has nothing to say?',
  rules: [
    {
      name: 'routine-of-moves',
      reason:
        'Where the golden says nothing and the program’s board changes, the program has taken the move. All that it prints there is routine.',
      example: {
        goldens: [TWO_MOVES, TWO_MOVES],
        program: [
          TWO_MOVES.replace(TWO_CROSSES, `Good move.\n${TWO_CROSSES}`),
          TWO_MOVES.replace(TWO_CROSSES, 'Good move.\n'),
        ],
        rubric: wantingOfGame('redraws'),
        verdict: 'failed',
      },
      decide: (turns) => ifAny(turns.filter(({ hasMoved }) => hasMoved)),
    },
    {
      name: 'routine-of-first-steps',
      reason:
        'With no such move, only the first step of each scenario is trusted, since nothing can have gone wrong before it.',
      example: refusalExample('failed', [`${FULL_ROW}\n`, ''], ['Booking: ', 'Noted.\nBooking: ']),
      decide: (turns) => ifAny(turns.filter(({ index }) => index === 1)),
    },
  ],
};

export const GLUED_PROMPT_RULES: RuleList<{ prompts: Set<string>; turns: QuietTurn[] }, RegExp[]> = {
  question: 'Which part of a message’s line is a prompt?',
  rules: [
    {
      name: 'prompt-after-message',
      reason:
        'The last line of the opening or of a routine turn is a prompt, also where it ends the line of a message.',
      example: errorExample('failed', [`${FULL_ROW}\n`, 'Error! ']),
      decide: ({ prompts }) => ifAny(patternsOf(prompts).map((prompt) => new RegExp(`\\b${prompt}\\W*$`, 'i'))),
    },
    {
      name: 'second-question',
      reason:
        'A program that asks for two values in turn prints its second question just after the line is typed, in front of any message.',
      example: errorExample('failed', [FULL_ROW, 'Which seat? Error!'], ['Booking: ', 'Which seat?\nBooking: ']),
      decide({ turns }) {
        const firstLines = turns.flatMap(({ text }) => text.slice(0, 1));
        const questions = new Set(firstLines.filter((line) => QUESTION.test(line)).map((line) => signature(line)));
        return ifAny(patternsOf(questions).map((question) => new RegExp(`^\\W*${question}[:?>]`, 'i')));
      },
    },
  ],
};

/** For each signature, the source of a pattern for the text that has it. */
const patternsOf = (signatures: Set<string>): string[] =>
  [...signatures]
    .filter(({ length }) => length >= SHORTEST_PROMPT && length <= LONGEST_PROMPT)
    .map((one) => one.replaceAll(' ', '\\W+').replaceAll('_', '(?:\\d{1,9}|\\b\\w\\b)'));

export const learnGoldenRoutine = (screens: Sighted[]): Routine => learnRoutine(screens);
export const learnProgramRoutine = (screens: Sighted<PlayedScreen>[]): Routine => learnRoutine(screens);

function learnRoutine(screens: Sighted[]): Routine {
  const turns = firstRule(ROUTINE_RULES, quietTurns(screens))?.decision ?? [];
  const opening = firstOpening(screens);
  const openingText = opening ? linesOutside(opening.lines, opening.boards[0]) : [];
  const lastLines = [openingText, ...turns.map(({ text }) => text)].flatMap((text) => text.slice(-1));
  const prompts = new Set(lastLines.map((line) => signature(line)));
  const lines = turns.flatMap(({ input, text }) => text.flatMap((line) => [signature(line), signature(line, input)]));
  const glued = everyRule(GLUED_PROMPT_RULES, { prompts, turns }).flatMap(({ decision }) => decision);
  return { lines: new Set([...lines, ...prompts]), prompts, glued };
}

function quietTurns(screens: Sighted[]): QuietTurn[] {
  const turns: QuietTurn[] = [];
  let before: string[] | undefined;
  for (const screen of screens) {
    const { index, input, lines } = screen;
    const [board] = screen.boards;
    const hasMoved = index > 0 && before !== undefined && board !== undefined && !sameItems(before, board.cells);
    if (isQuiet(screen)) turns.push({ index, input, text: linesOutside(lines, board), hasMoved });
    before = board?.cells ?? before;
  }
  return turns;
}

/** Of the goldens' own turns, those are quiet whose step names no check. */
function isQuiet({ next, step, golden }: Sighted): boolean {
  if (next !== 'asks') return false;
  if (!golden) return step?.ordinary ?? false;
  return golden.next === 'asks' && golden.messages.signatures.is !== 'value';
}

export const isRoutine = (line: string, input: string, { lines }: Routine): boolean =>
  lines.has(signature(line)) || lines.has(signature(line, input));

export const saidIn = (text: string[], input: string, routine: Routine): string[] =>
  text
    .filter((line) => !isRoutine(line, input, routine))
    .map((line) => routine.glued.reduce((rest, prompt) => rest.replace(prompt, ''), line))
    .filter((line) => signature(line) !== '');
