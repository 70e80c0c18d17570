import { historyOf } from '../course/decisions/history.js';
import type { Desk } from '../course/grading/desk.js';
import type { Controls } from '../report/html/controls.js';
import { queueOf } from '../report/questions.js';
import { countDistinct, groupBy } from '../support/lists.js';

/** Students whose results are still being brought up to date are left out, since their questions may be settled. */
export const queueAt = (desk: Desk) =>
  queueOf(desk.summary().rows.filter(({ student }) => !desk.isPending(student.id)));

export function controlsOf(desk: Desk, queue = queueAt(desk)): Controls {
  const { decisions } = desk;
  const applied = [...decisions.marks].flatMap(([student, stages]) =>
    Object.values(stages).flatMap(({ notes }) => notes.map(({ item }) => ({ item, student }))),
  );
  const byItem = groupBy(applied, ({ item }) => item);
  return {
    seen: (requests) => desk.stateOf(requests),
    left: queue.length,
    undo: desk.undoable(),
    items: decisions.items.map((item) => ({
      ...item,
      uses: countDistinct(byItem.get(item.id)?.map(({ student }) => student) ?? []),
    })),
    after(student) {
      const rows = desk.summary().rows.filter(({ result }) => result);
      const at = rows.findIndex((row) => row.student.id === student);
      const others = [...rows.slice(at + 1), ...rows.slice(0, Math.max(0, at))];
      const unmarked = others.find(({ result }) =>
        result?.stages.some(({ byHand, review }) => byHand && (review || byHand.stale)),
      );
      return { next: others[0]?.student.id, unmarked: unmarked?.student.id };
    },
    historyOf: (student) => historyOf(student, decisions),
  };
}
