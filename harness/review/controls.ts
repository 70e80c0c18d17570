import { historyOf } from '../course/decisions/history.js';
import { usersOf } from '../course/decisions/marks.js';
import type { Desk } from '../course/grading/desk.js';
import type { Controls } from '../report/html/controls.js';
import { questionsOf } from '../report/questions.js';
import { queueOf } from '../report/queue.js';

export function controlsOf(desk: Desk, queue = queueOf(desk.summary().rows)): Controls {
  const { decisions } = desk;
  const others = desk.others().flatMap(({ result }) => result ?? []);
  return {
    seen: (drafts) => desk.stateOf(drafts),
    left: queue.length,
    items: decisions.items.map((item) => ({ ...item, uses: usersOf(item.id, decisions.marks).length })),
    students: desk.summary().rows.flatMap(({ student: { id }, result }) => {
      const isUnmarked = result?.stages.some(({ byHand, review }) => byHand && (review || byHand.stale));
      return result ? [{ id, isUnmarked: isUnmarked === true }] : [];
    }),
    elsewhere: (key) => others.filter((result) => !key || questionsOf(result).some((one) => one.key === key)).length,
    historyOf: (student) => historyOf(student, decisions),
  };
}
