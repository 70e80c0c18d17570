import { basisOf, type EarlierWork, isSameWork, type StudentResult } from '../../model/class.js';

/** Whose work a result is of, and what they handed in before. */
export type Origin = Pick<StudentResult, 'student' | 'sources' | 'earlier'> & {
  fingerprints: Omit<StudentResult['fingerprints'], 'decisions'>;
};

/** The origin of the result that takes the place of `stored`. If it is of other work, the stored work becomes an earlier one. */
export function succeeding(stored: StudentResult | undefined, origin: Origin): Origin {
  if (!stored || isSameWork(basisOf(stored), basisOf(origin))) return { ...origin, earlier: stored?.earlier };
  return { ...origin, earlier: [...(stored.earlier ?? []), asEarlierWork(stored)] };
}

export const asEarlierWork = (result: StudentResult): EarlierWork => ({
  ...basisOf(result),
  handedIn: result.student.handedIn,
  score: result.beforeOverrides.score,
  sources: result.sources,
});
