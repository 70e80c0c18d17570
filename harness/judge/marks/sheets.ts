// A sheet is the part of a turn in which marks are looked for.
import { sameItems } from '../../support/lists.js';
import { hasNoWord } from '../../text/lines.js';
import { drawn, endingWith, game } from '../board/examples.js';
import { linesOutside, type Sighted, type Sighting } from '../board/sightings.js';
import { isRoutine, type Routine, saidIn } from '../messages/learn.js';
import { firstRule, type RuleList } from '../rule.js';
import { AS_GOLDEN, answering, asList, BOARD, NAMES } from './examples.js';

export interface Sheet {
  lines: string[];
  /** The letter that was played in each cell of the golden's board, or '' if there is none. */
  letters: string[];
  /** The program's board stood as the golden's did, for all that was seen of it. */
  isInStep: boolean;
}

interface BoardAmongMarks {
  board: Sighting;
  /** The cells that the program last showed. */
  before?: string[];
  /** The turn has no other board, and no message. */
  isAlone: boolean;
}

export const PLAIN_BOARD_RULES: RuleList<BoardAmongMarks, 'no marks'> = {
  question: 'Marks can look just like a board. Is this one only the board?',
  rules: [
    {
      name: 'lone-board-is-no-marks',
      reason: 'A turn that shows one board and says nothing has only drawn the board again.',
      example: { ...answering(() => BOARD), verdict: 'failed' },
      decide: ({ isAlone }) => (isAlone ? 'no marks' : undefined),
    },
    {
      name: 'unchanged-board-is-no-marks',
      reason: 'A board that is just as it stood before marks nothing.',
      example: { ...answering((wrong) => AS_GOLDEN(wrong) + BOARD), verdict: 'passed' },
      decide: ({ board, before }) => (before && sameItems(board.cells, before) ? 'no marks' : undefined),
    },
  ],
};

export const PLAIN_LINE_RULES: RuleList<{ line: string; input: string; routine: Routine }, 'no marks'> = {
  question: 'Can this line be left out of the search for marks?',
  rules: [
    {
      name: 'ruled-line-is-no-marks',
      reason: 'A ruled line with no letter, digit or dot only parts the rows.',
      example: { ...answering((wrong) => AS_GOLDEN(wrong).replace(/.+\n$/, '===\n$&')), verdict: 'passed' },
      decide: ({ line }) => (hasNoWord(line) && /[-=─]{3}/.test(line) && !/[\w.]/.test(line) ? 'no marks' : undefined),
    },
    {
      name: 'routine-line-is-no-marks',
      reason: 'Words that the program prints as a matter of course, such as its prompt, mark nothing.',
      example: { ...answering(asList(NAMES)), verdict: 'passed' },
      decide: ({ line, input, routine }) =>
        !hasNoWord(line) && isRoutine(line, input, routine) ? 'no marks' : undefined,
    },
  ],
};

/** `isUnremarked` means that neither the program nor the golden says anything. */
export const UNSEEN_BOARD_RULES: RuleList<{ isOpening: boolean; isUnremarked: boolean }, 'unknown'> = {
  question: 'This turn shows no board. Does the one that was shown last still stand?',
  rules: [
    {
      name: 'new-run-has-a-new-board',
      reason: 'A board from an earlier run says nothing of this one.',
      example: { ...game(['', ...['*.....', '*...*.', '*.*.*.'].map(drawn)]), verdict: 'passed' },
      decide: ({ isOpening }) => (isOpening ? 'unknown' : undefined),
    },
    {
      name: 'silent-turn-may-be-a-move',
      reason: 'Where neither the program nor the golden says anything, a move may have been made and not shown.',
      example: { ...endingWith(''), verdict: 'passed' },
      decide: ({ isUnremarked }) => (isUnremarked ? 'unknown' : undefined),
    },
  ],
};

/** One for each screen. `free` has the board's symbols that are no played letters. */
export function sheetsOf(screens: Sighted[], free: string, routine: Routine): Sheet[] {
  let before: string[] | undefined;
  let goldenBefore: string[] = [];
  return screens.map(({ lines, golden, input, step, boards }) => {
    const isSilent = saidIn(linesOutside(lines, ...boards), input, routine).length === 0;
    const isAlone = isSilent && boards.length === 1;
    const plainBoards = boards.filter((board) => firstRule(PLAIN_BOARD_RULES, { board, before, isAlone }));
    const mayMark = (line: string) => !firstRule(PLAIN_LINE_RULES, { line, input, routine });
    const sheet = {
      lines: linesOutside(lines, ...plainBoards).filter(mayMark),
      letters: goldenBefore.map((cell) => (free.includes(cell) ? '' : cell)),
      isInStep: !before || sameItems(before, goldenBefore),
    };

    // What looks like a board at a turn with marks may be the marks, so it does not count as the board.
    if (!golden?.marks.marked.value) {
      const isUnremarked = isSilent && golden?.messages.signatures.is === 'absent';
      if (boards[0]) before = boards[0].cells;
      else if (firstRule(UNSEEN_BOARD_RULES, { isOpening: !step, isUnremarked })) before = undefined;
    }
    goldenBefore = golden?.board.cells.value ?? goldenBefore;
    return sheet;
  });
}
