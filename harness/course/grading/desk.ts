import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Assignment } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { type ClassSummary, nameOf, type Row, type Shard, type StudentResult } from '../../model/class.js';
import type { Draft, Request } from '../../model/request.js';
import { fingerprint } from '../../support/fingerprint.js';
import { suggest } from '../../text/words.js';
import { decisionsFingerprint } from '../decisions/apply.js';
import { applyChanges, type Change, type Stamp, standingAt } from '../decisions/changes.js';
import { type Decider, deciderIn } from '../decisions/decider.js';
import type { Decisions } from '../decisions/decisions.js';
import { OVERRIDES_FILE } from '../decisions/file.js';
import { describeDecision, entryAt, studentOf, verdictKey } from '../decisions/kinds.js';
import { contentOf, LEDGER_FILE } from '../decisions/ledger.js';
import { stateOf } from '../decisions/marks.js';
import { changeFor } from '../decisions/requests.js';
import { isInShard } from '../store/shard.js';
import { Store, withStore } from '../store/store.js';
import { describeMove } from './moves.js';
import { isOutdated, type Roll, settle, summaryOf, takeRoll, warmUp, writeClassReports } from './publish.js';

export interface DeskOptions {
  by?: string;
  section?: string;
  shard?: Shard;
}

/** What to tell the TA of a decision, or of its undoing. */
export interface Outcome {
  said: string;
  /** A line for each score that moved. */
  moves: string[];
  /** Which decision counts, where this one meets another. */
  overruled: string[];
  /** What `undo` takes. */
  id?: string;
}

/**
 * A class held open for one decision after another. It takes the folder's lock only while it writes, so other commands can
 * run beside it, and it reads the folder again when they have changed it. A decision is answered only once every score and
 * report is in line with it, so no figure is ever seen half-way.
 */
export class Desk {
  readonly store: Store;
  #roll!: Roll;
  #rows = new Map<string, Row>();
  #onDisk = '';
  #undoable = new Map<string, { made: Change[]; back: Change[]; what: string }>();
  #turns: Promise<unknown> = Promise.resolve();

  private constructor(
    folder: string,
    private readonly options: DeskOptions,
  ) {
    this.store = new Store(folder);
  }

  static async open(folder: string, options: DeskOptions): Promise<Desk> {
    const desk = new Desk(folder, options);
    const sections = [...new Set(desk.store.record().students.flatMap(({ section }) => section ?? []))];
    if (options.section !== undefined && !desk.store.record().students.some((student) => desk.#shows({ student }))) {
      const next =
        sections.length > 0
          ? suggest(options.section, sections)
          : 'Grade with a --roster that has a column Section, or use --shard.';
      throw new SamplerunError(`Nobody is in section "${options.section}". ${next}`);
    }
    await desk.catchUp();
    warmUp(desk.store, desk.#roll);
    return desk;
  }

  get assignment(): Assignment {
    return this.#roll.assignment;
  }

  get decisions(): Decisions {
    return this.#roll.decisions;
  }

  /** Of this TA's part of the class. */
  summary(): ClassSummary {
    return { ...this.#roll.summary, rows: this.#roll.summary.rows.filter((row) => this.#shows(row)) };
  }

  /** The rest of the class, which a decision for the whole class reaches too. */
  others(): Row[] {
    return this.#roll.summary.rows.filter((row) => !this.#shows(row));
  }

  async catchUp(): Promise<void> {
    if (this.#onDisk !== this.#lookAtDisk()) await this.#inTurn(() => {});
  }

  resultOf(id: string): StudentResult | undefined {
    return this.#rows.get(id)?.result && this.store.result(id);
  }

  /** Stands for all that these requests are about, as it is now. */
  stateOf(drafts: Draft[]): string {
    return fingerprint(
      drafts.map((draft) => {
        const entry = this.#entryNamedBy(draft);
        return [
          entry,
          this.#rows.get(('student' in draft ? draft.student : entry && studentOf(entry)) ?? '')?.result?.fingerprints,
        ];
      }),
    );
  }

  /** `seen` is the state of these requests when their page was made. */
  decide(requests: Request[], seen: string): Promise<Outcome> {
    return this.#inTurn((store) => {
      if (seen !== this.stateOf(requests)) {
        throw new SamplerunError(
          'This was changed in another tab or by another command, so nothing was saved. Reload the page to see it.',
        );
      }
      const decider = this.#decider(store);
      const made = requests.map((request) => changeFor(request, decider));
      const back = made.map((change) => standingAt(this.decisions, change));
      for (const id of studentsNamedBy(made)) {
        const result = decider.resultOf(id);
        if (result && isOutdated(result, this.assignment)) {
          throw new SamplerunError(`${id} was graded with an earlier version of the assignment. Grade again first.`);
        }
      }
      const [id, what] = [randomUUID(), describe(made, back)];
      const effects = this.#apply(store, made, decider.stamp);
      this.#undoable.set(id, { made, back, what });
      return { said: `Saved ${what}.`, ...effects, id };
    });
  }

  /** Each tab knows the ids of its own decisions alone. */
  undo(id: string): Promise<Outcome> {
    return this.#inTurn((store) => {
      const last = this.#undoable.get(id);
      if (!last) throw new SamplerunError('That was undone already.');
      const said = (change: Change) => (change.list === 'marks' ? stateOf(change.entry) : contentOf(change.entry));
      if (last.made.some((change) => said(change) !== said(standingAt(this.decisions, change)))) {
        throw new SamplerunError(`Someone has since changed ${last.what}, so it was not undone.`);
      }
      const decider = this.#decider(store);
      // Undoing a new item removes it, which is refused while a student has it.
      const back = last.back.map((change) =>
        change.list === 'marks' || change.entry ? change : changeFor({ kind: 'remove', ...change }, decider),
      );
      const lost = back.flatMap((change) => (change.list === 'marks' ? change.entry.notes : []));
      if (lost.some(({ item }) => item && !entryAt(this.decisions, 'items', item))) {
        throw new SamplerunError(`An item has since been deleted, so ${last.what} cannot be put back.`);
      }
      this.#undoable.delete(id);
      return { said: `Undid ${last.what}.`, ...this.#apply(store, back.toReversed(), decider.stamp) };
    });
  }

  #shows({ student }: Row): boolean {
    const { section, shard } = this.options;
    return (
      isInShard(student.id, shard) &&
      (section === undefined || student.section?.toLowerCase() === section.toLowerCase())
    );
  }

  #entryNamedBy(draft: Draft) {
    const { decisions } = this;
    if (draft.kind === 'ruling') return entryAt(decisions, 'rulings', draft.doubt ?? '');
    if (draft.kind === 'verdict') return entryAt(decisions, 'verdicts', verdictKey(draft));
    if (draft.kind === 'variation') return entryAt(decisions, 'variations', draft.variation ?? '');
    if (draft.kind === 'item') return entryAt(decisions, 'items', draft.id ?? '');
    return 'list' in draft && draft.list ? entryAt(decisions, draft.list, draft.key ?? '') : undefined;
  }

  #decider(store: Store): Decider {
    const resultOf = (id: string) => this.#rows.get(id)?.result;
    const ids = [...this.#rows.keys()].filter(resultOf);
    return { ...deciderIn(store, this.assignment, this.decisions, this.options.by), ids: () => ids, resultOf };
  }

  #apply(store: Store, changes: Change[], stamp: Stamp): Pick<Outcome, 'moves' | 'overruled'> {
    // If a write fails, what is in memory is ahead of the disk, and the folder is read again.
    this.#onDisk = '';
    applyChanges(store, this.decisions, changes, stamp);
    const named = studentsNamedBy(changes);
    const concerned = named.length === changes.length ? new Set(named) : this.#rows.keys();
    const moves = [...concerned].flatMap((id) => this.#settle(store, id) ?? []);
    writeClassReports(store, this.#roll.summary);
    return { moves, overruled: [...new Set(named)].flatMap((id) => this.#rows.get(id)?.result?.overruled ?? []) };
  }

  /** Returns how the student's score moved, if it did. */
  #settle(store: Store, id: string): string | undefined {
    const row = this.#rows.get(id);
    const before = row?.result;
    if (!before || before.fingerprints.decisions === decisionsFingerprint(before, row.student, this.decisions)) return;
    const stored = store.result(id);
    row.result = stored && summaryOf(settle(store, this.#roll, stored, row.student, () => {}));
    return row.result && describeMove(before, row.result, nameOf(row.student));
  }

  #inTurn<T>(work: (store: Store) => T): Promise<T> {
    const turn = this.#turns.then(() =>
      withStore(this.store.folder, async (store) => {
        if (this.#onDisk !== this.#lookAtDisk()) {
          this.#roll = await takeRoll(store, store.assignment(), () => {});
          this.#rows = new Map(this.#roll.summary.rows.map((row) => [row.student.id, row]));
          this.#onDisk = this.#lookAtDisk();
        }
        const answer = work(store);
        this.#onDisk = this.#lookAtDisk();
        return answer;
      }),
    );
    this.#turns = turn.catch(() => {});
    return turn;
  }

  /** Files are replaced by renaming, which also touches their folder. */
  #lookAtDisk(): string {
    const stats = ['class.json', OVERRIDES_FILE, LEDGER_FILE, 'results', 'marks'].map((name) =>
      statSync(this.store.path(name), { bigint: true, throwIfNoEntry: false }),
    );
    return stats.map((one) => `${one?.ino} ${one?.size} ${one?.mtimeNs}`).join();
  }
}

const studentsNamedBy = (changes: Change[]): string[] =>
  changes.flatMap((change) =>
    change.list === 'marks' ? change.student : ((change.entry && studentOf(change.entry)) ?? []),
  );

function describe([first, ...more]: Change[], [old]: Change[]): string {
  if (!first || first.list === 'marks') return `${first?.student}’s marks for "${first?.stage}"`;
  const entry = first.entry ?? (old?.list === 'marks' ? undefined : old?.entry);
  const what = `${first.entry ? '' : 'the removal of '}${entry && describeDecision(first.list, entry)}`;
  return more.length > 0 ? `${what} and ${more.length} more` : what;
}
