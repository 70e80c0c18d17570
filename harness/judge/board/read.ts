import { hasNoWord, looksDrawn } from '../../text/lines.js';
import { ABSENT, type Fact, known, UNREADABLE } from '../fact.js';
import { isRoutine } from '../messages/learn.js';
import type { Rendering } from '../rendering.js';
import { firstRule, type RuleList } from '../rule.js';
import type { AnyScreen } from '../turn.js';
import { CROSSES, drawn, endingWith, game } from './examples.js';
import type { BoardFacts } from './facts.js';
import { labelsOf } from './labels.js';
import type { Sighting } from './sightings.js';
import type { BoardStyle } from './style.js';

const FEWEST_DRAWN_LINES = 3;

interface BoardTurn {
  screen: AnyScreen;
  board?: Sighting;
  /** The turn's lines beside the board. */
  text: string[];
  style: BoardStyle;
  routine: Rendering['routine'];
}

export const BOARD_READING_RULES: RuleList<BoardTurn, Fact<string[]>> = {
  question: 'What board does this turn show?',
  rules: [
    {
      name: 'board-with-a-passing-symbol',
      reason: 'An unknown symbol that does not last may be a highlight, so the board is unreadable and never wrong.',
      example: { ...endingWith(drawn('*.@.*.')), verdict: 'unsure' },
      decide: ({ board, style }) =>
        board?.unknown.some((symbol) => !style.lasting.includes(symbol)) ? UNREADABLE : undefined,
    },
    {
      name: 'board-in-known-symbols',
      reason:
        'Each cell means what its symbol was learned to mean. A letter that the golden has in that cell means ' +
        'itself, since a program may draw an empty cell as a letter that can also be played.',
      example: {
        ...game(
          CROSSES.map((cells) => drawn(cells.replaceAll('.', '-'))),
          CROSSES,
        ),
        verdict: 'passed',
      },
      decide({ board, screen, style }) {
        if (!board) return undefined;
        const expected = screen.golden?.board.cells.value;
        const isPlayed = (symbol: string, at: number) => symbol === expected?.[at] && !style.free.includes(symbol);
        return known(board.shown.map((symbol, at) => (isPlayed(symbol, at) ? symbol : (board.cells[at] ?? ''))));
      },
    },
    {
      name: 'drawing-that-may-be-the-board',
      reason: 'Several drawn lines may be the board in another layout, unless the golden shows marks at this turn.',
      example: { ...endingWith('* *\n. .\n* .\n'), verdict: 'unsure' },
      decide({ screen, text, style, routine }) {
        if (screen.golden?.marks.marked.value) return undefined;
        // Where no board was ever found, the lines that are printed at every move may well be the board.
        const isUnexplained = (line: string) =>
          hasNoWord(line) || style.stencils.length === 0 || !isRoutine(line, screen.input, routine);
        const drawing = text.filter((line) => looksDrawn(line) && isUnexplained(line));
        return drawing.length >= Math.min(FEWEST_DRAWN_LINES, style.rows.length) ? UNREADABLE : undefined;
      },
    },
  ],
};

export const linesOf = ({ lines }: AnyScreen, board?: Sighting): string[] =>
  board ? lines.slice(board.from, board.to + 1) : [];

/** `text` is the turn's lines beside the board. */
export function readBoard(
  screen: AnyScreen,
  board: Sighting | undefined,
  text: string[],
  { board: style, grid, routine }: Rendering,
): BoardFacts {
  const read = style && firstRule(BOARD_READING_RULES, { screen, board, text, style, routine });
  return { cells: read?.decision ?? ABSENT, lines: linesOf(screen, board), ...labelsOf(screen.lines, board, grid) };
}
