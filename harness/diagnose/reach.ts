// Which of the lines that a compiler warns about lie on the way to a fault.
import type { Scenario } from '../assignment/assignment.js';
import { build } from '../build/build.js';
import type { Program } from '../build/program.js';
import type { SourceFile } from '../intake/language.js';
import type { Sources } from '../intake/sources.js';
import { outputsOf } from '../model/transcript.js';
import { withTemporaryFolder } from '../process/cleanup.js';
import { markOf, withProbes } from '../source/probes.js';
import type { Patient } from './patient.js';
import { playStart } from './replay.js';
import type { Warning } from './warnings.js';
import { isTooLate, type Moment, type Runs } from './way.js';

/** A run that does not stop has long since been everywhere that it goes. */
const RUNAWAY_SECONDS = 1;

const nameOf = (at: number) => `samplerun_warning_${at}`;

/** The program is built again with a probe at each warning's line. */
export async function warningsOnTheWay(warnings: Warning[], runs: Runs, patient: Patient): Promise<Warning[]> {
  if (warnings.length === 0) return [];
  const { fault, failing, passing } = runs;
  const { assignment, machine, site } = patient;
  const sources = await probed(patient.sources, warnings);
  const isRunaway = fault.broken?.ending.kind === 'timeout';
  const limits = { ...assignment.limits, ...(isRunaway && { 'turn-seconds': RUNAWAY_SECONDS }) };

  async function reachedIn(program: Program, scenario: Scenario, lines: number): Promise<Map<Warning, Moment>> {
    const outputs = outputsOf(await playStart(program, { machine, limits, scenario, lines }));
    const reached = new Map<Warning, Moment>();
    for (const [at, warning] of warnings.entries()) {
      const mark = markOf(nameOf(at));
      const turn = outputs.findIndex((output) => output.includes(mark));
      const [printed] = outputs[turn]?.split(mark) ?? [];
      if (printed !== undefined) reached.set(warning, { turn, printed });
    }
    return reached;
  }

  return withTemporaryFolder(async (work) => {
    const program = await build(sources, { ...site, work, wantsHost: false });
    if ('problem' in program) return [];
    const reached = await reachedIn(program, failing, fault.evidence.typed.length);
    let suspects = [...reached].flatMap(([warning, moment]) => (isTooLate(moment, fault) ? [] : warning));
    for (const scenario of passing) {
      if (!suspects.some(({ isMisuse }) => isMisuse)) break;
      const survived = await reachedIn(program, scenario, scenario.steps.length);
      suspects = suspects.filter((warning) => !(warning.isMisuse && survived.has(warning)));
    }
    return suspects;
  });
}

async function probed(sources: Sources, warnings: Warning[]): Promise<Sources> {
  const probe = async (source: SourceFile): Promise<SourceFile> => {
    const probes = warnings.flatMap(({ file, line }, at) => (file === source.path ? { line, name: nameOf(at) } : []));
    return { ...source, text: await withProbes(source, probes) };
  };
  const main = await probe(sources.main);
  const companions = await Promise.all(sources.companions.map(probe));
  return { ...sources, main, companions, start: sources.start === sources.main ? main : sources.start };
}
