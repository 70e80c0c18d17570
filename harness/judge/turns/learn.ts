import { type Assignment, checksOf, readerOfKind } from '../../assignment/assignment.js';
import { judgesAnswers } from '../../assignment/checkers.js';
import { besideBoards } from '../board/beside.js';
import { inferGrid } from '../board/infer-grid.js';
import { learnGoldenBoard, learnProgramBoard, type Sighted, sighted } from '../board/learn.js';
import { besideCheckers } from '../checker/beside.js';
import { learnProgramMarks, sheetsOf } from '../marks/learn.js';
import { learnGoldenRoutine, learnProgramRoutine } from '../messages/learn.js';
import type { Rendering } from '../rendering.js';
import { GOLDEN_TABLE, learnProgramTable, type TableStyle } from '../table/learn.js';
import type { GoldenText } from '../text/facts.js';
import { learnGoldenText } from '../text/learn/goldens.js';
import { learnProgramText, type TextStyle } from '../text/learn/program.js';
import type { PlayedScreen, Screen } from '../turn.js';

export interface GoldenRendering extends Rendering {
  text: GoldenText;
}

export interface ProgramRendering extends Rendering {
  text?: TextStyle;
}

export const hasTextCheck = (assignment: Assignment) => checksOf(assignment).some(judgesAnswers);

/** The widest tolerance. It serves to find an answer, and each check then applies its own. */
export const toleranceOf = (assignment: Assignment): number =>
  Math.max(...[assignment, ...checksOf(assignment)].map((one) => ('compare' in one && one.compare?.tolerance) || 0));

export function learnGoldens(assignment: Assignment, all: Screen[]): GoldenRendering {
  const hasText = hasTextCheck(assignment);
  const grid = readerOfKind(assignment, 'grid') ?? (hasText ? inferGrid(all) : undefined);
  const board = grid && learnGoldenBoard(grid, all);
  const screens = sighted(all, board);
  return {
    grid,
    board,
    routine: learnGoldenRoutine(screens),
    tables: forEachTable(assignment, () => GOLDEN_TABLE),
    text: learnGoldenText(hasText ? screens.map(besideBoards) : [], assignment.replies),
  };
}

export function learnProgram(assignment: Assignment, all: PlayedScreen[], { grid }: Rendering): ProgramRendering {
  const board = grid && learnProgramBoard(grid, all);
  const screens = sighted(all, board);
  const routine = learnProgramRoutine(screens);
  const sheets = board && readerOfKind(assignment, 'grid') ? sheetsOf(screens, board.free, routine) : [];
  // A turn teaches something of a table only if the program's board stood as the golden's did.
  const inStep = screens.filter((_, at) => sheets[at]?.isInStep !== false);
  const clear = readerOfKind(assignment, 'marks')?.clear;
  const forText = (screen: Sighted<PlayedScreen>) => besideCheckers(besideBoards(screen), assignment);
  return {
    grid,
    board,
    routine,
    tables: forEachTable(assignment, (name, keys) => learnProgramTable(name, keys, inStep)),
    marks: grid && clear ? learnProgramMarks(screens, sheets, grid, clear) : undefined,
    text: hasTextCheck(assignment) ? learnProgramText(screens.map(forText), toleranceOf(assignment)) : undefined,
  };
}

const forEachTable = ({ readers }: Assignment, styleOf: (name: string, keys: string[]) => TableStyle) =>
  Object.fromEntries(
    Object.entries(readers).flatMap(([name, reader]) =>
      reader.kind === 'table' ? [[name, styleOf(name, reader.keys)]] : [],
    ),
  );
