import { type Assignment, checksOf, readerOfKind } from '../../assignment/assignment.js';
import { sameItems } from '../../support/lists.js';
import { besideBoards } from '../board/beside.js';
import { linesOutside, type Sighted, sighted } from '../board/learn.js';
import { linesOf, readBoard } from '../board/read.js';
import { besideCheckers } from '../checker/beside.js';
import { hasInEffectEnded, readPrompt } from '../flow/read.js';
import { NO_MARKS, readMarks } from '../marks/read.js';
import { messageReader } from '../messages/read.js';
import type { Rendering } from '../rendering.js';
import { readTables } from '../table/read/read.js';
import { silentRefusalsIn } from '../text/learn/refusals.js';
import { readText } from '../text/read/read.js';
import { languageOf } from '../text/read/wording.js';
import type { AnyScreen, GoldenTurn, PlayedScreen, PlayedTurn, Screen, TurnFacts } from '../turn.js';
import { type GoldenRendering, type ProgramRendering, toleranceOf } from './learn.js';

export function readGoldens(assignment: Assignment, screens: Screen[], rendering: GoldenRendering): GoldenTurn[] {
  const refusals = silentRefusalsIn(screens);
  const isRefusal = screens.map((screen) => refusals.has(screen));
  return readTurns(assignment, screens, rendering).map((turn, at) => ({
    text: rendering.text.turns[at] ?? [],
    isRefusal: isRefusal[at] ?? false,
    ...turn,
  }));
}

export function readProgram(
  assignment: Assignment,
  screens: PlayedScreen[],
  rendering: ProgramRendering,
  goldens: GoldenRendering,
): PlayedTurn[] {
  const turns = readTurns(assignment, screens, rendering);
  if (!rendering.text) return turns;
  const knowledge = { style: rendering.text, language: languageOf(goldens.text), tolerance: toleranceOf(assignment) };
  let earlier = new Set<string>();
  return turns.map((turn) => {
    if (turn.index === 0) earlier = new Set();
    const text = readText(besideCheckers(besideBoards(turn), assignment), earlier, knowledge);
    for (const line of turn.lines) earlier.add(line);
    return { text, ...turn };
  });
}

/** Each room lifts its own facts. The board and its marks go first, and the others read what is left. */
function readTurns<Seen extends AnyScreen>(
  assignment: Assignment,
  all: Seen[],
  rendering: Rendering,
): (Sighted<Seen> & TurnFacts)[] {
  const screens = sighted(all, rendering.board);
  const checks = checksOf(assignment).filter((check) => check.kind === 'same');
  const readersAt = ({ step }: Screen) => checks.flatMap(({ id, reader }) => (step?.checks.includes(id) ? reader : []));
  const readMessages = messageReader(assignment, screens, rendering.routine);
  const marksReader = readerOfKind(assignment, 'marks');
  const asksForMarks = (screen: Screen) => readersAt(screen).some((name) => assignment.readers[name] === marksReader);
  const commands = marksReader ? screens.filter(asksForMarks).map(({ input }) => input.toLowerCase()) : [];
  const allMarks = marksReader ? readMarks(screens, rendering, commands, marksReader.clear) : [];

  const turns: (Sighted<Seen> & TurnFacts)[] = [];
  for (const [at, screen] of screens.entries()) {
    const { lines, golden, boards } = screen;
    const marks = allMarks[at] ?? NO_MARKS;
    const board = boards.find((one) => !marks.marked.value || !sameItems(linesOf(screen, one), marks.lines));
    const beside = linesOutside(lines, board).filter((line) => golden || !marks.lines.includes(line));
    const messages = readMessages(screen, beside, readersAt(screen));

    const isPastEnd = screen.isPastEnd && turns.at(-1)?.next === 'ends';
    const firstPrompt = turns[0]?.messages.lines.at(-1);
    const hasEnded = isPastEnd || hasInEffectEnded(screen, rendering.routine, beside.at(-1), firstPrompt);
    // Node 20 is several times slower with an object that begins with a spread and then gains keys.
    turns.push({
      board: readBoard(screen, board, beside, rendering),
      marks,
      messages,
      tables: readTables(readersAt(screen), assignment, messages, rendering.tables, golden),
      prompt: readPrompt(screen, board, beside),
      ...screen,
      next: hasEnded && screen.next === 'asks' ? 'ends' : screen.next,
    });
  }
  return turns;
}
