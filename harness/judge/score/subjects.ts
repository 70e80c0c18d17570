import { isGenerated, type Replies, type Scenario } from '../../assignment/assignment.js';
import type { Check, Stage } from '../../assignment/schema.js';
import type { Verdict } from '../../model/result.js';
import type { Transcript } from '../../model/transcript.js';
import type { RuleList } from '../rule.js';
import type { Try } from '../turns/compare.js';
import type { Conduct } from '../turns/conduct.js';
import type { TurnPair } from '../turns/pairs.js';
import type { Priced } from './prices.js';
import type { Ruling } from './rulings.js';

/** The names of the rules that have changed something. */
export interface Traced {
  policy: string[];
}

export interface Ruled extends Try, Priced, Traced {
  isSetAside?: boolean;
  /** The reason of a class-wide ruling that decided it. */
  ruling?: string;
}

/** `proven` is what is earned if a TA rules against every doubt, and `possible` if for. Here they are shares of 1. */
export interface CheckScore extends Traced {
  check: Check;
  verdict: Verdict;
  tries: Ruled[];
  /** Its tries in the generated scenarios that count, and whether they have cost it anything. */
  generated: Ruled[];
  isLowered?: boolean;
  /** The reason of a TA's verdict on it. */
  ruling?: string;
  proven: number;
  possible: number;
}

/** Here they are points. */
export interface StageScore extends Traced {
  stage: Stage;
  checks: CheckScore[];
  proven: number;
  possible: number;
  /** The points of checks that were not reached, and are not earned. */
  unreached: number;
  reason?: string;
}

export interface Setting {
  checks: Check[];
  hasBoard: boolean;
  pairs: TurnPair[];
  turnsOf: Map<Scenario, TurnPair[]>;
  conduct: Conduct;
  replies?: Replies;
  /** How a try went when its step was played without the earlier rounds, if it was. */
  alone?(one: Try): Verdict | undefined;
  transcripts: Map<string, Transcript>;
  /** The scenarios for which the submission's time ran out. */
  unplayed: Scenario[];
  rulings: Ruling[];
  caveat?: string;
  /** The stages in which a TA has given points. */
  credited?: string[];
  /** How a TA has settled the doubts of single checks. */
  verdicts?: { check: string; accept: boolean; reason: string }[];
}

/** What a rule of the policy looks at: one try, check or stage, beside all the others. */
export interface Case<Subject, All = Subject[], Context = Setting> {
  one: Subject;
  all: All;
  context: Context;
}

/** A rule decides what to change. */
export type Policy<Subject, All = Subject[], Context = Setting> = RuleList<
  Case<Subject, All, Context>,
  Partial<Subject>
>;

export const SET_ASIDE = { isSetAside: true };

/** Each rule sees what the earlier ones have left. What is set aside is passed on, and no rule sees it again. */
export function applyPolicy<Subject extends Traced & { isSetAside?: boolean }, All, Context>(
  { rules }: Policy<Subject, All, Context>,
  subjects: Subject[],
  overview: (standing: Subject[]) => All,
  context: Context,
): Subject[] {
  let latest = subjects;
  for (const rule of rules) {
    const all = overview(latest.filter(({ isSetAside }) => !isSetAside));
    latest = latest.map((one) => {
      const change = !one.isSetAside && rule.decide({ one, all, context });
      return change ? { ...one, ...change, policy: [...one.policy, rule.name] } : one;
    });
  }
  return latest;
}

export const scenarioOf = ({ pair }: Ruled) => pair.actual.scenario;

export function variationOf(one: Ruled): string | undefined {
  const scenario = scenarioOf(one);
  return isGenerated(scenario) ? scenario.variation.id : undefined;
}
