import { userInfo } from 'node:os';
import { type Assignment, checksOf } from '../../assignment/assignment.js';
import type { Request, Summary } from '../../class.js';
import { SamplerunError } from '../../errors.js';
import { attempt } from '../../process/proc.js';
import { fingerprint } from '../../support/fingerprint.js';
import { plural, suggest } from '../../text/words.js';
import type { Store } from '../store/store.js';
import { type Change, entryAt } from './changes.js';
import { faultIn, suggestStudent } from './file.js';
import { KINDS, keyOf } from './kinds.js';
import { UNMARKED } from './marks.js';
import { type Decisions, ENTRY_SCHEMAS, type Entries, type List } from './schema.js';

/** Who decides, and about what class. */
export interface Decider {
  store: Store;
  assignment: Assignment;
  decisions: Decisions;
  by?: string;
  ids(): string[];
  resultOf(id: string): Summary | undefined;
}

export const deciderIn = (store: Store, assignment: Assignment, decisions: Decisions, by?: string): Decider => ({
  store,
  assignment,
  decisions,
  // A container's user may have no name.
  by: by ?? attempt(() => userInfo().username),
  ids: () => store.ids(),
  resultOf: (id) => store.result(id),
});

/** What a request changes, or why it cannot be granted. The command and the desk both come through here. */
export function changeFor(request: Request, decider: Decider): Change {
  if (request.mark !== undefined) return markChange(request, decider);
  if (request.itemOf !== undefined) return itemChange(request, decider);
  const reason = request.reason?.trim() ?? '';
  if (!request.remove && (reason === '' || reason.length > 2000)) {
    throw new SamplerunError('Give a --reason of at most 2000 characters. The student will read it.');
  }
  const kinds = [request.doubt, request.check, request.until ?? request.days, request.stage ?? request.rule];
  if (kinds.filter((given) => given !== undefined).length > 1) {
    throw new SamplerunError(
      'Decide one thing at a time: a --stage or --rule, a --doubt, a --check, or --until or --days.',
    );
  }
  const reasoned = { ...request, reason };
  if (request.doubt !== undefined) return rulingChange(reasoned, decider);
  if (request.check !== undefined) return verdictChange(reasoned, decider);
  return kinds[2] === undefined ? overrideChange(reasoned, decider) : extensionChange(reasoned, decider);
}

type Reasoned = Request & { reason: string };

const stampOf = ({ by }: Decider) => ({ by, at: new Date().toISOString().replace(/\.\d+/, '') });

/** The entry is as it will be read back from the file. */
function setting<Name extends List>(list: Name, given: Entries[Name], decider: Decider): Change {
  const { data, error } = ENTRY_SCHEMAS[list].safeParse({ ...given, ...stampOf(decider) });
  if (error) throw new SamplerunError(`"${String(error.issues[0]?.path[0])}": ${error.issues[0]?.message}`);
  return { list, key: keyOf<List>(list, data), entry: data };
}

function removing(list: List, key: string, { decisions }: Decider, otherwise: string): Change {
  if (entryAt(decisions, list, key)) return { list, key };
  throw new SamplerunError(otherwise);
}

function overrideChange(request: Reasoned, decider: Decider): Change {
  const { stage, points, rule, deduction, reason } = request;
  const { assignment, decisions } = decider;
  const student = findStudent(decider, request.student);
  const name = request.name ?? (request.add ? fingerprint(reason).slice(0, 6) : undefined);
  if (name && rule !== 'other') throw new SamplerunError('--add and --name go with --rule other.');
  const submission = decider.resultOf(student)?.fingerprints.submission;
  const max = assignment.stages.find(({ id }) => id === stage)?.points;
  const entry = { student, stage, points, rule, deduction, name, reason, submission, max };
  if (request.remove) {
    const own = decisions.overrides.flatMap((one) =>
      one.student === student ? (one.stage ?? [one.rule, one.name ?? []].flat().join(' --name ')) : [],
    );
    const next = `Name its --stage or --rule: ${own.join(', ') || 'there is none'}.`;
    return removing('overrides', keyOf('overrides', entry), decider, `${student} has no such override. ${next}`);
  }
  const fault = faultIn(entry, assignment);
  if (fault) throw new SamplerunError(fault);
  return setting('overrides', entry, decider);
}

function rulingChange({ doubt = '', student, accept, reject, remove, reason }: Reasoned, decider: Decider): Change {
  if (student !== undefined)
    throw new SamplerunError('A --doubt is ruled on for the whole class. Leave the student out.');
  if ([accept, reject, remove].filter(Boolean).length !== 1) {
    throw new SamplerunError('With --doubt, give one of --accept, --reject and --remove.');
  }
  const subject = entryAt(decider.decisions, 'rulings', doubt) ?? (remove ? undefined : findDoubt(decider, doubt));
  if (!subject)
    throw new SamplerunError(`There is no doubt "${doubt}". Copy the command from the review queue in index.html.`);
  if (remove) return { list: 'rulings', key: doubt };
  return setting(
    'rulings',
    { check: subject.check, wording: subject.wording, accept: accept === true, reason },
    decider,
  );
}

function verdictChange(
  { check = '', waive, accept, reject, remove, reason, ...request }: Reasoned,
  decider: Decider,
): Change {
  const checks = checksOf(decider.assignment).map(({ id }) => id);
  if (!checks.includes(check)) throw new SamplerunError(`There is no check "${check}". ${suggest(check, checks)}`);
  if ([waive, accept, reject, remove].filter(Boolean).length !== 1) {
    throw new SamplerunError('With --check, give one of --waive, --accept, --reject and --remove.');
  }
  const student = request.student === undefined ? undefined : findStudent(decider, request.student);
  const submission = student && decider.resultOf(student)?.fingerprints.submission;
  const entry = {
    check,
    student,
    verdict: waive ? 'waived' : accept ? 'accepted' : 'rejected',
    reason,
    submission,
  } as const;
  if (!remove) return setting('verdicts', entry, decider);
  return removing(
    'verdicts',
    keyOf('verdicts', entry),
    decider,
    `Nothing is decided about "${check}" for ${student ?? 'the class'}.`,
  );
}

function extensionChange({ until, days, reason, remove, ...request }: Reasoned, decider: Decider): Change {
  const student = findStudent(decider, request.student);
  if (remove) return removing('extensions', student, decider, `${student} has no extension, and no days set.`);
  if (!decider.assignment.due && !decider.assignment.late) {
    throw new SamplerunError(
      'This assignment has no deadline. Set "due" and "late" in its assignment.yaml, and grade again.',
    );
  }
  // Days are counted from the deadline that the student has.
  return setting(
    'extensions',
    { student, until: until ?? entryAt(decider.decisions, 'extensions', student)?.until, days, reason },
    decider,
  );
}

function stageByHand(id: string | undefined, { assignment }: Decider): string {
  if (id && assignment.stages.some((stage) => stage.id === id && stage['by-hand'])) return id;
  throw new SamplerunError(`There is no stage "${id}" that is marked by hand.`);
}

function itemChange({ itemOf, item, title = '', deduction = 0, remove }: Request, decider: Decider): Change {
  const stage = stageByHand(itemOf, decider);
  // Two TAs who make the same item get the same id.
  const id = item ?? fingerprint(stage, title.trim().toLowerCase()).slice(0, 8);
  const old = entryAt(decider.decisions, 'items', id);
  if (old && !item) throw new SamplerunError(`There is already ${KINDS.items.describe(old)}. Change that one.`);
  if (!remove) return setting('items', { id, stage, title, deduction }, decider);
  const users = [...decider.decisions.marks.values()].filter((own) =>
    own[stage]?.notes.some((note) => note.item === id),
  );
  if (users.length > 0)
    throw new SamplerunError(`This item is on ${plural(users.length, 'student')}. Take it off there first.`);
  return removing('items', id, decider, 'That item is gone already.');
}

function markChange({ item, comment, file, line, note, done, ...request }: Request, decider: Decider): Change {
  const [student, stage] = [findStudent(decider, request.student), stageByHand(request.mark, decider)];
  const result = decider.resultOf(student);
  const before = decider.decisions.marks.get(student)?.[stage] ?? UNMARKED;
  const changed = (more: Partial<typeof before>): Change => ({
    list: 'marks',
    student,
    stage,
    entry: { ...before, ...more, ...stampOf(decider) },
  });
  if (done) return changed({ isDone: true, submission: result?.fingerprints.submission });
  if (request.remove) return changed({ notes: before.notes.filter((_, at) => at !== note) });

  const text = comment?.trim() || undefined;
  if (item !== undefined && entryAt(decider.decisions, 'items', item)?.stage !== stage)
    throw new SamplerunError('That item is gone.');
  if (!item && !text) throw new SamplerunError('Write a comment first, or choose an item.');
  if (line !== undefined) {
    const length =
      decider.store
        .result(student)
        ?.sources.find(({ path }) => path === file)
        ?.text.trimEnd()
        .split('\n').length ?? 0;
    if (line < 1 || line > length) throw new SamplerunError(`${file} has no line ${line}. It has ${length}.`);
  }
  // An item counts once. Pressed again with nothing more to say, it comes off.
  const others = before.notes.filter((one) => !item || one.item !== item);
  const isTakenOff = others.length < before.notes.length && !text && line === undefined;
  const added = { item, text, ...(line !== undefined && { file, line }), ...stampOf(decider) };
  return changed({ notes: isTakenOff ? others : [...others, added] });
}

function findStudent({ store, ids }: Decider, wanted: string | undefined): string {
  if (wanted === undefined) throw new SamplerunError('Name a student, or a --doubt to rule on for the whole class.');
  const all = ids();
  if (all.includes(wanted.normalize('NFC'))) return wanted.normalize('NFC');
  const isMeant = (one?: string) => one?.toLowerCase() === wanted.toLowerCase();
  const [found, rival] = store
    .record()
    .students.filter(({ id, netid, name }) => all.includes(id) && [id, netid, name].some(isMeant));
  if (found && !rival) return found.id;
  if (found && rival) throw new SamplerunError(`"${wanted}" could be ${found.id} or ${rival.id}. Name one of those.`);
  throw new SamplerunError(`There is no result for "${wanted}". ${suggestStudent(wanted, all)}`);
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
