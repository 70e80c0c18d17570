import { SamplerunError } from '../../errors.js';
import { overrideKey } from '../../model/class.js';
import type { Request } from '../../model/request.js';
import { type Decider, findStudent } from './decider.js';
import { entryAt, verdictKey } from './kinds.js';
import { deductionName } from './requests.js';

/** What was given to `samplerun override`. */
export type Flags = Partial<
  Record<'student' | 'reason' | 'stage' | 'rule' | 'name' | 'until' | 'check' | 'doubt' | 'variation' | 'as', string> &
    Record<'points' | 'deduction' | 'days', number> &
    Record<'add' | 'waive' | 'accept' | 'reject' | 'remove', boolean>
>;

const LONGEST_REASON = 2000;

/** The requests that the command's flags stand for, in the order in which they are to be granted. */
export function requestsOf(flags: Flags, decider: Decider): Request[] {
  const reason = flags.reason?.trim() ?? '';
  if (!flags.remove && (reason === '' || reason.length > LONGEST_REASON)) {
    throw new SamplerunError(`Give a --reason of at most ${LONGEST_REASON} characters. The student will read it.`);
  }
  const { doubt, variation, check, until, days, stage, rule } = flags;
  if ([doubt, variation, check, until ?? days, stage ?? rule].filter((given) => given !== undefined).length > 1) {
    throw new SamplerunError(
      'Decide one thing at a time: a --stage or --rule, a --doubt, a --variation, a --check, or --until or --days.',
    );
  }
  if (doubt !== undefined) return [aboutDoubt(doubt, flags, reason)];
  if (variation !== undefined) return [aboutVariation(variation, flags, reason)];
  const student = flags.student === undefined ? undefined : findStudent(decider, flags.student);
  if (check !== undefined) return [aboutCheck(check, student, flags, reason, decider)];
  if (student === undefined) throw new SamplerunError('Name a student, or a --doubt to rule on for the whole class.');
  if ((until ?? days) !== undefined) return aboutLateness(student, flags, reason, decider);
  return [flags.remove ? overrideRemoval(student, flags, decider) : override(student, flags, reason)];
}

const isOneOf = (...given: (boolean | undefined)[]) => given.filter(Boolean).length === 1;

function aboutDoubt(doubt: string, { student, accept, reject, remove }: Flags, reason: string): Request {
  if (student !== undefined) {
    throw new SamplerunError('A --doubt is ruled on for the whole class. Leave the student out.');
  }
  if (!isOneOf(accept, reject, remove)) {
    throw new SamplerunError('With --doubt, give one of --accept, --reject and --remove.');
  }
  return remove ? { kind: 'remove', list: 'rulings', key: doubt } : { kind: 'ruling', doubt, accept: !!accept, reason };
}

function aboutVariation(variation: string, { student, accept, reject, remove }: Flags, reason: string): Request {
  if (student !== undefined) {
    throw new SamplerunError('A --variation is decided for the whole class. Leave the student out.');
  }
  if (!isOneOf(accept, reject, remove)) {
    throw new SamplerunError('With --variation, give one of --accept, --reject and --remove.');
  }
  if (remove) return { kind: 'remove', list: 'variations', key: variation };
  return { kind: 'variation', variation, verdict: accept ? 'accepted' : 'rejected', reason };
}

function aboutCheck(
  check: string,
  student: string | undefined,
  flags: Flags,
  reason: string,
  decider: Decider,
): Request {
  const { waive, accept, reject, remove } = flags;
  if (!isOneOf(waive, accept, reject, remove)) {
    throw new SamplerunError('With --check, give one of --waive, --accept, --reject and --remove.');
  }
  const verdict = waive ? 'waived' : accept ? 'accepted' : 'rejected';
  if (!remove) return { kind: 'verdict', check, student, verdict, reason };
  const key = verdictKey({ check, student });
  if (entryAt(decider.decisions, 'verdicts', key)) return { kind: 'remove', list: 'verdicts', key };
  throw new SamplerunError(`Nothing is decided about "${check}" for ${student ?? 'the class'}.`);
}

function aboutLateness(student: string, { until, days, remove }: Flags, reason: string, decider: Decider): Request[] {
  if (remove) {
    if (entryAt(decider.decisions, 'extensions', student))
      return [{ kind: 'remove', list: 'extensions', key: student }];
    throw new SamplerunError(`${student} has no extension, and no days set.`);
  }
  if (days !== undefined && !Number.isInteger(days)) throw new SamplerunError('--days takes a whole number.');
  return [
    ...(until === undefined ? [] : [{ kind: 'extension' as const, student, until, reason }]),
    ...(days === undefined ? [] : [{ kind: 'days-late' as const, student, days, reason }]),
  ];
}

function override(student: string, { stage, points, rule, deduction, name, add }: Flags, reason: string): Request {
  if ((name || add) && rule !== 'other') throw new SamplerunError('--add and --name go with --rule other.');
  if (stage !== undefined && points !== undefined && (rule ?? deduction) === undefined) {
    return { kind: 'points', student, stage, points, reason };
  }
  if (rule !== undefined && deduction !== undefined && (stage ?? points) === undefined) {
    return { kind: 'deduction', student, rule, deduction, name, add, reason };
  }
  throw new SamplerunError('An override needs either "stage" with "points", or "rule" with "deduction".');
}

function overrideRemoval(
  student: string,
  { stage, rule, name, add, reason = '' }: Flags,
  { decisions }: Decider,
): Request {
  const key = overrideKey({ student, stage, rule, name: deductionName({ name, add, reason }) });
  if (entryAt(decisions, 'overrides', key)) return { kind: 'remove', list: 'overrides', key };
  const own = decisions.overrides.flatMap((one) =>
    one.student === student ? (one.stage ?? [one.rule, one.name ?? []].flat().join(' --name ')) : [],
  );
  const next = `Name its --stage or --rule: ${own.join(', ') || 'there is none'}.`;
  throw new SamplerunError(`${student} has no such override. ${next}`);
}
