import type { DecisionKey } from '../../model/class.js';
import type { Decisions } from './decisions.js';
import { describeDecision, listed, studentOf } from './kinds.js';

const signed = (what: string, { by, at }: { by?: string; at?: string }) =>
  [what, by ? `by ${by}` : [], at ? `on ${at.replace('T', ' at ').replace(/:\d\dZ/, ' UTC')}` : []].flat().join(', ');

/** Who decided or removed what, and when: about one student, or with none about the whole class. */
export function historyOf(
  student: string | undefined,
  decisions: Decisions,
): { what: string; removable?: DecisionKey }[] {
  const standing = listed(decisions, (entry) => studentOf(entry) === student)
    .filter(({ list }) => list !== 'items')
    .map(({ list, key, entry }) => ({ what: signed(describeDecision(list, entry), entry), removable: { list, key } }));
  const marked = Object.entries(decisions.marks.get(student ?? '') ?? {})
    .filter(([, { isDone }]) => isDone)
    .map(([stage, mark]) => ({ what: signed(`"${stage}" was marked`, mark) }));
  const removed = [...decisions.ledger.values()].flatMap(({ list, revisions }) => {
    const [last, gone] = [revisions.at(-1), revisions.findLast(({ entry }) => entry)?.entry];
    if (!last || last.entry || !gone || studentOf(gone) !== student) return [];
    return [{ what: signed(`Removed: ${describeDecision(list, gone)}`, last) }];
  });
  return [...standing, ...marked, ...removed];
}
