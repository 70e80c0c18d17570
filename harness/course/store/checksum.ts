import type { StudentResult } from '../../model/class.js';
import { fingerprint } from '../../support/fingerprint.js';
import { isWholeWithoutChecksum } from './upgrade.js';

/** The timings are left out, so that two runs store the same. */
const checksumOf = ({ checksum, timings, ...rest }: StudentResult): string => fingerprint(rest);

export const withChecksum = (result: StudentResult): StudentResult => ({ ...result, checksum: checksumOf(result) });

/** Whether a file holds what samplerun wrote for this student. It guards against accidents, and is no signature. */
export function isIntact(stored: StudentResult, id: string): boolean {
  if (stored.student?.id?.normalize('NFC') !== id) return false;
  return stored.checksum ? stored.checksum === checksumOf(stored) : isWholeWithoutChecksum(stored);
}
