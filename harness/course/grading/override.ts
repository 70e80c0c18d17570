import type { ClassSummary } from '../../model/class.js';
import { applyChanges, type Change, standingAt } from '../decisions/changes.js';
import { deciderIn } from '../decisions/decider.js';
import { type Flags, requestsOf } from '../decisions/flags.js';
import { describeDecision, studentOf } from '../decisions/kinds.js';
import { openDecisions } from '../decisions/open.js';
import { changeFor } from '../decisions/requests.js';
import { Store, withStore } from '../store/store.js';
import type { OnMove } from './moves.js';
import { publish } from './publish.js';

/** Scores the class again from its stored transcripts. */
export function rescoreClass(folder: string, onMove: OnMove): Promise<ClassSummary> {
  new Store(folder).record();
  return withStore(folder, (store) => publish(store, store.assignment(), onMove));
}

/** Records what `samplerun override` was given, and says what that moved. */
export function decide(folder: string, flags: Flags, say: OnMove): Promise<ClassSummary> {
  new Store(folder).record();
  return withStore(folder, async (store) => {
    const assignment = store.assignment();
    const decisions = openDecisions(store, assignment);
    const decider = deciderIn(store, assignment, decisions, flags.as);
    const changes: Change[] = [];
    for (const request of requestsOf(flags, decider)) {
      const change = changeFor(request, decider);
      const old = standingAt(decisions, change);
      const gone =
        old.list !== 'marks' && old.entry ? describeDecision(old.list, old.entry) : ownDeduction(store, change);
      applyChanges(store, decisions, [change], decider.stamp);
      const hint = change.entry && flags.rule === 'other' ? ' To keep both, give the new one with --add.' : '';
      if (gone && changes.length === 0) say(`${change.entry ? 'Replaced' : 'Removed'} ${gone}.${hint}`);
      changes.push(change);
    }
    const moves: string[] = [];
    const summary = await publish(store, assignment, (move) => moves.push(move));
    const named = changes.map((change) => change.list !== 'marks' && change.entry && studentOf(change.entry));
    const overruled = summary.rows.flatMap(
      ({ student, result }) => (named.includes(student.id) && result?.overruled) || [],
    );
    for (const line of [...(moves.length > 0 ? moves : ['No score moved.']), ...overruled]) say(line);
    return summary;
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
