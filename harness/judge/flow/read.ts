import { asksYesOrNo, endsLikePrompt, offersAnotherRun } from '../../text/lines.js';
import { isPause } from '../../text/screen.js';
import { signature, wordsOf } from '../../text/words.js';
import type { Sighting } from '../board/learn.js';
import type { Routine } from '../messages/learn.js';
import { firstRule, type RuleList } from '../rule.js';
import type { GoldenTurn, AnyScreen as Screen } from '../turn.js';
import {
  EMPTY_BOARD,
  FIRST_MOVE,
  ONE_CROSS,
  SQUARES_ON,
  SQUARES_ONCE,
  TWO_CROSSES,
  TWO_MOVES,
  wanting,
  wantingOfGame,
} from './examples.js';
import type { PromptFacts } from './facts.js';

const SHORTEST_SHARED_WORD = 4;
const FEWEST_SHARED_WORDS = 2;
const ASKING_WORD = /enter|type|input/i;

interface Wait {
  screen: Screen;
  golden: GoldenTurn;
  routine: Routine;
  /** The last line beside the board, in this turn and at the opening. It is empty where there is none. */
  lastLine: string;
  firstPrompt: string;
}

export const ENDED_RULES: RuleList<Wait, true> = {
  question: 'Has a program that waits in effect ended?',
  rules: [
    {
      name: 'holds-the-window',
      reason: 'Where the golden ends, "Press Enter to exit" only holds the window open.',
      example: {
        goldens: [SQUARES_ONCE],
        program: [`${SQUARES_ONCE}Press Enter to exit.⟦\n`],
        rubric: wanting('ends'),
        verdict: 'passed',
      },
      decide({ golden, lastLine }) {
        if (golden.next === 'ends' && isPause(lastLine)) return true;
      },
    },
    {
      name: 'offers-another-run',
      reason: 'Where the golden ends, "Play again?" shows that this run is over.',
      example: {
        goldens: [SQUARES_ONCE],
        program: [`${SQUARES_ONCE}Play again? ⟦\n`],
        rubric: wanting('ends'),
        verdict: 'passed',
      },
      decide({ golden, lastLine }) {
        if (golden.next === 'ends' && offersAnotherRun(lastLine)) return true;
      },
    },
    {
      name: 'ends-without-asking',
      reason: 'Where the golden ends, the program shows none of its prompts, and ends within two more typed lines.',
      example: {
        goldens: [SQUARES_ONCE],
        scenarios: [{ steps: ['3', 'q'] }],
        program: [`${SQUARES_ONCE}⟦q⟧\n`],
        rubric: wanting('ends'),
        verdict: 'passed',
      },
      decide({ screen, golden, routine, lastLine }) {
        if (golden.next !== 'ends' || screen.endsSoon === undefined) return;
        if (lastLine !== '' && !routine.prompts.has(signature(lastLine))) return true;
      },
    },
    {
      name: 'ends-in-mid-game',
      reason:
        'After a plain move the program leaves out its prompt, and ends within two more typed lines without a word. It took the game to be over.',
      example: {
        goldens: [`${FIRST_MOVE}Your next move: ⟦q⟧\n`],
        scenarios: [{ steps: ['1', { type: 'q', check: [] }] }],
        program: [`${FIRST_MOVE}Game over.\n⟦q⟧\n`],
        rubric: wantingOfGame('asks'),
        verdict: 'failed',
      },
      decide({ screen, golden, lastLine, firstPrompt }) {
        if (golden.next === 'ends' || screen.endsSoon !== 'silently') return;
        const isPlainMove = golden.board.cells.is === 'value' && golden.messages.signatures.is === 'absent';
        const prompts = lastLine ? signature(lastLine) === signature(firstPrompt) : endsLikePrompt(screen.lines.at(-1));
        if (isPlainMove && !prompts) return true;
      },
    },
  ],
};

export function hasInEffectEnded(screen: Screen, routine: Routine, lastLine = '', firstPrompt = ''): boolean {
  const { step, golden } = screen;
  if (!step || !golden) return false;
  return firstRule(ENDED_RULES, { screen, golden, routine, lastLine, firstPrompt }) !== undefined;
}

export const PROMPT_RULES: RuleList<{ screen: Screen; afterBoard: string[] }, true> = {
  question: 'Does the turn show a prompt?',
  rules: [
    {
      name: 'waits-on-open-line',
      reason: 'The program waits with the cursor after its text.',
      example: {
        goldens: [TWO_MOVES],
        changes: [['Your next move:', '$']],
        rubric: wantingOfGame('prompts'),
        verdict: 'passed',
      },
      decide({ screen }) {
        if (screen.next === 'asks' && screen.lineIsOpen) return true;
      },
    },
    {
      name: 'waits-after-own-text',
      reason:
        'In a program that waits, any words after the board are a prompt. At the opening, they must be more than the golden’s introduction.',
      example: {
        goldens: [TWO_MOVES],
        changes: [['Your next move: ', 'Go on.\n']],
        rubric: wantingOfGame('prompts'),
        verdict: 'passed',
      },
      decide({ screen: { next, step, golden }, afterBoard }) {
        if (next !== 'asks') return;
        const introduction = !step && golden ? golden.messages.lines.slice(0, -1).flatMap(wordsOf) : [];
        const isOwn = (line: string) =>
          ASKING_WORD.test(line) || wordsOf(line).some((word) => !introduction.includes(word));
        if (afterBoard.some(isOwn)) return true;
      },
    },
    {
      name: 'prompt-above-board',
      reason:
        'After a step, a program that waits may ask above its board, with two of the longer words of the golden’s prompt.',
      example: {
        goldens: [TWO_MOVES],
        program: [
          `Your next move?\n${EMPTY_BOARD}⟦1⟧\nYour next move?\n${ONE_CROSS}⟦5⟧\nYour next move?\n${TWO_CROSSES}⟦\n`,
        ],
        rubric: wantingOfGame('prompts'),
        verdict: 'passed',
      },
      decide({ screen }) {
        if (screen.next === 'asks' && screen.step && echoesGoldenPrompt(screen.lines, screen)) return true;
      },
    },
    {
      name: 'reads-like-a-prompt',
      reason:
        'Even if the program does not wait, text after the board is a prompt if it ends in ":", "?" or ">", or has two of the longer words of the golden’s.',
      example: {
        goldens: [SQUARES_ON],
        program: ['Value?\n'],
        rubric: wanting('prompts', 'opening'),
        verdict: 'passed',
      },
      decide({ screen, afterBoard }) {
        if (endsLikePrompt(afterBoard.at(-1)) || echoesGoldenPrompt(afterBoard, screen)) return true;
      },
    },
  ],
};

function echoesGoldenPrompt(lines: string[], { golden }: Screen): boolean {
  const asked = wordsOf(golden?.lines.at(-1) ?? '').filter(({ length }) => length >= SHORTEST_SHARED_WORD);
  return lines.some((line) => wordsOf(line).filter((word) => asked.includes(word)).length >= FEWEST_SHARED_WORDS);
}

export function readPrompt(screen: Screen, board: Sighting | undefined, text: string[]): PromptFacts {
  const afterBoard = board ? screen.lines.slice(board.to + 1) : screen.lines;
  return {
    isShown: firstRule(PROMPT_RULES, { screen, afterBoard }) !== undefined,
    isYesOrNo: asksYesOrNo(text.at(-1) ?? ''),
  };
}
