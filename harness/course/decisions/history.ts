import type { Request } from '../../class.js';
import { describeDecision, KINDS } from './kinds.js';
import type { Decisions, Entries, List } from './schema.js';

const signed = (what: string, { by, at }: { by?: string; at?: string }) =>
  [what, by ? `by ${by}` : [], at ? `on ${at.replace('T', ' at ').replace(/:\d\dZ/, ' UTC')}` : []].flat().join(', ');

/** Who decided what, and when: about one student, or with none about the whole class. */
export function historyOf(student: string | undefined, decisions: Decisions): { what: string; remove?: Request }[] {
  const own = <Name extends List>(list: Name) =>
    (decisions[list] as Entries[Name][])
      .filter((entry) => KINDS[list].subject(entry).student === student)
      .map((entry) => ({
        what: signed(describeDecision(list, entry), entry),
        remove: { ...KINDS[list].subject(entry), remove: true },
      }));
  const marks = Object.entries(decisions.marks.get(student ?? '') ?? {}).filter(([, { isDone }]) => isDone);
  return [
    ...[own('overrides'), own('rulings'), own('verdicts'), own('extensions')].flat(),
    ...marks.map(([stage, mark]) => ({ what: signed(`"${stage}" was marked`, mark) })),
  ];
}
