import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultOf, rowsOf } from '../../../test-helpers/classes.js';
import { lacks, scratch } from '../../../test-helpers/helpers.js';
import { copyOf, doubler, handIn, smallAssignment } from '../../../test-helpers/small-course.js';
import { loadAssignment, SamplerunError } from '../../index.js';
import { overrideKey } from '../../model/class.js';
import { copyFolder } from '../../support/copy-folder.js';
import { Desk } from '../grading/desk.js';
import { gradeClass } from '../grading/grade.js';
import { mergeFolders } from '../merging/merge.js';
import { verdictKey } from './kinds.js';

const STUDENTS = ['ann', 'bob'];
const RUNS = Number(process.env.MODEL_RUNS ?? 2);

/** The model: a student's score, from their work and the figure of each decision that stands. */
function scoreOf(work, { points, waiver, verdict, ruling, deduction, lateness, marks, item }) {
  const answers = points ?? (!work.isWrong || waiver ? 10 : 0);
  const isAccepted = ruling === undefined ? verdict === 'accepted' : ruling;
  const refusals = !work.isDoubtful || isAccepted ? 4 : 2;
  const style = marks?.isDone ? 3 - (marks.hasItem ? item : 0) : 0;
  const daysLate = lateness?.days ?? Math.max(0, work.days - (lateness?.extra ?? 0));
  return Math.max(0, answers + refusals + style - Math.min(20, 2 * daysLate) - (deduction ?? 0));
}

/** Each kind of decision: its request, and the figure that the model keeps. `n` is from 0 to 3. */
const KINDS = {
  points: (student, n) => [{ kind: 'points', student, stage: 'answers', points: n * 3 }, n * 3],
  deduction: (student, n) => [{ kind: 'deduction', student, rule: 'other', deduction: n }, n],
  waiver: (student) => [{ kind: 'verdict', student, check: 'doubles', verdict: 'waived' }, true],
  verdict(student, n) {
    const verdict = n % 2 ? 'accepted' : 'rejected';
    return [{ kind: 'verdict', student, check: 'refuses', verdict }, verdict];
  },
  lateness: (student, n) =>
    n % 2
      ? [{ kind: 'days-late', student, days: n - 1 }, { days: n - 1 }]
      : [{ kind: 'extension', student, until: `2026-02-0${6 + n} 12:00` }, { extra: n }],
  marks: (student, n, old = {}, { itemId }) =>
    n % 2
      ? [
          { kind: 'done', student, stage: 'style' },
          { ...old, isDone: true },
        ]
      : [
          { kind: 'note', student, stage: 'style', item: itemId },
          { ...old, hasItem: !old.hasItem },
        ],
  ruling: (_, n, __, { doubt }) => [{ kind: 'ruling', doubt, accept: n % 2 === 1 }, n % 2 === 1],
  item: (_, n, __, { itemId }) => [{ kind: 'item', stage: 'style', id: itemId, title: 'Long lines', deduction: n }, n],
};

const REMOVALS = {
  points: (student) => ({ list: 'overrides', key: overrideKey({ student, stage: 'answers' }) }),
  deduction: (student) => ({ list: 'overrides', key: overrideKey({ student, rule: 'other' }) }),
  waiver: (student) => ({ list: 'verdicts', key: verdictKey({ student, check: 'doubles' }) }),
  verdict: (student) => ({ list: 'verdicts', key: verdictKey({ student, check: 'refuses' }) }),
  lateness: (student) => ({ list: 'extensions', key: student }),
  ruling: (_, { doubt }) => ({ list: 'rulings', key: doubt }),
};

const placeOf = (kind, student) => (kind === 'ruling' || kind === 'item' ? kind : `${student} ${kind}`);

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })));
const step = fc.record({
  does: weighted({ decide: 10, remove: 4, undo: 3, merge: 4, copy: 1, resubmit: 2, grade: 1 }),
  folder: fc.nat(1),
  student: fc.constantFrom(...STUDENTS),
  kind: fc.constantFrom(...Object.keys(KINDS)),
  n: fc.nat(3),
});

/** Two TAs' folders. Beside each, the model has each student's work, and every state that each decision has had there. */
class World {
  assignment = loadAssignment(smallAssignment());
  download = { ann: { isWrong: true, isDoubtful: true, days: 0 }, bob: { isDoubtful: true, days: 1 } };
  count = 0;

  async start() {
    const first = { out: scratch(), states: {}, undoable: [] };
    await this.gradeInto(first);
    first.desk = await Desk.open(first.out, {});
    await this.send(first, { kind: 'item', stage: 'style', title: 'Long lines', deduction: 1 });
    first.states.item = [{ id: 0, figure: 1 }];
    this.itemId = first.desk.decisions.items[0].id;
    this.doubt = resultOf(first.out, 'ann').stages[1].checks[0].evidence.doubt;
    const out = copyOf(first.out);
    const { works, states } = structuredClone({ works: first.works, states: first.states });
    this.folders = [first, { out, works, states, undoable: [], desk: await Desk.open(out, {}) }];
  }

  async gradeInto(folder) {
    const files = STUDENTS.map((id) => handIn(id, doubler(this.download[id]), this.download[id]));
    const options = { out: folder.out, jobs: 1, sandbox: 'off', onMove() {}, onProgress() {} };
    await gradeClass(this.assignment, scratch(Object.assign({}, ...files)), options);
    folder.works = structuredClone(this.download);
  }

  async send({ desk }, request) {
    await desk.catchUp();
    return desk.decide([{ reason: 'A reason', ...request }], desk.stateOf([request]));
  }

  note(folder, place, state) {
    folder.states[place] = [...(folder.states[place] ?? []), { ...state, id: ++this.count }];
  }

  async change(folder, place, request, state) {
    const { id } = await this.send(folder, request);
    folder.undoable.push({ id, place, before: folder.states[place]?.at(-1) });
    this.note(folder, place, state);
  }

  decide(folder, { student, kind, n }) {
    const [place, old] = [placeOf(kind, student), folder.states[placeOf(kind, student)]?.at(-1)];
    const [request, figure] = KINDS[kind](student, n, old?.figure, this);
    const madeOn = request.kind === 'note' ? old?.madeOn : request.student && folder.works[student].days;
    return this.change(folder, place, request, { figure, madeOn });
  }

  remove(folder, { student, n }) {
    const stands = (kind) => folder.states[placeOf(kind, student)]?.at(-1).figure !== undefined;
    const kinds = Object.keys(REMOVALS).filter(stands);
    const kind = kinds[n % kinds.length] ?? 'points';
    return this.change(folder, placeOf(kind, student), { kind: 'remove', ...REMOVALS[kind](student, this) }, {});
  }

  async undo(folder) {
    const { id = '', place, before } = folder.undoable.pop() ?? {};
    await folder.desk.undo(id);
    this.note(folder, place, { ...before });
  }

  resubmit(folder, { student, n }) {
    const days = this.download[student].days + 1;
    this.download[student] = { isWrong: n % 2 === 1, isDoubtful: n > 1, days };
    return this.gradeInto(folder);
  }

  grade(folder) {
    return this.gradeInto(folder);
  }

  copy(folder, _, from) {
    rmSync(folder.out, { recursive: true });
    copyFolder(from.out, folder.out);
    Object.assign(folder, structuredClone({ works: from.works, states: from.states }), { undoable: [] });
  }

  async merge(folder, _, from) {
    const knows = (states, others) => others.length === 0 || states.some(({ id }) => id === others.at(-1).id);
    const places = Object.keys(from.states).map((place) => [place, folder.states[place] ?? [], from.states[place]]);
    const hasRivals = places.some(([, ours, theirs]) => !knows(ours, theirs) && !knows(theirs, ours));
    await mergeFolders([from.out], folder.out, () => {}).catch((error) => {
      expect(hasRivals, error.message).toBe(true);
      throw error;
    });
    for (const [place, ours, theirs] of places.filter(([, ours, theirs]) => !knows(ours, theirs))) {
      const parted = ours.findLast((state) => knows(theirs, [state]));
      const said = ({ figure, madeOn } = {}) => JSON.stringify([figure, madeOn]);
      const isOursUnchanged = knows(theirs, ours) || said(ours.at(-1)) === said(parted);
      folder.states[place] = isOursUnchanged ? [...ours, ...theirs] : [...theirs, ...ours];
      if (!knows(theirs, ours)) this.note(folder, place, folder.states[place].at(-1));
    }
    for (const id of STUDENTS) if (from.works[id].days > folder.works[id].days) folder.works[id] = from.works[id];
  }
}

function expectTheModel({ out, works, states }, after) {
  for (const { student, score } of rowsOf(out)) {
    const latest = Object.keys(KINDS).map((kind) => [kind, states[placeOf(kind, student)]?.at(-1) ?? {}]);
    const figures = Object.fromEntries(latest.map(([kind, { figure }]) => [kind, figure]));
    const stale = latest.filter(([, { madeOn }]) => madeOn !== undefined && madeOn !== works[student].days);
    expect(
      { score: Number(score), asked: resultOf(out, student).rechecks?.length ?? 0 },
      `${student} ${after}`,
    ).toEqual({
      score: scoreOf(works[student], figures),
      asked: stale.length,
    });
  }
}

describe.skipIf(lacks('gcc'))(
  'after any steps, each score is the model’s, and each decision on replaced work is asked about',
  () => {
    const runs = fc.sample(fc.array(step, { minLength: 60, maxLength: 60 }), { seed: 23, numRuns: RUNS });

    test.each(runs.map((steps, at) => [at + 1, steps]))('run %i', async (_, steps) => {
      const world = new World();
      await world.start();
      let granted = 0;
      for (const [at, one] of steps.entries()) {
        const [folder, other] = [world.folders[one.folder], world.folders[1 - one.folder]];
        try {
          await world[one.does](folder, one, other);
          granted++;
        } catch (error) {
          // A refusal changes nothing, and so neither does the model.
          if (!(error instanceof SamplerunError)) throw error;
        }
        expectTheModel(folder, `after step ${at}: ${JSON.stringify(one)}`);
      }
      expect(granted).toBeGreaterThan(steps.length / 2);
    });
  },
);
