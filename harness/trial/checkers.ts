// Asks an assignment's checkers about a program's runs, and notes their verdicts in each Transcript.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Assignment, allScenarios } from '../assignment/assignment.js';
import type { OwnFile } from '../assignment/own-files.js';
import type { Program } from '../build/program.js';
import type { Machine } from '../drive/driver.js';
import { jsonScript } from '../drive/json-script.js';
import { playScripts } from '../drive/play-scripts.js';
import type { Transcripts } from '../drive/reads-to-end.js';
import { inquiriesAbout, type PlacedInquiry } from '../judge/checker/inquiries.js';
import { temporaryFolder } from '../process/cleanup.js';
import { groupBy, uniqueBy } from '../support/lists.js';
import { brokenBy, buildChecker, type Ruling, rulingIn } from './checker-program.js';

/** A checker that hangs is found out after so many questions at the most. */
const BATCH = 24;

/** By key. One process grades many students, and most of them give the same answers. */
const known = new WeakMap<OwnFile[], Map<string, Ruling>>();

/** Each checker is built when it is first needed. */
export class Checkers {
  readonly #programs = new Map<OwnFile, Program>();
  readonly #rulings: Map<string, Ruling>;
  readonly #work?: ReturnType<typeof temporaryFolder>;

  constructor(
    private readonly assignment: Assignment,
    private readonly machine: Machine,
    private readonly showHidden = false,
  ) {
    this.#rulings = known.get(assignment.checkers) ?? new Map();
    known.set(assignment.checkers, this.#rulings);
    if (assignment.checkers.length > 0) this.#work = temporaryFolder();
  }

  /** Where they are built. No student's program may see it. */
  get folders(): string[] {
    return this.#work ? [this.#work.path] : [];
  }

  /** `isGranted` passes an answer unasked. */
  async withVerdicts(runs: Transcripts, isGranted = (_: PlacedInquiry) => false): Promise<Transcripts> {
    const { assignment } = this;
    if (assignment.checkers.length === 0) return runs;
    const inquiries = allScenarios(assignment).flatMap((scenario) => {
      const run = runs.get(scenario.id);
      return run ? inquiriesAbout(assignment, scenario, run) : [];
    });
    const open = inquiries.filter((one) => !isGranted(one) && !this.#rulings.has(one.key));
    const distinct = uniqueBy(open, ({ key }) => key);
    for (const [checker, own] of groupBy(distinct, (one) => one.checker)) await this.#ask(checker, own);

    const withVerdicts = new Map(runs);
    for (const [id, own] of groupBy(inquiries, ({ scenario }) => scenario.id)) {
      const checked = uniqueBy(own, ({ check, key }) => check + key).flatMap((one) => {
        const ruling = isGranted(one) ? { passes: true } : this.#rulings.get(one.key);
        return ruling ? { check: one.check, turn: one.turn, key: one.key, ...ruling } : [];
      });
      const run = runs.get(id);
      if (run) withVerdicts.set(id, { ...run, checked });
    }
    return withVerdicts;
  }

  remove(): void {
    this.#work?.remove();
  }

  async #ask(checker: OwnFile, inquiries: PlacedInquiry[]): Promise<void> {
    const program = this.#programs.get(checker) ?? (await this.#build(checker));
    this.#programs.set(checker, program);
    const play = (some: PlacedInquiry[], one: Program) =>
      playScripts(
        one,
        this.machine,
        this.assignment.limits,
        some.map((inquiry) => () => jsonScript(JSON.stringify(inquiry.question))),
      );
    for (let from = 0; from < inquiries.length; from += BATCH) {
      const batch = inquiries.slice(from, from + BATCH);
      const runs = await play(batch, program);
      for (const [at, inquiry] of batch.entries()) {
        const first = runs[at];
        // A host or a busy machine may be why it broke.
        const [run] = first && rulingIn(first) ? [first] : await play([inquiry], { ...program, host: undefined });
        if (!run) continue;
        const ruling = rulingIn(run);
        if (!ruling) throw brokenBy(run, inquiry, this.showHidden);
        this.#rulings.set(inquiry.key, ruling);
      }
    }
  }

  #build(checker: OwnFile): Promise<Program> {
    const { sandbox, driver } = this.machine;
    const [folder = ''] = this.folders;
    const work = mkdtempSync(join(folder, 'checker-'));
    sandbox.adopt(folder);
    const portable = driver.name === 'portable';
    return buildChecker(checker, {
      work,
      sandbox,
      portable,
      wantsHost: true,
      limits: this.assignment.limits,
      hidden: [],
    });
  }
}

/** Lends them out, and then removes their builds. */
export async function withCheckers<T>(
  { assignment, machine, showHidden }: { assignment: Assignment; machine: Machine; showHidden?: boolean },
  use: (checkers: Checkers) => Promise<T>,
): Promise<T> {
  const checkers = new Checkers(assignment, machine, showHidden);
  try {
    return await use(checkers);
  } finally {
    checkers.remove();
  }
}
