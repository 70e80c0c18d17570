import { build } from '../build/build.js';
import type { Program } from '../build/program.js';
import { SamplerunError } from '../errors.js';
import { familyOf, type SourceFile } from '../intake/language.js';
import { firstFaultIn } from '../model/first-fault.js';
import type { Diagnosis, Problem, Result } from '../model/result.js';
import { faultOf, outputsOf } from '../model/transcript.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { crashIn, endlessIn, meaningOf } from './causes.js';
import { complaintIn } from './complaint.js';
import { hintFor, missingSemicolon } from './hints.js';
import { replayForMisuse } from './misuse.js';
import type { Patient } from './patient.js';
import { ownLine, remarkOn } from './places.js';
import { warningsOnTheWay } from './reach.js';
import { replayTraced } from './replay.js';
import { keptOf, usefulWarnings } from './warnings.js';
import { type Runs, runsFor } from './way.js';

/** Looks for the cause of the first lost points. Where a tool for that fails, the report is only plainer. */
export async function diagnose(result: Result, patient: Patient): Promise<Diagnosis | undefined> {
  const { assignment, sources, site, program } = patient;
  const own = [sources.main, ...sources.companions];
  if (result.problem) return ofBuild(result.problem, own);
  const fault = firstFaultIn(result);
  if (!fault || !program) return undefined;

  const runs = fault.isHidden ? undefined : runsFor(fault, result, assignment);
  async function examine(built: Program, isSanitized = false): Promise<Diagnosis> {
    const warnings = usefulWarnings(built.remarks ?? '', own);
    if (!runs) return { warnings: keptOf(warnings, []) };
    return {
      warnings: keptOf(warnings, (await warningsOnTheWay(warnings, runs, patient).catch(unlessOurs)) ?? []),
      check: runs.fault.check.id,
      cause: await causeOf(runs, built, isSanitized, patient).catch(unlessOurs),
      complaint: complaintIn(runs, result),
      hint: hintFor({ assignment, result, fault: runs.fault, sources: own }),
    };
  }
  if (familyOf(sources.main.language) !== 'c') return examine(program);
  // Not every compiler can count blocks or has the sanitizers.
  const isRunaway = fault.broken && fault.broken.ending.kind !== 'crashed';
  const best = isRunaway ? 'blocks' : 'sanitizers';
  for (const instrument of fault.isHidden ? (['lines'] as const) : ([best, 'lines'] as const)) {
    const diagnosis = await withTemporaryFolder(async (work) => {
      const built = await build(sources, { ...site, work, wantsHost: false, instrument }).catch(unlessOurs);
      return !built || 'problem' in built ? undefined : examine(built, instrument === 'sanitizers');
    });
    if (diagnosis) return diagnosis;
  }
}

function unlessOurs(error: unknown): undefined {
  if (!(error instanceof SamplerunError)) throw error;
}

function ofBuild({ diagnostics: [error] }: Problem, own: SourceFile[]): Diagnosis | undefined {
  const place = error && ownLine(own, error.file, error.line);
  return (
    place && {
      cause: { kind: 'build', ...remarkOn(place, error.message) },
      hint: missingSemicolon(place),
      warnings: [],
    }
  );
}

async function causeOf(
  runs: Runs,
  program: Program,
  isSanitized: boolean,
  { assignment, machine, sources: { main, companions } }: Patient,
): Promise<Diagnosis['cause']> {
  const sources = [main, ...companions];
  const { limits } = assignment;
  const { evidence, broken } = runs.fault;
  const fault = (broken && faultOf(broken)) ?? '';
  const runaway = broken?.ending.kind === 'crashed' ? undefined : broken;
  const isNative = familyOf(main.language) === 'c';
  if (broken && !runaway && !isNative) return crashIn(outputsOf(broken).at(-1) ?? '', fault, sources);
  const canBeTraced = isNative ? broken || isSanitized : runaway && /java$|python/.test(main.language);
  if (!canBeTraced) return undefined;

  const replay = { machine, limits, scenario: runs.failing, lines: evidence.typed.length, runaway, sources };
  const { stacks, misuse } = await (isSanitized
    ? replayForMisuse(program, replay, runs)
    : replayTraced(program, false, replay));
  if (runaway) return endlessIn(stacks);
  const crash = broken && stacks[0]?.[0];
  if (!misuse) return crash && { kind: 'crash', ...remarkOn(crash, meaningOf(fault)) };
  const message = meaningOf(misuse.fault) || 'This uses memory that is not the program’s own.';
  return {
    kind: broken && (!crash || crash.line === misuse.place.line) ? 'crash' : 'misuse',
    ...remarkOn(misuse.place, message),
  };
}
