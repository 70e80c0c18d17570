import type { Scenario } from '../assignment/assignment.js';
import type { Limits } from '../assignment/schema.js';
import { type Program, withEnv, withLaunch } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { play } from '../drive/play.js';
import { scriptOf } from '../drive/play-scenarios.js';
import { portable } from '../drive/portable.js';
import type { SourceFile } from '../intake/language.js';
import { outputsOf, type Transcript } from '../model/transcript.js';
import { findProgram, installationOf } from '../process/find-program.js';
import { runToEnd } from '../process/run.js';
import { type OwnLine, ownLines } from './places.js';
import type { Moment } from './way.js';

/** The shims in build/shims print it, with the places on the stack, the innermost first. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark is a control sequence
const PLACE_MARK = /\x1b_at([^\x1b]*)\x1b\\/g;
const SANITIZER_REPORT =
  /(\S+:\d+:\d+): runtime error: (.*)|ERROR: AddressSanitizer: (.*)\n(?:.*\n){0,3}?((?: +#\d+ 0x.*\n)+)/g;
const SANITIZER_SETTINGS = {
  ASAN_OPTIONS: 'detect_leaks=0:symbolize=0:allocator_may_return_null=1:verify_asan_link_order=0',
};
/** The sanitizers keep freed memory, and a map of all memory. */
const SANITIZER_MB = 512;

export interface Replay {
  machine: Machine;
  limits: Limits;
  scenario: Scenario;
  /** How many lines to type. */
  lines: number;
  /** The run, if it did not stop by itself. */
  runaway?: Transcript;
  sources: SourceFile[];
  /** The program plays on after each misuse of memory, and does not end at the first. */
  goesOn?: boolean;
}

export interface Misuse extends Moment {
  place: OwnLine;
  fault: string;
}

export interface Traced {
  stacks: OwnLine[][];
  /** What a sanitizer found first. */
  misuse?: Misuse;
  /** All that they found, in order. Each place is reported once. */
  misuses: Misuse[];
}

/** A build with the sanitizers, with the settings and the room that they need. */
export function underSanitizers(sanitized: Program): Program {
  return withLaunch(withEnv(sanitized, SANITIZER_SETTINGS), ({ caps, ...launch }) => ({
    ...launch,
    caps: { ...caps, memoryKind: 'watched', memoryMb: caps.memoryMb + SANITIZER_MB },
  }));
}

export function playStart(program: Program, replay: Omit<Replay, 'sources'>): Promise<Transcript> {
  const { machine, limits, scenario, lines } = replay;
  const { typist, ...options } = scriptOf(scenario);
  return play(program, machine, limits, (soFar) => (soFar.turns.length < lines ? typist(soFar) : undefined), options);
}

/** Plays the start of a scenario again, with the shim telling where the program crashes or keeps running. */
export async function replayTraced(plain: Program, isSanitized: boolean, replay: Replay): Promise<Traced> {
  const { machine, runaway, sources, goesOn } = replay;
  const sampling = runaway && { SAMPLERUN_SAMPLE_AFTER: `${runaway.turns.length}` };
  const { launch, ...program } = withEnv(isSanitized ? underSanitizers(plain) : plain, {
    SAMPLERUN_TRACE: '1',
    ...sampling,
    ...(goesOn && { ASAN_OPTIONS: `${SANITIZER_SETTINGS.ASAN_OPTIONS}:halt_on_error=0` }),
  });
  const traced = { ...launch, command: plain.shimmed ?? launch.command };
  const transcript = await playStart(
    { ...program, launch: traced },
    { ...replay, machine: runaway && plain.announces ? { ...machine, driver: portable } : machine },
  );

  const outputs = outputsOf(transcript);
  const marked = [...outputs.join('').matchAll(PLACE_MARK)].map(([, places = '']) => places.trim().split('\t'));
  const reports = outputs.flatMap(reportsIn);
  const placeOf = await lookUp([...reports.flatMap(({ stack }) => stack), ...marked.flat()], plain, machine);
  const misuses = reports.flatMap(({ stack, ...report }) => {
    const [place] = ownLines(sources, stack.map(placeOf));
    return place ? { ...report, place } : [];
  });
  return { stacks: marked.map((stack) => ownLines(sources, stack.map(placeOf))), misuse: misuses[0], misuses };
}

const reportsIn = (output: string, turn: number) =>
  [...output.matchAll(SANITIZER_REPORT)].map(
    ({ 1: place, 2: undefinedBehaviour, 3: misuse, 4: frames = '', index }) => ({
      stack: place ? [place] : [...(frames.match(/(?<=#\d+ )0x\w+/g) ?? [])],
      fault: undefinedBehaviour ?? misuse ?? '',
      turn,
      printed: output.slice(0, index),
    }),
  );

/** Turns a C program's addresses into FILE:LINE. Without addr2line they stay as they are, and name no line. */
export async function lookUp(
  places: string[],
  { launch }: Program,
  { sandbox }: Machine,
): Promise<(place: string) => string> {
  const addresses = [...new Set(places.filter((place) => /^0x[\da-f]{1,16}$/.test(place)))].slice(0, 1000);
  const tool = addresses.length > 0 && findProgram('addr2line');
  if (!tool) return String;
  const command = [tool, '-e', launch.command[0] ?? '', ...addresses];
  const visible = [...launch.visible, ...installationOf(tool)];
  const lines = (await runToEnd(sandbox, { ...launch, command, visible, data: undefined }, 10)).output.split('\n');
  return (place) => lines[addresses.indexOf(place)] ?? place;
}
