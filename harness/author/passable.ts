import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import type { Assignment, Scenario } from '../assignment/assignment.js';
import { withoutHandMarks } from '../assignment/by-hand.js';
import { builtInAssignments, locate } from '../assignment/locate.js';
import { caveatAbout } from '../blame/blame.js';
import { chooseMachine, type MachineOptions } from '../drive/machine.js';
import { SamplerunError, SubmissionError } from '../errors.js';
import type { Result } from '../model/result.js';
import type { Transcript } from '../model/transcript.js';
import { shellCommand } from '../text/shell.js';
import { BrokenChecker } from '../trial/checker-program.js';
import { type Checkers, withCheckers } from '../trial/checkers.js';
import { tryProgram } from '../trial/trial.js';
import { faultsOfReference, judgeTranscripts } from './own-score.js';
import { DoesNotBuild, withReference } from './reference.js';

const FAULTS_SHOWN = 3;

/**
 * Refuses an assignment in which a right program would lose points. Only the written scenarios are played. Where the
 * reference cannot be, the goldens stand in for it, and the notices that are returned say so.
 */
export async function refuseUnpassable(whole: Assignment, options: MachineOptions = {}): Promise<string[]> {
  if (builtInAssignments().some((name) => locate(name) === whole.folder)) return [];
  const assignment = { ...withoutHandMarks(whole), generated: [] };
  return withCheckers({ assignment, machine: await chooseMachine(options), showHidden: true }, async (checkers) => {
    const { result, obstacle } = await tryReference(assignment, options, checkers);
    const judged = result ?? (await judgeTranscripts(assignment, asIfPrinted, checkers));
    if (judged.score < judged.max) {
      throw refusal(assignment, judged, result ? 'The reference' : 'A program that prints the goldens');
    }
    return obstacle ? [`The reference could not be tried here, so only its goldens were. ${obstacle}`] : [];
  });
}

/** It has no result where it is not at hand, or where this machine is the `obstacle`. */
async function tryReference(
  assignment: Assignment,
  options: MachineOptions,
  checkers: Checkers,
): Promise<{ result?: Result; obstacle?: string }> {
  if (!assignment.reference || !existsSync(assignment.reference)) return {};
  try {
    return await withReference(assignment, options, async (program, machine, { main, companions }) => {
      const judge = (transcripts: Map<string, Transcript>) =>
        judgeTranscripts(assignment, ({ id }) => transcripts.get(id), checkers);
      const { result } = await tryProgram(program, { assignment, machine, judge });
      if (result.score >= result.max) return { result };
      const known = { assignment, machine, program, sources: [main, ...companions] };
      const obstacle = program.caveat ?? (await caveatAbout(result, known));
      return obstacle ? { obstacle } : { result };
    });
  } catch (error) {
    if (error instanceof BrokenChecker) throw error;
    if (error instanceof DoesNotBuild) {
      if (error.caveat) return { obstacle: error.caveat };
      throw error;
    }
    if (error instanceof SamplerunError || error instanceof SubmissionError) return { obstacle: error.message };
    throw error;
  }
}

/** A golden does not say that the draws were made. */
const asIfPrinted = ({ golden, setup }: Scenario): Transcript => ({ ...golden, draws: setup?.random.length });

function refusal({ folder }: Assignment, result: Result, who: string): SamplerunError {
  const verify = shellCommand(['samplerun', 'verify', relative('.', folder) || '.']);
  return new SamplerunError(
    [
      `${who} gets ${result.score} of ${result.max}, so a right program would lose points too. Nothing was written.`,
      ...faultsOfReference(result, 'It').slice(0, FAULTS_SHOWN),
      `Mend the reference, the golden or the check, until this passes: ${verify}`,
    ].join('\n'),
  );
}
