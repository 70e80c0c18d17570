import { checksOf } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { basisOf } from '../../model/class.js';
import type { Request, RequestOf } from '../../model/request.js';
import { fingerprint } from '../../support/fingerprint.js';
import { plural, suggest } from '../../text/words.js';
import type { Change } from './changes.js';
import { type Decider, findResult } from './decider.js';
import { excessIn, faultIn } from './file.js';
import { describeDecision, entryAt, keyOf, studentOf } from './kinds.js';
import { markChange, stageByHand } from './mark-requests.js';
import { usersOf } from './marks.js';
import { ENTRY_SCHEMAS, type Entries, type List } from './schema.js';
import { variationEntry } from './variations.js';

/** What a request changes, or why it cannot be granted. The command and the desk both come through here. */
export function changeFor(request: Request, decider: Decider): Change {
  switch (request.kind) {
    case 'points':
    case 'deduction':
      return overrideChange(request, decider);
    case 'ruling':
      return rulingChange(request, decider);
    case 'verdict':
      return verdictChange(request, decider);
    case 'variation':
      return setting('variations', entryOf('variations', variationEntry(request, decider), decider));
    case 'extension':
    case 'days-late':
      return latenessChange(request, decider);
    case 'item':
      return itemChange(request, decider);
    case 'keep':
      return keeping(request, decider);
    case 'remove':
      return removing(request, decider);
    case 'note':
    case 'remove-note':
    case 'done':
      return markChange(request, decider);
  }
}

/** The entry as it will be read back from the file. One that is about a student records the work that it is made on. */
function entryOf<Name extends List>(list: Name, given: Entries[Name], decider: Decider): Entries[Name] {
  const wanted = studentOf(given);
  const result = wanted === undefined ? undefined : findResult(decider, wanted);
  const about = result && { student: result.student.id, ...basisOf(result) };
  const { data, error } = ENTRY_SCHEMAS[list].safeParse({ ...given, ...about, ...decider.stamp });
  if (error) throw new SamplerunError(`"${String(error.issues[0]?.path[0])}": ${error.issues[0]?.message}`);
  return data as Entries[Name];
}

const setting = <Name extends List>(list: Name, entry: Entries[Name]): Change => ({
  list,
  key: keyOf(list, entry),
  entry,
});

function overrideChange(request: RequestOf<'points' | 'deduction'>, decider: Decider): Change {
  const { assignment } = decider;
  const { student, reason } = request;
  const figure =
    request.kind === 'points'
      ? { stage: request.stage, points: request.points, max: maxOf(request.stage, decider) }
      : { rule: request.rule, deduction: request.deduction, name: deductionName(request) };
  const entry = entryOf('overrides', { student, ...figure, reason }, decider);
  const fault = faultIn(entry, assignment) ?? excessIn(entry, assignment);
  if (fault) throw new SamplerunError(fault);
  return setting('overrides', entry);
}

const maxOf = (stage: string | undefined, { assignment }: Decider) =>
  assignment.stages.find(({ id }) => id === stage)?.points;

export const deductionName = ({ name, add, reason }: Pick<RequestOf<'deduction'>, 'name' | 'add' | 'reason'>) =>
  name ?? (add ? fingerprint(reason.trim()).slice(0, 6) : undefined);

function rulingChange({ doubt, accept, reason }: RequestOf<'ruling'>, decider: Decider): Change {
  const subject = entryAt(decider.decisions, 'rulings', doubt) ?? findDoubt(decider, doubt);
  if (!subject) {
    const why = 'It may have been settled in another way. The review queue has those that are open.';
    throw new SamplerunError(`There is no doubt "${doubt}". ${why}`);
  }
  const { check, wording } = subject;
  return setting('rulings', entryOf('rulings', { check, wording, accept, reason }, decider));
}

function findDoubt({ ids, resultOf }: Decider, doubt: string): { check: string; wording: string } | undefined {
  for (const id of ids()) {
    for (const { id: check, ...result } of resultOf(id)?.stages.flatMap((stage) => stage.checks) ?? []) {
      const evidence = result.question ?? result.evidence;
      if (evidence?.wording && evidence.doubt === doubt) return { check, wording: evidence.wording };
    }
  }
  return undefined;
}

function verdictChange({ check, student, verdict, reason }: RequestOf<'verdict'>, decider: Decider): Change {
  const checks = checksOf(decider.assignment).map(({ id }) => id);
  if (!checks.includes(check)) throw new SamplerunError(`There is no check "${check}". ${suggest(check, checks)}`);
  return setting('verdicts', entryOf('verdicts', { check, student, verdict, reason }, decider));
}

function latenessChange(request: RequestOf<'extension' | 'days-late'>, decider: Decider): Change {
  const { due, late } = decider.assignment;
  if (!due && !late) {
    throw new SamplerunError(
      'This assignment has no deadline. Set "due" and "late" in its assignment.yaml, and grade again.',
    );
  }
  const { reason } = request;
  const student = findResult(decider, request.student).student.id;
  if (request.kind === 'days-late') {
    // Days are counted from the deadline that the student has.
    const until = entryAt(decider.decisions, 'extensions', student)?.until;
    return setting('extensions', entryOf('extensions', { student, until, days: request.days, reason }, decider));
  }
  const entry = entryOf('extensions', { student, until: request.until, reason }, decider);
  if (due && entry.until && entry.until < due) {
    const [until, then] = [entry.until, due].map((time) => time.slice(0, -3));
    throw new SamplerunError(`${until} is before the due date, ${then}, so it is no extension. Give a later time.`);
  }
  return setting('extensions', entry);
}

function itemChange({ id: given, title, deduction, ...request }: RequestOf<'item'>, decider: Decider): Change {
  const { id: stage, points } = stageByHand(request.stage, decider);
  if (deduction > points) {
    throw new SamplerunError(
      `"${stage}" is worth ${points}, so an item cannot take ${deduction} off. Lower its points.`,
    );
  }
  // Two TAs who make the same item get the same id.
  const id = given ?? fingerprint(stage, title.trim().toLowerCase()).slice(0, 8);
  const old = entryAt(decider.decisions, 'items', id);
  if (old && !given) throw new SamplerunError(`There is already ${describeDecision('items', old)}. Change that one.`);
  return setting('items', entryOf('items', { id, stage, title, deduction }, decider));
}

function standing({ list, key }: RequestOf<'keep' | 'remove'>, { decisions }: Decider): Entries[List] {
  const entry = entryAt(decisions, list, key);
  if (entry) return entry;
  throw new SamplerunError('There is no such decision. It may have been removed already.');
}

/** Makes the same decision again, about the work and the rubric as they are now. */
function keeping(request: RequestOf<'keep'>, decider: Decider): Change {
  const old = standing(request, decider);
  const max = 'points' in old ? maxOf(old.stage, decider) : undefined;
  const fitted = 'points' in old && max !== undefined && { points: Math.min(old.points ?? 0, max), max };
  return setting(request.list, entryOf(request.list, { ...old, ...fitted }, decider));
}

function removing(request: RequestOf<'remove'>, decider: Decider): Change {
  const { list, key } = request;
  standing(request, decider);
  const users = list === 'items' ? usersOf(key, decider.decisions.marks).length : 0;
  if (users > 0) throw new SamplerunError(`This item is on ${plural(users, 'student')}. Take it off there first.`);
  return { list, key };
}
