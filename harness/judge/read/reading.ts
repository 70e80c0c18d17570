import { type Assignment, readerOfKind, type Scenario } from '../../assignment/assignment.js';
import { isPause, readableLines } from '../../text/screen.js';
import { type Fault, faultOf, outputsOf, type Transcript } from '../../transcript.js';
import { type Dialect, findGrids, type Grid, lastGrid, readOpening, sameCells } from './grid.js';
import { type Habits, learnHabits, saidIn, signature } from './habits.js';
import { type GridSpec, isHeader, marksLayouts } from './layouts.js';

/** One turn as the judge sees it. Turn 0 is the opening. */
export interface TurnReading {
  typed: string;
  /** Every line that is not blank. */
  lines: string[];
  grid?: Grid;
  marks?: Grid;
  /** The lines outside the grid and the marks. */
  text: string[];
  /** Of those, the ones that are not the program's routine. */
  said: string[];
  /** True if the cursor was left on the last line. */
  lineIsOpen: boolean;
  next: 'asks' | 'ends' | Fault;
  cause?: string;
}

/** All that one program showed, by scenario id. */
export type Reading = Map<string, TurnReading[]>;

const LONGEST_LINE = 1000;
const MOST_LINES = 2000;
const OFFERS_ANOTHER_GAME = /\b(play again|another (game|round)|new game)\b/i;

const goldenCache = new WeakMap<Assignment, Reading>();

/** The goldens go through the same readers as a student's output, so no expected value is typed twice. */
export function readGoldens(assignment: Assignment): Reading {
  const goldens = new Map(assignment.scenarios.map(({ id, golden }) => [id, golden]));
  const reading = goldenCache.get(assignment) ?? readProgram(assignment, goldens);
  goldenCache.set(assignment, reading);
  return reading;
}

export function readProgram(assignment: Assignment, transcripts: Map<string, Transcript>, goldens?: Reading): Reading {
  const spec = readerOfKind(assignment, 'grid');
  const plays = assignment.scenarios.flatMap((scenario) => {
    const transcript = transcripts.get(scenario.id);
    const golden = goldens?.get(scenario.id);
    return transcript ? [{ scenario, golden, ...readTurns(transcript, spec, golden?.[0]?.grid?.cells) }] : [];
  });
  const plain = plays.flatMap(({ scenario, golden, turns }) => plainTurns(scenario, turns, golden));
  const moved = plain.filter(({ changed }) => changed);
  const opening = plays[0]?.turns[0];
  const habits = learnHabits(
    opening?.next === 'asks' ? opening.text.at(-1) : undefined,
    (moved.length > 0 ? moved : plain.filter(({ first }) => first)).map(({ turn }) => turn),
  );
  const hasMarks = readerOfKind(assignment, 'marks') !== undefined;
  for (const { turns, golden, dialect } of plays) {
    let board = turns[0]?.grid?.cells;
    turns.forEach((turn, index) => {
      if (spec && dialect && hasMarks && index > 0 && (!golden || golden[index]?.marks)) {
        separateMarks(turn, spec, dialect, board, habits);
      }
      board = turn.grid?.cells ?? board;
      turn.said = saidIn(turn, habits);
      if (golden && index > 0 && hasInEffectEnded(turns, golden, index, habits)) turn.next = 'ends';
    });
  }
  return new Map(plays.map(({ scenario, turns }) => [scenario.id, turns]));
}

function readTurns(transcript: Transcript, spec: GridSpec | undefined, openingCells: string[] | undefined) {
  let dialect: Dialect | undefined;
  const { kind } = transcript.ending;
  const turns = outputsOf(transcript).map((output, index): TurnReading => {
    const lines = readableLines(output)
      .slice(-MOST_LINES)
      .map((line) => line.slice(0, LONGEST_LINE));
    let grid: Grid | undefined;
    if (spec && dialect) grid = lastGrid(lines, spec, dialect);
    else if (spec) ({ dialect, grid } = readOpening(lines, spec, openingCells));
    const isLast = index === transcript.turns.length;
    return {
      typed: transcript.turns[index - 1]?.typed ?? '',
      lines,
      grid,
      text: outside(lines, grid),
      said: [],
      lineIsOpen: !/\n\s*$/.test(output.slice(-200)),
      next: !isLast || kind === 'waiting' ? 'asks' : kind === 'exited' ? 'ends' : kind,
      cause: isLast ? faultOf(transcript) : undefined,
    };
  });
  return { turns, dialect };
}

const outside = (lines: string[], ...grids: (Grid | undefined)[]): string[] =>
  lines.filter((_, at) => !grids.some((grid) => grid && at >= grid.from && at <= grid.to));

/** The turns at which the golden has nothing to say. They teach what this program prints when it has nothing to say. */
function plainTurns({ steps }: Scenario, turns: TurnReading[], golden: TurnReading[] | undefined) {
  return turns.flatMap((turn, index) => {
    const expected = golden?.[index];
    const isPlain = golden ? expected?.next === 'asks' && expected.said.length === 0 : steps[index - 1]?.ordinary;
    if (index === 0 || !isPlain || turn.next !== 'asks') return [];
    const before = turns.slice(0, index).findLast(({ grid }) => grid)?.grid;
    return [{ turn, first: index === 1, changed: turn.grid && before && !sameCells(turn.grid.cells, before.cells) }];
  });
}

/** Marks can look just like the board. Of the grids in the turn, they are the first that is not the board as it stood. */
function separateMarks(
  turn: TurnReading,
  spec: GridSpec,
  dialect: Dialect,
  board: string[] | undefined,
  habits: Habits,
) {
  const boards = dialect.layouts.slice(0, 1).flatMap((layout) => findGrids(turn.lines, spec, layout, dialect.symbols));
  const grids = [...boards];
  for (const layout of marksLayouts(spec)) {
    const free = turn.lines.map((line, at) => (grids.some(({ from, to }) => at >= from && at <= to) ? 'taken' : line));
    grids.push(...findGrids(free, spec, layout));
  }
  const marks = grids
    .sort((a, b) => a.from - b.from)
    .find((grid) => !(boards.includes(grid) && sameCells(grid.cells, board ?? [])));
  if (!marks) return;
  const grid = boards.findLast((other) => other !== marks);
  const text = outside(turn.lines, grid, marks);
  const said = saidIn({ typed: turn.typed, text }, habits).filter((line) => !isHeader(spec, line));
  const isChangedBoard = boards.includes(marks) && !grid && said.length === 0;
  if (!isChangedBoard) Object.assign(turn, { marks, grid, text });
}

/** A program that is only holding its window open, or offering another game, has ended. */
function hasInEffectEnded(turns: TurnReading[], golden: TurnReading[], index: number, habits: Habits): boolean {
  const [turn, expected] = [turns[index], golden[index]];
  if (turn?.next !== 'asks' || !expected) return false;
  const last = turn.text.at(-1) ?? '';
  const later = turns.slice(index + 1);
  const exitsSoon = later.length <= 2 && later.at(-1)?.next === 'ends';
  if (expected.next === 'ends') {
    const prompts = habits.prompts.has(signature(last));
    return isPause(last) || OFFERS_ANOTHER_GAME.test(last) || (last !== '' && !prompts && exitsSoon);
  }
  const isPlainMove = expected.grid !== undefined && expected.said.length === 0;
  const promptsAsAtFirst = last !== '' && signature(last) === signature(turns[0]?.text.at(-1) ?? '');
  return isPlainMove && !promptsAsAtFirst && exitsSoon && later.every(({ lines }) => lines.length === 0);
}
