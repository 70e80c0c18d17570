// What an assignment gives to the course's own runs: those of its reference, its goldens or a cheat.

import type { Assignment, Scenario } from '../assignment/assignment.js';
import { judge } from '../judge/judge.js';
import type { Evidence, Result } from '../model/result.js';
import type { Transcript } from '../model/transcript.js';
import type { Checkers } from '../trial/checkers.js';
import { hasWildcard } from './own-checkers.js';

/** Of the written scenarios. */
export async function judgeTranscripts(
  assignment: Assignment,
  transcriptOf: (scenario: Scenario) => Transcript | undefined,
  checkers: Checkers,
): Promise<Result> {
  const transcripts = new Map<string, Transcript>();
  for (const scenario of assignment.scenarios) {
    const transcript = transcriptOf(scenario);
    // A cheat is granted clean memory, so that it is seen to earn nothing even then.
    if (transcript) transcripts.set(scenario.id, { memory: { is: 'collected' }, ...transcript });
  }
  return judge(assignment, {
    submission: { name: 'reference' },
    driver: 'portable',
    sandbox: 'none',
    strict: false,
    findings: [],
    notes: [],
    transcripts: await checkers.withVerdicts(transcripts, hasWildcard),
    timings: { buildMs: 0, playMs: 0 },
  });
}

/** Each check that a program which should be right does not pass. `who` starts the sentences. */
export function faultsOfReference({ stages, score, max }: Result, who = 'The reference'): string[] {
  const faults = stages
    .flatMap(({ checks }) => checks)
    .flatMap(({ id, verdict, evidence }) => {
      if (evidence)
        return `${who} does not pass "${id}" in ${evidence.scenario}: ${evidence.reason}${bannerHint(evidence)}`;
      return verdict === 'passed' ? [] : `No scenario tries the check "${id}". Name it in a step, or remove it.`;
    });
  return faults.length === 0 && score !== max ? [`${who} gets ${score} of ${max}.`] : faults;
}

const bannerHint = ({ typed, file, expected }: Evidence): string =>
  typed.length === 0 && !file && expected.length > 0
    ? ' If that is a banner, list the sample’s lines and the reference’s under "banner" in the sample’s scenario.'
    : '';
