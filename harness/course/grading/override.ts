import type { ClassSummary, Request } from '../../class.js';
import { applyChanges, type Change, standingAt } from '../decisions/changes.js';
import { readDecisions } from '../decisions/file.js';
import { describeDecision } from '../decisions/kinds.js';
import { changeFor, deciderIn } from '../decisions/requests.js';
import { Store, withStore } from '../store/store.js';
import { type OnMove, publish } from './publish.js';

/** Records the decision, if there is one, and scores the class again from its stored transcripts. */
export function decide(
  folder: string,
  request: (Request & { as?: string }) | undefined,
  onMove: OnMove,
): Promise<ClassSummary> {
  new Store(folder).record();
  return withStore(folder, (store) => {
    const assignment = store.assignment();
    if (request) {
      const decisions = readDecisions(store, assignment);
      const change = changeFor(request, deciderIn(store, assignment, decisions, request.as));
      const old = standingAt(decisions, change);
      const gone =
        old.list !== 'marks' && old.entry ? describeDecision(old.list, old.entry) : ownDeduction(store, change);
      applyChanges(store, decisions, [change]);
      const hint = change.entry && request.rule === 'other' ? ' To keep both, give the new one with --add.' : '';
      if (gone) onMove(`${change.entry ? 'Replaced' : 'Removed'} ${gone}.${hint}`);
    }
    return publish(store, assignment, onMove);
  });
}

/** What samplerun itself had taken off under the rule that a change is about. */
function ownDeduction(store: Store, { entry }: Change): string | undefined {
  if (!entry || !('rule' in entry) || !entry.rule) return undefined;
  const found = store
    .result(entry.student)
    ?.findings.find(({ rule, deduction, override }) => rule === entry.rule && deduction > 0 && !override);
  return found && describeDecision('overrides', { ...entry, deduction: found.deduction, reason: found.message });
}
