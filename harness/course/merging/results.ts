import { SamplerunError } from '../../errors.js';
import { type Basis, basisOf, type EarlierWork, isSameWork, type StudentResult } from '../../model/class.js';
import { harnessFingerprint } from '../../package.js';
import { asEarlierWork } from '../decisions/origin.js';
import type { Store } from '../store/store.js';

export interface Held {
  from: Store;
  result: StudentResult;
}

/**
 * The result of a student's newest work, with all the earlier work that any folder knows. Of results of the same
 * work, the first is taken. If the folders cannot tell which work is newer, it stops.
 */
export function newestOf([first, ...rest]: Held[], rubric: string): Held | undefined {
  return (
    first &&
    rest.reduce((ours, theirs) => {
      const isSame = isSameWork(basisOf(ours.result), basisOf(theirs.result));
      const [kept, other] = (isSame ? isFitter(theirs, ours, rubric) : isNewer(theirs, ours))
        ? [theirs, ours]
        : [ours, theirs];
      const student = isSame ? { ...other.result.student, ...kept.result.student } : kept.result.student;
      const known = [...(other.result.earlier ?? []), ...(isSame ? [] : [asEarlierWork(other.result)])];
      return { ...kept, result: { ...kept.result, student, earlier: joined(known, kept.result.earlier ?? []) } };
    }, first)
  );
}

const timesIn = (work: Basis, all: Basis[]): number => all.filter((one) => isSameWork(one, work)).length;

/** A student who goes back to earlier files has them in the list twice, and that must stay so. */
function joined(theirs: EarlierWork[], ours: EarlierWork[]): EarlierWork[] | undefined {
  const lacking = theirs.filter((work, at) => timesIn(work, theirs.slice(0, at + 1)) > timesIn(work, ours));
  return lacking.length + ours.length > 0 ? [...lacking, ...ours] : undefined;
}

const lineageOf = ({ result }: Held): Basis[] => [...(result.earlier ?? []), basisOf(result)];

/** The LMS's times decide. Without them, the newer is the one whose folder has seen all of the other's work replaced. */
function isNewer(one: Held, other: Held): boolean {
  const [time, otherTime] = [one, other].map(({ result }) => result.student.handedIn);
  if (time && otherTime && time !== otherTime) return time > otherTime;
  const hasReplaced = (later: Held, earlier: Held) => {
    const work = basisOf(earlier.result);
    return timesIn(work, lineageOf(later)) >= timesIn(work, lineageOf(earlier));
  };
  if (hasReplaced(one, other) !== hasReplaced(other, one)) return hasReplaced(one, other);
  throw conflict(one, other, 'have different work, and nothing says which is newer');
}

/** Of two results of one piece of work. Made in the same way, they have to agree. */
function isFitter(one: Held, other: Held, rubric: string): boolean {
  const [ours, theirs] = [one.result, other.result];
  const wanted = { assignment: rubric, harness: harnessFingerprint() };
  for (const part of ['assignment', 'harness'] as const) {
    if (ours.fingerprints[part] !== theirs.fingerprints[part]) return ours.fingerprints[part] === wanted[part];
  }
  if (ours.strict !== theirs.strict) throw conflict(one, other, 'differ in --strict');
  const [netid, otherNetid] = [ours.student.netid, theirs.student.netid];
  if (netid && otherNetid && netid !== otherNetid) throw conflict(one, other, 'differ in the roster’s netid');
  return netid !== undefined && otherNetid === undefined;
}

function conflict(one: Held, other: Held, what: string): SamplerunError {
  const { id } = one.result.student;
  const [file, otherFile] = [other, one].map(({ from }) => from.path('results', `${id}.json`));
  const next = 'Grade the latest download into both folders in the same way, or delete the file that is out of date.';
  return new SamplerunError(`${file} and ${otherFile} ${what}, so nothing was merged. ${next}`);
}
