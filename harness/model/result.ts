import type { Start, Transcript } from './transcript.js';

export type Verdict = 'passed' | 'failed' | 'not-reached' | 'unsure';
/** `other` is a TA's own deduction, which the harness never finds. `variation` is a failure on input that does not count yet. */
export type Rule = 'turn-in' | 'file-name' | 'no-arrays' | 'late' | 'other' | 'variation';
export type DriverName = 'lock-step' | 'portable';
export type SandboxName = 'bubblewrap' | 'none';

export interface Place {
  file: string;
  line: number;
}

export interface Diagnostic extends Place {
  message: string;
}

/** A line of the student's source, and what there is to say of it in a beginner's words. */
export interface Remark extends Diagnostic {
  text: string;
}

/** Why the first lost points were lost. It never changes a score, and tells nothing of a hidden scenario. */
export interface Diagnosis {
  /** The check whose evidence `cause` and `hint` are about. A build that failed has none. */
  check?: string;
  /** Where the program crashed, ran on without end, misused memory, or allocated what it leaks. */
  cause?: Remark & { kind: 'crash' | 'loop' | 'wait' | 'misuse' | 'build' };
  hint?: { message: string } | Remark;
  /** A line in which the program told of its own failure on the way, and how many lines had been typed by then. */
  complaint?: { turn: number; text: string };
  /** `isOnTheWay` says that the run which shows the fault came by that line first. */
  warnings: (Remark & { isOnTheWay?: true })[];
}

/** A TA's figure. `harness` is what stood there before; `stale` means that the submission has changed since. */
export interface Override {
  harness: number;
  reason: string;
  stale: boolean;
  /** What the stage was worth when the figure was set, if that has changed since. */
  formerMax?: number;
}

/** A breach of one of the assignment's rules. */
export interface Finding {
  rule: Rule;
  deduction: number;
  review: boolean;
  message: string;
  places: Place[];
  /** Tells a TA's several deductions apart. */
  name?: string;
  override?: Override;
  /** Of the rule `variation`. `partlyCounts` says that other scenarios of the variation have been accepted. */
  variation?: { id: string; title: string; partlyCounts: boolean };
  /** Its shortest failure, and all the input of that scenario. A student sees neither of a hidden one. */
  evidence?: Evidence;
  input?: string;
}

/** Why a submission could not be played at all. */
export interface Problem {
  kind: 'unreadable' | 'build';
  message: string;
  detail: string;
  diagnostics: Diagnostic[];
}

/** The turn that best shows why a check did not pass. */
export interface Evidence {
  scenario: string;
  start?: Start;
  /** Every line typed up to that turn. Empty at the opening. */
  typed: string[];
  /** The written file that `expected` and `actual` are from. */
  file?: string;
  reason: string;
  expected: string[];
  /** The lines of the turn that were judged, and all that it printed. */
  actual: string[];
  printed?: string[];
  /** For two grids to be shown side by side: the names of the cells that differ, row by row. */
  differences?: string[];
  /** What the program said, where `actual` is a grid. */
  said?: string[];
  /** The words that a class-wide ruling can accept or reject. */
  wording?: string;
  /** The id of that wording, for `samplerun override --doubt`. */
  doubt?: string;
}

export interface CheckResult {
  id: string;
  title: string;
  /** The author's own words, where it has not passed. */
  hint?: string;
  verdict: Verdict;
  /** The stage's points that this check cost or left undecided. */
  lost: number;
  /** The part of `lost` that a TA may give. */
  undecided: number;
  /** The rules of judge/score/policy/ that changed its verdict or its credit. */
  policy?: string[];
  tries: number;
  passes: number;
  /** The other tries: the names of their faults in judge/faults.ts, and the share of 1 that each of them earned. */
  faults?: { names: string[]; earned: number; tries: number }[];
  evidence?: Evidence;
  /** In a check that failed: another turn, on which a TA has to decide. */
  question?: Evidence;
  /** The reason of a TA's ruling or waiver that decided this check. */
  ruling?: string;
}

/** What a TA wrote on a stage that is marked by hand. */
export interface HandNote extends Partial<Place> {
  text: string;
  deduction: number;
  /** The id of the reusable item that it applies. */
  item?: string;
  /** In place of `line`, where the student has since changed that line: its number and its text at the time. */
  earlier?: { line: number; code?: string };
}

export interface StageResult {
  id: string;
  title: string;
  points: number;
  max: number;
  /** What a TA may add. */
  undecided: number;
  review: boolean;
  /** A reason that concerns the whole stage. */
  reason?: string;
  /** The rules of judge/score/policy/ that changed its points. */
  policy?: string[];
  checks: CheckResult[];
  /** In a class's results. `stale` means that the submission has changed since it was marked. */
  byHand?: { isMarked: boolean; stale: boolean; notes: HandNote[] };
  override?: Override;
}

export interface ScenarioResult {
  id: string;
  name: string;
  hidden: boolean;
  verdict: Verdict;
  /** Of a generated scenario: the id of its variation, and whether it counts. */
  variation?: string;
  counts?: boolean;
  /** Absent where the scenario was not played, or is hidden from the reader. */
  transcript?: Transcript;
}

/** What was learned of a submission before any judging. With the transcripts, it is enough to score again. */
export interface Circumstances {
  /** `lacks` is a file or library that the program failed for want of. */
  submission: { name: string; language?: string; main?: string; lacks?: string };
  driver: DriverName;
  sandbox: SandboxName;
  strict: boolean;
  problem?: Problem;
  diagnosis?: Diagnosis;
  /** Why lost points may not be the program's fault. It turns them all into undecided ones. */
  caveat?: string;
  findings: Finding[];
  /** Reminders and choices made. They carry no points. */
  notes: string[];
}

export interface Result extends Circumstances {
  schema: 1;
  assignment: string;
  title: string;
  score: number;
  max: number;
  undecided: number;
  review: boolean;
  /** A reason that concerns the whole score. */
  reason?: string;
  stages: StageResult[];
  scenarios: ScenarioResult[];
  /** The variations with a scenario that did not pass, whether it counts or not. */
  missedVariations?: string[];
  /** The only part that differs between two runs. */
  timings: { buildMs: number; playMs: number };
}

/** The ids of the scenarios that show a fault, a doubt or a finding. */
export const citedIn = ({ stages, findings }: Result): string[] =>
  [...stages.flatMap(({ checks }) => checks), ...findings].flatMap(({ evidence }) => evidence?.scenario ?? []);

export const round = (points: number): number => Math.round((points + Number.EPSILON) * 100) / 100;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The one place where a score is added up, so that every report shows the same figure. */
export function totals(stages: StageResult[], findings: Finding[]): Pick<Result, 'score' | 'undecided' | 'review'> {
  const earned = sum(stages.map((stage) => stage.points)) - sum(findings.map((finding) => finding.deduction));
  return {
    score: round(Math.max(0, earned)),
    undecided: round(sum(stages.map((stage) => stage.undecided))),
    review: [...stages, ...findings].some((part) => part.review),
  };
}
