// For checks of kind `clean`: plays the written scenarios under the sanitizers, and notes in each Transcript what they saw.
import type { Assignment, Scenario } from '../assignment/assignment.js';
import type { BuildFailure } from '../build/failure.js';
import { type Program, programFor, withEnv } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { playScenarios } from '../drive/play-scenarios.js';
import type { Transcripts } from '../drive/reads-to-end.js';
import { SamplerunError } from '../errors.js';
import { familyOf, type SourceFile } from '../intake/language.js';
import { END_OF_INPUT, type Memory, type Transcript } from '../model/transcript.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { type Report, reportIn } from './memory-report.js';
import { ownLines, remarkOn } from './places.js';
import { lookUp, underSanitizers } from './replay.js';

export interface Examined {
  assignment: Assignment;
  machine: Machine;
  /** The program as it was played. */
  program: Program;
  /** The student's own. A command has none. */
  sources: SourceFile[];
  /** Builds it again in that folder, with the instrument `memory`. */
  rebuild?(work: string): Promise<Program | BuildFailure>;
  /** It answers only once its input is closed. */
  closesInput?: boolean;
}

const UNKNOWN = {
  command: 'The program was given as a command, so samplerun cannot watch its memory.',
  build: 'The program could not be built with the sanitizers, which this machine’s compiler may lack.',
  run: 'The program did not get through this scenario under the sanitizers, so its memory could not be checked.',
  leaks:
    'LeakSanitizer gave no answer. It may be unable to run on this machine, or the program ends past it, as with _exit.',
  unsteady: 'The sanitizers found a fault of memory that did not come again with the same input.',
};

const SETTINGS = [
  ...['detect_leaks=1', 'leak_check_at_exit=0', 'symbolize=0', 'color=never', 'handle_sigfpe=0'],
  ...['allocator_may_return_null=1', 'verify_asan_link_order=0', 'malloc_context_size=12', 'print_legend=0'],
];
/** The quick way to walk the stack loses its way in the C library, and the exact way is too slow for every run. */
const withSettings = (program: Program, walk: 'quick' | 'exact'): Program =>
  withEnv(program, {
    ASAN_OPTIONS: [...SETTINGS, `fast_unwind_on_malloc=${Number(walk === 'quick')}`].join(':'),
    LSAN_OPTIONS: 'use_registers=0:max_leaks=20',
    SAMPLERUN_KEEP_EXIT_CODE: '1',
  });

export const withMemory = (transcripts: Transcripts, memoryOf: (id: string) => Memory | undefined): Transcripts =>
  new Map([...transcripts].map(([id, run]) => [id, { ...run, memory: memoryOf(id) }]));

export async function withMemorySeen(transcripts: Transcripts, examined: Examined): Promise<Transcripts> {
  const { sources, rebuild, program } = examined;
  const everywhere = (memory: Memory) => withMemory(transcripts, () => memory);
  const [main] = sources;
  if (!main || !rebuild) return everywhere({ is: 'unknown', why: UNKNOWN.command });
  if (familyOf(main.language) !== 'c') return everywhere({ is: 'collected' });
  return withTemporaryFolder(async (work) => {
    const built = await rebuild(work).catch((error: unknown) => {
      if (!(error instanceof SamplerunError)) throw error;
    });
    // A note says that the Makefile was passed over, and without it this may be another program.
    const isAlike = built && !('problem' in built) && !built.note === !program.note;
    if (!isAlike) return everywhere({ is: 'unknown', why: UNKNOWN.build });
    const seen = await watch(underSanitizers(withEnv(built, program.launch.env)), transcripts, examined);
    return withMemory(transcripts, (id) => seen.get(id));
  });
}

async function watch(sanitized: Program, plain: Transcripts, examined: Examined): Promise<Map<string, Memory>> {
  const { assignment, machine, sources, closesInput } = examined;
  const play = (scenarios: Scenario[], walk: 'quick' | 'exact') =>
    playScenarios(withSettings(sanitized, walk), machine, assignment.limits, scenarios);
  const scenarios = assignment.scenarios
    .filter(({ id }) => isWorthWatching(plain.get(id)))
    .map((scenario) => (closesInput ? withInputClosed(scenario) : scenario));
  const first = await play(scenarios, 'quick');
  const reportOf = (runs: Transcripts, { id }: Scenario) => {
    const run = runs.get(id);
    return run && reportIn(run);
  };
  // As with any failure, a fault stands only once it has come again.
  const second = await play(
    scenarios.filter((one) => isFault(reportOf(first, one))),
    'exact',
  );

  async function memoryIn(scenario: Scenario): Promise<Memory> {
    const built = programFor(sanitized, scenario.setup);
    const again = reportOf(second, scenario);
    const report = again ?? reportOf(first, scenario);
    if (built.unstarted) return { is: 'unknown', why: UNKNOWN.build };
    if (again?.is === 'clean') return { is: 'unknown', why: UNKNOWN.unsteady };
    if (!report) return withoutReport(first.get(scenario.id), plain.get(scenario.id));
    const linesIn = (runs: Transcripts) => runs.get(scenario.id)?.turns.length ?? 0;
    if (report.is === 'clean') return linesIn(first) < linesIn(plain) ? { is: 'unknown', why: UNKNOWN.run } : report;
    const { places, ...fault } = report;
    const [line] = ownLines(sources, places.map(await lookUp(places, built, machine)));
    return { ...fault, place: line && remarkOn(line, fault.message) };
  }
  const seen = new Map<string, Memory>();
  for (const scenario of scenarios) seen.set(scenario.id, await memoryIn(scenario));
  return seen;
}

const isFault = (report?: Report): boolean => report !== undefined && report.is !== 'clean';

/** A run that had to be stopped would only have to be waited for again. */
const isWorthWatching = (run?: Transcript): boolean =>
  run !== undefined && !run.unplayable && run.ending.kind !== 'timeout' && run.ending.kind !== 'flood';

function withInputClosed(scenario: Scenario): Scenario {
  if (scenario.steps.at(-1)?.typed === END_OF_INPUT) return scenario;
  return { ...scenario, steps: [...scenario.steps, { typed: END_OF_INPUT, checks: [], ordinary: false, absent: [] }] };
}

function withoutReport(watched?: Transcript, plain?: Transcript): Memory {
  if (watched?.ending.kind === 'exited') return { is: 'unknown', why: UNKNOWN.leaks };
  return watched?.ending.kind === plain?.ending.kind ? { is: 'unended' } : { is: 'unknown', why: UNKNOWN.run };
}
