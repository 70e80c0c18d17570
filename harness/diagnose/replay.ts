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

/** The shims in build/shims print it, with the places on the stack, the innermost first. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark is a control sequence
const PLACE_MARK = /\x1b_at([^\x1b]*)\x1b\\/g;
const SANITIZER_REPORT =
  /(\S+:\d+:\d+): runtime error: (.*)|ERROR: AddressSanitizer: (.*)\n(?:.*\n){0,3}?((?: +#\d+ 0x.*\n)+)/;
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
}

export interface Traced {
  stacks: OwnLine[][];
  /** What a sanitizer found first. */
  misuse?: { place: OwnLine; fault: string };
}

/** A build with the sanitizers, with the settings and the room that they need. */
export function underSanitizers(sanitized: Program): Program {
  return withLaunch(withEnv(sanitized, SANITIZER_SETTINGS), ({ caps, ...launch }) => ({
    ...launch,
    caps: { ...caps, memoryKind: 'watched', memoryMb: caps.memoryMb + SANITIZER_MB },
  }));
}

/** Plays the start of a scenario again, with the shim telling where the program crashes or keeps running. */
export async function replayTraced(plain: Program, isSanitized: boolean, replay: Replay): Promise<Traced> {
  const { machine, limits, scenario, lines, runaway, sources } = replay;
  const sampling = runaway && { SAMPLERUN_SAMPLE_AFTER: `${runaway.turns.length}` };
  const { launch, ...program } = withEnv(isSanitized ? underSanitizers(plain) : plain, {
    SAMPLERUN_TRACE: '1',
    ...sampling,
  });
  const traced = { ...launch, command: plain.shimmed ?? launch.command };
  const { typist, ...options } = scriptOf(scenario);
  const transcript = await play(
    { ...program, launch: traced },
    runaway && plain.announces ? { ...machine, driver: portable } : machine,
    limits,
    (soFar) => (soFar.turns.length < lines ? typist(soFar) : undefined),
    options,
  );

  const output = outputsOf(transcript).join('');
  const marked = [...output.matchAll(PLACE_MARK)].map(([, places = '']) => places.trim().split('\t'));
  const [, place, undefinedBehaviour, misuse, frames = ''] = SANITIZER_REPORT.exec(output) ?? [];
  const reported = place ? [place] : (frames.match(/(?<=#\d+ )0x\w+/g) ?? []);
  const placeOf = await lookUp([...reported, ...marked.flat()], plain, machine);
  const [first = [], ...stacks] = [reported, ...marked].map((stack) => ownLines(sources, stack.map(placeOf)));
  return { stacks, misuse: first[0] && { place: first[0], fault: undefinedBehaviour ?? misuse ?? '' } };
}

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
