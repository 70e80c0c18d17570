// Every guess that the judge makes is a named rule, in a list that is tried in order. rules.test.ts runs each example.
import type { Verdict } from '../model/result.js';

/** A tiny assignment, and a program of it, in which a rule decides something. */
export interface Example {
  /** Each scenario's golden, as in "Number: ⟦3⟧\nTwice: 6\n". Its steps are the typed lines. */
  goldens: string[];
  /** What the program shows in each scenario, in the same form. By default that is the goldens. */
  program?: string[];
  /** By variation, the goldens of generated scenarios that count. `changes` makes the program's runs of them. */
  generated?: Record<string, string[]>;
  /** The lines that exploring has seen the reference print, masked as in text/replies.ts. */
  replies?: string[];
  /** The same, of those that never depend on an earlier round. */
  memoryless?: string[];
  /** In place of `program`: pairs of a text in the goldens, and what the program has for it. */
  changes?: [golden: string, program: string][];
  /** Keys of assignment.yaml. By default it has one text check, `answers`, which every step names. */
  rubric?: Record<string, unknown>;
  /** Keys of each scenario's file, such as `args`, or `steps` that name their checks. */
  scenarios?: Record<string, unknown>[];
  /** More files in the assignment's folder, by their paths. */
  files?: Record<string, string>;
  /** What else was seen of every run, such as a crash or `unsteady`. */
  seen?: Record<string, unknown>;
  /** The same, of single runs by their place in `goldens`. */
  seenIn?: Record<number, Record<string, unknown>>;
  /** By a run's place and a turn's, what the program printed when that step was played alone. */
  alone?: Record<number, Record<number, string>>;
  /** What else the judge is told, such as `strict`, `caveat` or `rulings`. */
  told?: Record<string, unknown>;
  /** The worst verdict that a check then has. */
  verdict: Verdict;
}

export interface Rule<Subject, Decision> {
  /** In lower case with hyphens, and unique in the judge. `samplerun explain` prints it. */
  name: string;
  /** One or two sentences, for an instructor. */
  reason: string;
  example: Example;
  /** Nothing, where the rule does not apply. */
  decide(subject: Subject): Decision | undefined;
}

export interface RuleList<Subject, Decision> {
  /** What its rules settle, as in "Must a program have this line of the golden?" */
  question: string;
  rules: Rule<Subject, Decision>[];
}

export interface Decided<Decision> {
  rule: string;
  decision: Decision;
}

/** The decision of the first rule that applies. */
export function firstRule<Subject, Decision>(
  { rules }: RuleList<Subject, Decision>,
  subject: Subject,
): Decided<Decision> | undefined {
  for (const rule of rules) {
    const decision = rule.decide(subject);
    if (decision !== undefined) return { rule: rule.name, decision };
  }
  return undefined;
}

/** For a list whose rules add up: the decisions of all that apply, in their order. */
export const everyRule = <Subject, Decision>(
  { rules }: RuleList<Subject, Decision>,
  subject: Subject,
): Decided<Decision>[] =>
  rules.flatMap((rule) => {
    const decision = rule.decide(subject);
    return decision === undefined ? [] : [{ rule: rule.name, decision }];
  });

/** For a list whose last rule is the default, so that some rule always decides. */
export function decidedBy<Subject, Decision>(list: RuleList<Subject, Decision>, subject: Subject): Decided<Decision> {
  const decided = firstRule(list, subject);
  if (!decided) throw new Error(`No rule decides: ${list.question}`);
  return decided;
}
