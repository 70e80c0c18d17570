import { statSync } from 'node:fs';
import type { Assignment } from '../../assignment/assignment.js';
import type { ClassSummary, Request, Row, Shard, StudentResult } from '../../class.js';
import { SamplerunError } from '../../errors.js';
import { fingerprint } from '../../support/fingerprint.js';
import { plural, suggest } from '../../text/words.js';
import { decisionsFingerprint } from '../decisions/apply.js';
import { applyChanges, type Change, entryAt, standingAt } from '../decisions/changes.js';
import { OVERRIDES_FILE } from '../decisions/file.js';
import { describeDecision, keyOf } from '../decisions/kinds.js';
import { revisionOf } from '../decisions/marks.js';
import { changeFor, deciderIn } from '../decisions/requests.js';
import type { Decisions } from '../decisions/schema.js';
import { isInShard } from '../store/shard.js';
import { Store, withStore } from '../store/store.js';
import { isOutdated, type Roll, settle, summaryOf, takeRoll, warmUp, writeClassReports } from './publish.js';

/** A decision that concerns many is answered after this long, and the rest are brought up to date behind it. */
const WORK_MS = 80;
/** So many are always done, so that a small class is never seen half-way. */
const SETTLED_AT_ONCE = 8;
const QUIET_MS = 1500;
const MOVES_TOLD = 3;

export interface DeskOptions {
  by?: string;
  section?: string;
  shard?: Shard;
}

/**
 * A class held open for one decision after another. It takes the folder's lock only while it writes, so other commands can
 * run beside it, and it reads the folder again when they have changed it. A decision is on the disk before its results are.
 */
export class Desk {
  readonly store: Store;
  #roll!: Roll;
  #rows = new Map<string, Row>();
  #onDisk = '';
  #pending = new Set<string>();
  #undoable: { id: string; made: Change[]; back: Change[]; what: string }[] = [];
  #turns: Promise<unknown> = Promise.resolve();
  #timer?: NodeJS.Timeout;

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

  summary(): ClassSummary {
    return { ...this.#roll.summary, rows: this.#roll.summary.rows.filter((row) => this.#shows(row)) };
  }

  isPending = (id: string): boolean => this.#pending.has(id);

  undoable = (): string | undefined => this.#undoable.at(-1)?.id;

  async catchUp(): Promise<void> {
    if (this.#onDisk !== this.#lookAtDisk()) await this.#inTurn(() => {});
  }

  async finishPending(): Promise<void> {
    while (this.#pending.size > 0) await this.#inTurn((store) => this.#work(store, () => {}));
  }

  async resultOf(id: string): Promise<StudentResult | undefined> {
    if (this.#pending.has(id)) await this.#inTurn((store) => this.#settle(store, id, () => {}));
    return this.#rows.get(id)?.result && this.store.result(id);
  }

  /** Stands for all that these requests are about, as it is now. */
  stateOf(requests: Request[]): string {
    return fingerprint(
      requests.map(({ student, doubt = '', check = '', item = '' }) => {
        const { result } = this.#rows.get(student ?? '') ?? {};
        const verdict = keyOf('verdicts', { check, verdict: 'waived', reason: '' });
        if (result) return [result.fingerprints, this.#pending.has(result.student.id)];
        return [
          entryAt(this.decisions, 'rulings', doubt),
          entryAt(this.decisions, 'verdicts', verdict),
          entryAt(this.decisions, 'items', item),
        ];
      }),
    );
  }

  /** Returns what to tell the TA. `seen` is the state of these requests when their page was made. */
  decide(requests: Request[], seen: string): Promise<string> {
    return this.#inTurn((store) => {
      if (seen !== this.stateOf(requests)) throw changedMeanwhile();
      const resultOf = (id: string) => this.#rows.get(id)?.result;
      const outdated = requests
        .map(({ student = '' }) => resultOf(student))
        .find((result) => result && isOutdated(result, this.assignment));
      if (outdated)
        throw new SamplerunError(
          `${outdated.student.id} was graded with an earlier version of the assignment. Grade again first.`,
        );
      const ids = [...this.#rows.keys()].filter(resultOf);
      const decider = {
        ...deciderIn(store, this.assignment, this.decisions, this.options.by),
        ids: () => ids,
        resultOf,
      };
      const made = requests.map((request) => changeFor(request, decider));
      const back = made.map((change) => standingAt(this.decisions, change));
      const what = describe(made, back);
      const moves = this.#apply(store, made);
      this.#undoable.push({ id: fingerprint(made, this.#undoable.length), made, back, what });
      return [`Saved ${what}.`, ...moves].join(' ');
    });
  }

  undo(seen: string): Promise<string> {
    return this.#inTurn((store) => {
      const last = this.#undoable.at(-1);
      if (last?.id !== seen) throw changedMeanwhile();
      this.#undoable.pop();
      const contentOf = (change: Change) =>
        change.list === 'marks' ? revisionOf(change.entry) : fingerprint(change.entry);
      if (last.made.some((change) => contentOf(change) !== contentOf(standingAt(this.decisions, change)))) {
        throw new SamplerunError(`Someone has since changed ${last.what}, so it was not undone.`);
      }
      return [`Undid ${last.what}.`, ...this.#apply(store, last.back.toReversed())].join(' ');
    });
  }

  #shows({ student }: Row): boolean {
    const { section, shard } = this.options;
    return (
      isInShard(student.id, shard) &&
      (section === undefined || student.section?.toLowerCase() === section.toLowerCase())
    );
  }

  #apply(store: Store, changes: Change[]): string[] {
    // If a write fails, what is in memory is ahead of the disk, and the folder is read again.
    this.#onDisk = '';
    applyChanges(store, this.decisions, changes);
    const named = changes.map((change) => (change.list === 'marks' ? change.student : studentOf(change)));
    for (const id of named.includes(undefined) ? this.#rows.keys() : named) {
      const { student, result } = this.#rows.get(id ?? '') ?? {};
      if (student && result && result.fingerprints.decisions !== decisionsFingerprint(result, student, this.decisions))
        this.#pending.add(student.id);
    }
    const [concerned, moves] = [this.#pending.size, [] as string[]];
    this.#work(store, (move) => moves.push(`${move}.`));
    return concerned > MOVES_TOLD ? [`It concerns ${plural(concerned, 'student')}.`] : moves;
  }

  #settle(store: Store, id: string, onMove: (move: string) => void): void {
    const [row, stored] = [this.#rows.get(id), store.result(id)];
    if (row && stored) row.result = summaryOf(settle(store, this.#roll, stored, row.student, onMove));
    this.#pending.delete(id);
  }

  /** Does a share of what is pending, and sees to it that the rest and then the class's reports follow. */
  #work(store: Store, onMove: (move: string) => void): void {
    const until = performance.now() + WORK_MS;
    for (const [at, id] of [...this.#pending].entries()) {
      if (at < SETTLED_AT_ONCE || performance.now() < until) this.#settle(store, id, onMove);
    }
    const isDone = this.#pending.size === 0;
    const next = (later: Store) =>
      isDone ? writeClassReports(later, this.#roll.summary) : this.#work(later, () => {});
    clearTimeout(this.#timer);
    // If the folder is busy, the command that has it does this work.
    this.#timer = setTimeout(() => this.#inTurn(next).catch(() => {}), isDone ? QUIET_MS : WORK_MS);
  }

  #inTurn<T>(work: (store: Store) => T): Promise<T> {
    const turn = this.#turns.then(() =>
      withStore(this.store.folder, async (store) => {
        if (this.#onDisk !== this.#lookAtDisk()) {
          this.#roll = await takeRoll(store, store.assignment(), () => {});
          this.#rows = new Map(this.#roll.summary.rows.map((row) => [row.student.id, row]));
          this.#pending.clear();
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
    const stats = ['class.json', OVERRIDES_FILE, 'results', 'marks'].map((name) =>
      statSync(this.store.path(name), { bigint: true, throwIfNoEntry: false }),
    );
    return stats.map((one) => `${one?.ino} ${one?.size} ${one?.mtimeNs}`).join();
  }
}

const changedMeanwhile = () =>
  new SamplerunError(
    'This was changed in another tab or by another command, so nothing was saved. Reload the page to see it.',
  );

const studentOf = ({ entry }: Change): string | undefined => (entry && 'student' in entry ? entry.student : undefined);

function describe([first, ...more]: Change[], [old]: Change[]): string {
  if (!first || first.list === 'marks') return `${first?.student}’s marks for "${first?.stage}"`;
  const entry = first.entry ?? (old?.list === 'marks' ? undefined : old?.entry);
  const what = `${first.entry ? '' : 'the removal of '}${entry && describeDecision(first.list, entry)}`;
  return more.length > 0 ? `${what} and ${more.length} more` : what;
}
