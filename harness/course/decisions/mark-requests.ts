import type { Stage } from '../../assignment/schema.js';
import { SamplerunError } from '../../errors.js';
import { basisOf, type Summary } from '../../model/class.js';
import type { RequestOf } from '../../model/request.js';
import type { MarkChange } from './changes.js';
import { type Decider, findResult } from './decider.js';
import { entryAt } from './kinds.js';
import { linesOf } from './marked-stage.js';
import { type Mark, type Note, UNMARKED } from './marks.js';

export function stageByHand(id: string, { assignment }: Decider): Stage {
  const stage = assignment.stages.find((one) => one.id === id && one['by-hand']);
  if (stage) return stage;
  throw new SamplerunError(`There is no stage "${id}" that is marked by hand.`);
}

export function markChange(request: RequestOf<'note' | 'remove-note' | 'done'>, decider: Decider): MarkChange {
  const result = findResult(decider, request.student);
  const [student, stage] = [result.student.id, stageByHand(request.stage, decider).id];
  const before = decider.decisions.marks.get(student)?.[stage] ?? UNMARKED;
  const changed = (more: Partial<Mark>): MarkChange => ({
    list: 'marks',
    student,
    stage,
    entry: { ...before, ...more, ...decider.stamp },
  });
  if (request.kind === 'remove-note') return changed({ notes: before.notes.filter((_, at) => at !== request.note) });
  if (request.kind === 'done') {
    const typed = request.comment?.trim() ? [noteOf(request, result, decider)] : [];
    return changed({ isDone: true, notes: [...before.notes, ...typed], ...basisOf(result) });
  }
  const { item } = request;
  if (item !== undefined && entryAt(decider.decisions, 'items', item)?.stage !== stage) {
    throw new SamplerunError('That item is gone.');
  }
  const note = { item, ...noteOf(request, result, decider) };
  if (!item && !note.text) throw new SamplerunError('Write a comment first, or choose an item.');
  return changed({ notes: withNote(before.notes, note) });
}

function noteOf({ comment, file, line }: RequestOf<'note' | 'done'>, result: Summary, decider: Decider): Note {
  const note = { text: comment?.trim() || undefined, ...decider.stamp };
  if (line === undefined) return note;
  const source = decider.store.result(result.student.id)?.sources.find(({ path }) => path === file);
  const lines = source ? linesOf(source) : [];
  const code = lines[line - 1];
  if (code === undefined) throw new SamplerunError(`${file} has no line ${line}. It has ${lines.length}.`);
  return { ...note, file, line, code, submission: result.fingerprints.submission };
}

const isBare = ({ text, line }: Note) => !text && line === undefined;

/** An item that is pressed again with nothing more to say comes off. What was written beside it stays, as a comment. */
function withNote(notes: Note[], note: Note): Note[] {
  const isSameItem = ({ item }: Note) => item !== undefined && item === note.item;
  if (!isBare(note) || !notes.some(isSameItem))
    return [...notes.filter((one) => !(isSameItem(one) && isBare(one))), note];
  return notes.flatMap((one) => (!isSameItem(one) ? one : one.text ? { ...one, item: undefined } : []));
}
