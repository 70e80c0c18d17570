import { existsSync, readFileSync } from 'node:fs';
import { type Document, isSeq, parseDocument, Scalar, visit } from 'yaml';
import { type Assignment, checksOf, rulesOf, whyUnknownVariation } from '../../assignment/assignment.js';
import { SamplerunError } from '../../errors.js';
import { DECISION_LISTS } from '../../model/class.js';
import { suggest } from '../../text/words.js';
import { readYaml } from '../../yaml/file.js';
import type { Store } from '../store/store.js';
import type { Decisions } from './decisions.js';
import { describeDecision, keyOf } from './kinds.js';
import { readLedger } from './ledger.js';
import { readMarks } from './marks.js';
import { ENTRY_SCHEMAS, type Entries, type List, type OverrideEntry, overridesSchema } from './schema.js';

export const OVERRIDES_FILE = 'overrides.yaml';
const MAX_BYTES = 16 * 1024 * 1024;

const readFile = (file: string) => readYaml(file, overridesSchema, { maxBytes: MAX_BYTES });

const NEW_FILE = `# The TA's decisions. They survive every regrade. After editing by hand, run: samplerun rescore DIR
# An override has student, reason, and either stage with points or rule with deduction.
format: 1
`;

export function readDecisions(store: Store, assignment: Assignment): Decisions {
  const file = store.path(OVERRIDES_FILE);
  const [marks, ledger] = [readMarks(store), readLedger(store)];
  if (!existsSync(file)) return withKnownItems({ ...overridesSchema.parse({}), marks, ledger }, store);
  const { value, errorAt } = readFile(file);
  const decisions = { ...value, marks, ledger };
  const checks = checksOf(assignment).map(({ id }) => id);
  for (const list of DECISION_LISTS) {
    const seen = new Set<string>();
    for (const [index, entry] of value[list].entries()) {
      const key = keyOf(list, entry);
      if (seen.has(key) && list !== 'rulings') throw errorAt([list, index], twice(list, entry));
      seen.add(key);
      const unknown = 'variation' in entry && whyUnknownVariation(entry.variation, assignment);
      if (unknown) throw errorAt([list, index, 'variation'], unknown);
      if ('check' in entry && !checks.includes(entry.check)) {
        throw errorAt([list, index, 'check'], `There is no check "${entry.check}". ${suggest(entry.check, checks)}`);
      }
    }
  }
  value.overrides.forEach((entry, index) => {
    // A deduction that was once taken stands, also if full marks have since been lowered.
    const fault =
      faultIn(entry, assignment, entry.max ?? storedMax(store, entry)) ??
      (entry.submission ? undefined : excessIn(entry, assignment));
    if (fault) throw errorAt(['overrides', index], fault);
  });
  return withKnownItems(decisions, store);
}

function twice(list: List, entry: Entries[List]): string {
  if (list !== 'overrides') return `An earlier entry decides the same as ${describeDecision(list, entry)}. Delete one.`;
  const { student, stage, rule } = entry as OverrideEntry;
  return `${student} has two overrides of ${stage ?? rule}. Delete one${rule === 'other' ? ', or give each a name' : ''}.`;
}

/** An item that has gone would give its points back in silence. */
function withKnownItems(decisions: Decisions, store: Store): Decisions {
  const known = new Set(decisions.items.map(({ id }) => id));
  for (const [student, stages] of decisions.marks) {
    const lost = Object.values(stages)
      .flatMap(({ notes }) => notes)
      .find(({ item }) => item && !known.has(item));
    if (!lost) continue;
    const file = store.path(OVERRIDES_FILE);
    throw new SamplerunError(
      `${student} is marked with the item "${lost.item}", which ${file} lacks. Put it back under "items".`,
    );
  }
  return decisions;
}

/** What the stage was worth when this student was last graded. */
export const storedMax = (store: Store, { student, stage }: OverrideEntry): number | undefined =>
  stage === undefined ? undefined : store.result(student)?.stages.find(({ id }) => id === stage)?.max;

/** An override for nobody is most likely a slip, and the student who was meant would go without it. */
export function refuseStrangers(store: Store, assignment: Assignment): void {
  const ids = [...new Set([...store.record().students.map(({ id }) => id), ...store.ids()])];
  const decisions = readDecisions(store, assignment);
  for (const list of ['overrides', 'verdicts', 'extensions'] as const) {
    const index = decisions[list].findIndex(({ student }) => student !== undefined && !ids.includes(student));
    const student = decisions[list][index]?.student;
    if (student === undefined) continue;
    throw readFile(store.path(OVERRIDES_FILE)).errorAt(
      [list, index, 'student'],
      `This override is for "${student}", who has no submission, so nothing was exported. Mend or delete it. ${suggestStudent(student, ids)}`,
    );
  }
}

export function suggestStudent(wanted: string, ids: string[]): string {
  const hint = suggest(wanted, ids);
  return hint.length < 200 ? hint : 'grades.csv lists the students.';
}

/** Points that fitted the stage's `formerMax` are no fault. They return to the review queue. */
export function faultIn(
  { stage, points, rule, deduction }: OverrideEntry,
  assignment: Assignment,
  formerMax = 0,
): string | undefined {
  if (stage !== undefined && points !== undefined && rule === undefined && deduction === undefined) {
    const max = assignment.stages.find(({ id }) => id === stage)?.points;
    const ids = assignment.stages.map(({ id }) => id);
    if (max === undefined) return `There is no stage "${stage}". ${suggest(stage, ids)}`;
    return points > Math.max(max, formerMax)
      ? `Stage "${stage}" is worth ${max}, so it cannot get ${points}. Lower the points.`
      : undefined;
  }
  if (rule !== undefined && deduction !== undefined && stage === undefined && points === undefined) {
    const rules = rulesOf(assignment);
    return rules.includes(rule) ? undefined : `There is no rule "${rule}". ${suggest(rule, rules)}`;
  }
  return 'An override needs either "stage" with "points", or "rule" with "deduction".';
}

export const excessIn = ({ deduction = 0 }: OverrideEntry, { points }: Assignment): string | undefined =>
  deduction > points
    ? `Full marks are ${points}, so ${deduction} cannot be taken off. Lower the deduction.`
    : undefined;

/** Replaces the entry at `index`, adds one past the end, or removes one. */
export interface Edit {
  list: List;
  index: number;
  entry?: Entries[List];
}

/** The file as it was last written here. A desk edits it again and again, and parsing is most of that work. */
let lastWritten: { text: string; document: Document } | undefined;

/** The TA's comments and order are kept. */
export function editDecisions(store: Store, edits: Edit[]): void {
  if (edits.length === 0) return;
  const file = store.path(OVERRIDES_FILE);
  const known = existsSync(file) && lastWritten?.text === readFileSync(file, 'utf8') ? lastWritten.document : undefined;
  lastWritten = undefined;
  const document =
    known ?? (existsSync(file) ? readFile(file).document() : parseDocument(NEW_FILE, { schema: 'failsafe' }));
  for (const { list, index, entry } of edits) {
    if (!isSeq(document.get(list))) document.set(list, document.createNode([]));
    if (!entry) {
      document.deleteIn([list, index]);
      continue;
    }
    if (!document.hasIn([list, index])) document.addIn([list], document.createNode({}));
    const values = new Map<string, unknown>(Object.entries(entry));
    for (const key of Object.keys(ENTRY_SCHEMAS[list].shape)) {
      const value = values.get(key);
      if (value === undefined) document.deleteIn([list, index, key]);
      else document.setIn([list, index, key], Array.isArray(value) ? document.createNode(value) : `${value}`);
    }
  }
  visit(document, {
    Collection(_, collection) {
      collection.flow = false;
    },
    // A block of text would have its indent tidied when it is read.
    Scalar(_, scalar) {
      if (String(scalar.value).includes('\n')) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const text = document.toString({ lineWidth: 0 });
  if (Buffer.byteLength(text) > MAX_BYTES) {
    throw new SamplerunError(`${file} would pass its limit of 16 MB, so this was not saved. Shorten its reasons.`);
  }
  store.write(OVERRIDES_FILE, text);
  lastWritten = { text, document };
}
