import type { Scenario } from '../../assignment/assignment.js';
import { END_OF_INPUT, faultOf, outputsOf, type Transcript } from '../../model/transcript.js';
import { fingerprint } from '../../support/fingerprint.js';
import { expandTabs, promptIn, readableLines } from '../../text/screen.js';
import { matchesWithWildcards } from '../../text/wildcards.js';
import { signature } from '../../text/words.js';
import type { GoldenTurn, PlayedScreen, Screen } from '../turn.js';
import { withClosingPause } from './closing-pause.js';
import { type KnownLines, unglued } from './unglue.js';

const LONGEST_LINE = 1000;
/** How many lines a turn may have beyond twice the golden's. Of a longer turn, the start and the end are read. */
const SPARE_LINES = 200;

/** A golden's turn with more lines than this, or with a longer line than the longest, is compared word by word. */
const MOST_LINES = 500;
const LINES_OF_EXCERPT = 40;

const isBulk = (lines: string[]) => lines.length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE);

const trimmed = (lines: string[]) => lines.map((line) => line.trimEnd());

const routes = new WeakMap<Scenario, string[]>();

/** The route of each of a scenario's turns. It is a short hash, so that a late turn costs no more than an early one. */
export function routesOf(scenario: Scenario): string[] {
  const known = routes.get(scenario);
  if (known) return known;
  const { startKey = '', steps, after = [] } = scenario;
  const all = [fingerprint(startKey)];
  for (const { typed, file } of [...steps, ...after]) all.push(fingerprint(all.at(-1), typed, file ?? ''));
  routes.set(scenario, all);
  return all;
}

/** The first opening after which the program asks for input. */
export const firstOpening = <Seen extends Screen>(screens: Seen[]): Seen | undefined =>
  screens.find(({ index, next }) => index === 0 && next === 'asks');

export const goldenScreens = (scenario: Scenario): Screen[] =>
  screensOf(scenario, scenario.golden, { linesAt: () => Infinity, isBulk: (_, lines) => isBulk(lines) });

/** With no `known` lines, each line stays as it was printed. */
export function playedScreens(
  scenario: Scenario,
  played: Transcript,
  goldens: GoldenTurn[],
  known?: KnownLines,
): PlayedScreen[] {
  const room: Room = {
    linesAt: (index) => 2 * (goldens[index]?.lines.length ?? 0) + SPARE_LINES,
    isBulk: (index) => goldens[index]?.bulk !== undefined,
  };
  return screensOf(scenario, withClosingPause(played, scenario.golden), room).flatMap((screen) => {
    const golden = goldens[screen.index];
    if (!golden) return [];
    const lines = trimmed(screen.lines);
    const isAsGolden =
      lines.length === golden.lines.length &&
      trimmed(golden.lines).every((line, at) => matchesWithWildcards(line, lines[at] ?? ''));
    return {
      golden,
      isAsGolden,
      ...screen,
      lines: known && !isAsGolden ? unglued(screen.lines, golden.lines, known) : screen.lines,
    };
  });
}

/** The run is the golden's to the letter, but for a free opening, so there is nothing to read. Nor is there in no run. */
export function isGoldenRun({ golden, before }: Scenario, played: Transcript | undefined): boolean {
  if (!played) return true;
  const shown = (run: Transcript) => [
    outputsOf(run)
      .slice(before ? 0 : 1)
      .map((output) => trimmed(readableLines(output))),
    [run.ending.kind, run.exitCode, run.written?.map(({ text }) => text?.trimEnd())],
  ];
  return JSON.stringify(shown(played)) === JSON.stringify(shown(golden));
}

/** How many lines are read of each turn, and whether it is compared word by word. */
interface Room {
  linesAt(index: number): number;
  isBulk(index: number, lines: string[]): boolean;
}

/** The opening, a screen for each step that the program got to, and then one for each file that it should write. */
function screensOf(scenario: Scenario, played: Transcript, room: Room): Screen[] {
  const { steps, after = [] } = scenario;
  const transcript = asFiltered(scenario, played);
  const outputs = outputsOf(transcript);
  const lines = outputs.map(readableLines);
  const last = transcript.turns.length;
  const goldenEnd = asFiltered(scenario, scenario.golden).turns.length;
  const hasGotThrough = last >= goldenEnd;
  const contentOf = contentReader(scenario, room);

  const turns = Array.from({ length: (hasGotThrough ? steps.length : last) + 1 }, (_, index): Screen => {
    // Where the golden has ended, a program may end too or wait for the remaining steps, so those are read as one.
    const from = Math.min(index, goldenEnd);
    const to = Math.min(index, last);
    return {
      lineIsOpen: !/\n\s*$/.test(outputs[to]?.slice(-200) ?? ''),
      next: to < last ? 'asks' : NEXT[transcript.ending.kind],
      cause: to === last ? faultOf(transcript) : undefined,
      exitCode: transcript.exitCode,
      endsSoon: endsSoon(transcript, lines, to),
      isPastEnd: index > goldenEnd,
      output: outputs.slice(from, to + 1).join(''),
      ...contentOf(index, lines.slice(from, to + 1).flat()),
    };
  });
  const files = (hasGotThrough ? after : []).map((_, at): Screen => {
    const { text = '', lack } = transcript.written?.[at] ?? { lack: 'was not written' };
    const content = contentOf(turns.length + at, readableLines(text));
    return { lack, output: text, lineIsOpen: false, next: 'ends', isPastEnd: false, ...content };
  });
  return [...turns, ...files];
}

const NEXT = { waiting: 'asks', exited: 'ends', crashed: 'crashed', timeout: 'timeout', flood: 'flood' } as const;

function endsSoon({ ending, turns }: Transcript, lines: string[][], index: number): Screen['endsSoon'] {
  if (ending.kind !== 'exited' || turns.length - index > 2) return undefined;
  return lines.slice(index + 1).every((later) => later.length === 0) ? 'silently' : 'with-output';
}

const askedIn = new WeakMap<Scenario, string[]>();

/** For each step, the signature of the golden's prompt. It is empty where the golden just waits. */
export function questionsIn(scenario: Scenario): string[] {
  const known = askedIn.get(scenario) ?? outputsOf(scenario.golden).map((output) => signature(promptIn(output) ?? ''));
  askedIn.set(scenario, known);
  return known;
}

/** Makes the part of a screen that follows from its place in the scenario and from its lines. */
function contentReader(scenario: Scenario, room: Room) {
  const { steps, before, after = [], setup: { args = [] } = {} } = scenario;
  const allSteps = [before, ...steps, ...after];
  const allGiven = [...args, ...steps.map(({ typed }) => typed)];
  const questions = questionsIn(scenario);
  const firstGivenAt = new Map([...allGiven.entries()].reverse().map(([at, line]) => [line, at]));
  const joined = (lines: string[]) => lines.join('\n').toLowerCase();

  return (index: number, full: string[]) => {
    const step = allSteps[index];
    const isInBulk = step?.expect === undefined && room.isBulk(index, full);
    const shown = full.map((line) => expandTabs(line.slice(0, LONGEST_LINE)));
    const input = index === 0 ? args.join(' ') : (step?.typed ?? '');
    const half = (isInBulk ? LINES_OF_EXCERPT : room.linesAt(index)) / 2;
    const countGiven = args.length + index;
    const isEcho = (line: string) => line === input || (firstGivenAt.get(line) ?? Infinity) < countGiven;
    const withoutEcho = joined(full.filter((line) => !isEcho(line))).replace(input.toLowerCase(), '');
    return {
      scenario,
      step,
      index,
      route: routesOf(scenario)[index] ?? '',
      given: allGiven.slice(0, countGiven),
      input,
      asked: questions[index - 1] ?? '',
      lines: shown.filter((_, at) => at < half || at >= shown.length - half),
      isCut: !isInBulk && shown.length > half * 2,
      bulk: isInBulk ? full : undefined,
      printed: { whole: joined(full), withoutEcho },
    };
  };
}

/** A filter asks nothing and reads to the end. It may answer as it reads or when it has read all, so all is one answer. */
export function isFilter({ steps, golden }: Scenario): boolean {
  const close = steps.at(-1);
  if (close?.typed !== END_OF_INPUT || golden.opening.trim() !== '') return false;
  return steps.every(
    ({ checks, expect, absent }) => checks.every((id) => close.checks.includes(id)) && !expect && absent.length === 0,
  );
}

function asFiltered(scenario: Scenario, transcript: Transcript): Transcript {
  if (!isFilter(scenario) || transcript.turns.length === 0) return transcript;
  const whole = transcript.turns.map(({ output }) => output).join('');
  const reached = transcript.ending.kind === 'exited' ? scenario.steps : transcript.turns;
  const turns = reached.map(({ typed }, at) => ({ typed, output: at === reached.length - 1 ? whole : '' }));
  return { ...transcript, turns };
}
