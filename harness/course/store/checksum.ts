import type { StudentResult } from '../../class.js';
import { harnessFingerprint } from '../../package.js';
import { totals } from '../../result.js';
import { fingerprint } from '../../support/fingerprint.js';

/** The timings are left out, so that two runs store the same. */
const checksumOf = ({ checksum, timings, ...rest }: StudentResult): string => fingerprint(rest);

export const withChecksum = (result: StudentResult): StudentResult => ({ ...result, checksum: checksumOf(result) });

/** Whether a file holds what samplerun wrote for this student. It guards against accidents, and is no signature. */
export function isIntact(stored: StudentResult, id: string): boolean {
  if (stored.student?.id?.normalize('NFC') !== id) return false;
  if (stored.checksum) return stored.checksum === checksumOf(stored);
  // An earlier release wrote no checksum, so its results can only be asked to be whole and to add up.
  const { fingerprints, stages, findings, scenarios, sources, notes, beforeOverrides, submission, score } = stored;
  const lists = [stages, findings, scenarios, sources, notes, beforeOverrides?.findings];
  if (fingerprints.harness === harnessFingerprint() || !submission) return false;
  if (!lists.every((list) => Array.isArray(list) && !list.some((one) => one === null))) return false;
  return stages.every(({ checks }) => Array.isArray(checks)) && totals(stages, findings).score === score;
}
