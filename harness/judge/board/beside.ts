// What is left of a turn for a text check, once its boards are taken out.
import { hasNoWord } from '../../text/lines.js';
import { firstRule, type RuleList } from '../rule.js';
import type { AnyScreen } from '../turn.js';
import { drawn, LAMPS, runOf } from './examples.js';
import { linesOutside, type Sighted } from './sightings.js';

export const FRAME_RULES: RuleList<string, 'frame'> = {
  question: 'Does this line, which touches a board, belong to the board?',
  rules: [
    {
      name: 'wordless-line-at-a-board',
      reason: 'Lines with no word just over or under a board are its labels and frame, and are not judged as text.',
      example: { goldens: [runOf(LAMPS.map(drawn))], changes: [['  1 2 3', '+-----+']], verdict: 'passed' },
      decide: (line) => (hasNoWord(line) ? 'frame' : undefined),
    },
  ],
};

const isFrame = (line?: string) => line !== undefined && firstRule(FRAME_RULES, line) !== undefined;

/** A turn without its boards and their frames. */
export function besideBoards<Seen extends AnyScreen>(screen: Sighted<Seen>): Seen {
  const { lines, boards } = screen;
  const framed = boards.map(({ from, to }) => {
    while (isFrame(lines[from - 1])) from--;
    while (isFrame(lines[to + 1])) to++;
    return { from, to };
  });
  return { ...screen, lines: linesOutside(lines, ...framed) };
}
