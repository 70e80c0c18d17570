import { diffArrays } from 'diff';
import type { Stage } from '../../assignment/schema.js';
import { basisOf, isSameWork, type SourceText } from '../../model/class.js';
import { type HandNote, type Place, round, type StageResult, sum } from '../../model/result.js';
import type { Mark, Note } from './marks.js';
import type { Origin } from './origin.js';
import type { Item } from './schema.js';

export const linesOf = ({ text }: SourceText): string[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());

/** A stage that is marked by hand is a TA's to decide until it is marked, and then has what its items leave. */
export function markedStage({ id, title, points: max }: Stage, mark: Mark, items: Item[], origin: Origin): StageResult {
  const notes = mark.notes.map((note, at): HandNote => {
    const item = items.find((one) => one.id === note.item);
    // An item may stand at several lines, and counts once.
    const isFirstUse = mark.notes.findIndex((other) => other.item === note.item) === at;
    return {
      text: [item?.title ?? [], note.text ?? []].flat().join(': '),
      deduction: item && isFirstUse ? item.deduction : 0,
      item: note.item,
      ...placeOf(note, origin),
    };
  });
  const { isDone } = mark;
  const points = isDone ? round(Math.max(0, max - sum(notes.map(({ deduction }) => deduction)))) : 0;
  const byHand = { isMarked: isDone, stale: isDone && !isSameWork(mark, basisOf(origin)), notes };
  return { id, title, points, max, undecided: isDone ? 0 : max, review: !isDone, checks: [], byHand };
}

/** A comment follows its line of code. If that is gone, it is shown as made on an earlier attempt. */
function placeOf({ file, line, code, submission }: Note, origin: Origin): Pick<HandNote, 'file' | 'line' | 'earlier'> {
  if (file === undefined || line === undefined) return {};
  if (submission === origin.fingerprints.submission) return { file, line };
  const then = origin.earlier?.findLast((work) => work.submission === submission)?.sources;
  return (then && followed({ file, line }, then, origin.sources)) ?? { file, earlier: { line, code } };
}

function followed({ file, line }: Place, then: SourceText[], now: SourceText[]): Place | undefined {
  const old = then.find(({ path }) => path === file);
  if (!old) return undefined;
  const code = linesOf(old)[line - 1];
  const placesIn = (sources: SourceText[]) =>
    sources.flatMap((source) =>
      linesOf(source).flatMap((text, at) => (text === code ? { file: source.path, line: at + 1 } : [])),
    );
  const [before, after] = [placesIn(then), placesIn(now)];
  if (before.length === 1 && after.length === 1) return after[0];

  // A line such as "}" stands in many places, so its neighbours have to say which is meant.
  const successor = now.find(({ path }) => path === file) ?? (then.length === 1 && now.length === 1 && now[0]);
  if (!successor) return undefined;
  let [oldLine, newLine] = [1, 1];
  for (const { added, removed, count } of diffArrays(linesOf(old), linesOf(successor))) {
    if (!added && line < oldLine + count) {
      return removed || count === 1 ? undefined : { file: successor.path, line: newLine + line - oldLine };
    }
    if (!added) oldLine += count;
    if (!removed) newLine += count;
  }
  return undefined;
}
