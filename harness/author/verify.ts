import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment, Scenario } from '../assignment/assignment.js';
import { withoutHandMarks } from '../assignment/by-hand.js';
import { cleanChecksOf } from '../assignment/clean.js';
import { formatGolden } from '../assignment/golden.js';
import { loadAssignment, loadUnverified } from '../assignment/load.js';
import { builtInAssignments } from '../assignment/locate.js';
import type { Program } from '../build/program.js';
import { withMemorySeen } from '../diagnose/memory.js';
import { chooseMachine, type MachineOptions } from '../drive/machine.js';
import { playScenarios } from '../drive/play-scenarios.js';
import { withOtherSeed } from '../drive/setup.js';
import type { StageResult } from '../model/result.js';
import { faultOf, type Transcript } from '../model/transcript.js';
import { matchesWithWildcards } from '../text/wildcards.js';
import { type Checkers, withCheckers } from '../trial/checkers.js';
import { type Cheat, cheatsFor, ownScenarios } from './cheats.js';
import { coverageOf } from './explore/answers.js';
import { explore } from './explore/explore.js';
import { staleVariations } from './explore/kept.js';
import { faultsOfCheckers } from './own-checkers.js';
import { faultsOfReference, judgeTranscripts } from './own-score.js';
import { withReference } from './reference.js';
import { unprovided } from './unprovided.js';

const PLAYS_OF_A_CHEAT = 8;

export interface Verification {
  faults: string[];
  notes: string[];
  /** How much the assignment tries. */
  coverage?: string;
}

/** Shows that an assignment can be passed, and cannot be passed by doing nothing. */
export async function verify(
  nameOrPath: string,
  options: MachineOptions & { update?: boolean },
): Promise<Verification> {
  const draft = loadUnverified(nameOrPath);
  const { played, otherLuck, needs, watched } = await playAll(draft, options);
  const { faults, notes } = checkGoldens(draft, played, options.update ?? false, nameOrPath);
  notes.push(...needs.notes);
  if (faults.length > 0) return { faults: [...needs.causes, ...faults], notes };

  const stale = await staleVariations(draft, options);
  if (stale.length > 0 && !options.update) {
    const next = `Run: samplerun verify ${nameOrPath} --update`;
    return { faults: [`The generated scenarios of ${stale.join(', ')} are stale. ${next}`], notes };
  }
  if (stale.length > 0) {
    await explore(loadUnverified(nameOrPath), options);
    notes.push('Recorded the generated scenarios again.');
  }

  const assignment = withoutHandMarks(loadAssignment(nameOrPath));
  return withCheckers({ assignment, machine: await chooseMachine(options), showHidden: true }, async (checkers) => {
    const result = await judgeTranscripts(assignment, ({ id }) => watched.get(id), checkers);
    faults.push(...faultsOfReference(result), ...cleanChecksOf(draft).flatMap((id) => withoutAnEnd(assignment, id)));
    if (faults.length > 0) faults.unshift(...needs.causes);
    const byLuck = otherLuck && (await judgeTranscripts(assignment, ({ id }) => otherLuck.get(id), checkers));
    if (byLuck && byLuck.score < result.score) {
      const where = byLuck.stages.flatMap(({ checks }) => checks).find(({ evidence }) => evidence)?.evidence?.scenario;
      faults.push(`In ${where}, the reference’s answers depend on chance. Give each of its draws under "random".`);
    }
    faults.push(...(await faultsOfCheckers(assignment, checkers)));
    const cheats = await checkCheats(assignment, checkers);
    const coverage = builtInAssignments().includes(nameOrPath) ? undefined : coverageOf(assignment, nameOrPath);
    return { faults: [...faults, ...cheats.faults], notes: [...notes, ...cheats.notes], coverage };
  });
}

function playAll(draft: Assignment, options: MachineOptions) {
  return withReference(draft, options, async (program, machine, sources, _, rebuild) => {
    const play = (one: Program) => playScenarios(one, machine, draft.limits, draft.scenarios, 'recording');
    const played = await play(program);
    const otherLuck = [...played.values()].some(({ unsteered }) => unsteered) && (await play(withOtherSeed(program)));
    // A golden may be missing or stale, and says how its scenario is played.
    const scenarios = draft.scenarios.map((one) => ({ ...one, golden: played.get(one.id) ?? one.golden }));
    const own = [sources.main, ...sources.companions];
    const examined = { assignment: { ...draft, scenarios }, machine, program, sources: own, rebuild };
    const watched = cleanChecksOf(draft).length > 0 ? await withMemorySeen(played, examined) : played;
    return { played, otherLuck, watched, needs: await unprovided(draft, { sources, program, played, play }) };
  });
}

/** A students' copy has only the scenarios that are not hidden. */
function withoutAnEnd({ scenarios }: Assignment, check: string): string[] {
  if (scenarios.some(({ hidden, golden }) => !hidden && golden.ending.kind === 'exited')) return [];
  return [
    `The check "${check}" can find a leak only where the program ends. Record a scenario that plays to the end, and is not hidden.`,
  ];
}

function checkGoldens(
  assignment: Assignment,
  played: Map<string, Transcript>,
  update: boolean,
  name: string,
): Verification {
  const faults: string[] = [];
  const notes: string[] = [];
  for (const scenario of assignment.scenarios) {
    const { id, sample, golden, goldenFile } = scenario;
    const transcript = played.get(id);
    const fault = transcript ? (faultOf(transcript) ?? shortfall(scenario, transcript)) : 'ran out of time';
    if (!transcript || fault) {
      faults.push(`In ${id}, the reference ${fault}.`);
    } else if (sample || (existsSync(goldenFile) && isCurrent(formatGolden(golden), formatGolden(transcript)))) {
      // The handout's own run is the law, and is never recorded again.
    } else if (update) {
      mkdirSync(assignment.goldens, { recursive: true });
      // `goldenFile` may be a base's, which others rely on. One of the same name here takes its place.
      writeFileSync(join(assignment.goldens, `${id}.txt`), formatGolden(transcript));
      notes.push(`Recorded the golden of ${id}.`);
    } else {
      faults.push(
        `The golden of ${id} is ${existsSync(goldenFile) ? 'stale' : 'missing'}. Run: samplerun verify ${name} --update`,
      );
    }
  }
  return { faults, notes };
}

/** What the scenario asks for and the reference does not do. It continues the words "The reference". */
function shortfall({ setup }: Scenario, { written, exitCode, draws, undated }: Transcript): string | undefined {
  const lacking = written?.find(({ lack }) => lack);
  if (lacking) return `leaves no file to compare: ${lacking.name} ${lacking.lack}`;
  if (exitCode !== setup?.exitCode) {
    return `${exitCode === undefined ? 'does not end' : `ends with ${exitCode}`}, and "exit-code" is ${setup?.exitCode}`;
  }
  if (undated)
    return 'may read the clock in a way that "date" cannot set. Use a call such as time(), now() or new Date()';
  if (setup?.random.length && !draws)
    return 'makes no draw that "random" can steer. Draw with rand(), nextInt or randint';
}

function isCurrent(golden: string, recorded: string): boolean {
  const [expected, actual] = [golden.split('\n'), recorded.split('\n')];
  return (
    expected.length === actual.length && expected.every((line, at) => matchesWithWildcards(line, actual[at] ?? ''))
  );
}

async function checkCheats(assignment: Assignment, checkers: Checkers): Promise<Verification> {
  const hasOthers = ownScenarios(assignment).some((scenario) => !scenario.sample);
  const faults: string[] = [];
  for (const [what, play] of Object.entries(cheatsFor(assignment))) {
    for (const { id, points } of await earnedWithoutLuck(assignment, play, checkers)) {
      faults.push(`A program that ${what} earns ${points} in "${id}". Add a scenario that types something else.`);
    }
  }
  const notes =
    hasOthers || assignment.generated.length > 0
      ? []
      : ['Only the sample run is played, so a program could learn it by heart. Add more with "samplerun record".'];
  return { faults, notes };
}

/** The stages that need behaviour, and in which a cheat earns something at every play. */
async function earnedWithoutLuck(assignment: Assignment, cheat: Cheat, checkers: Checkers): Promise<StageResult[]> {
  const earned = async () =>
    (await judgeTranscripts(assignment, cheat, checkers)).stages.filter(
      ({ points }, at) => points > 0 && assignment.stages[at]?.behaviour,
    );
  let always = await earned();
  for (let plays = 1; plays < PLAYS_OF_A_CHEAT && always.length > 0; plays++) {
    always = (await earned()).filter(({ id }) => always.some((stage) => stage.id === id));
  }
  return always;
}
