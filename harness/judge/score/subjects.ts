import type { Scenario } from '../../assignment/assignment.js';
import type { Check, Stage } from '../../assignment/schema.js';
import type { Verdict } from '../../result.js';
import type { Transcript } from '../../transcript.js';
import type { Conduct, Try } from '../turns/compare.js';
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
  conduct: Conduct;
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

export type Rules<Subject, Context = Setting> = Record<
  string,
  (subject: Subject, all: Subject[], context: Context) => Partial<Subject> | undefined
>;

/** Each rule sees what the earlier ones have left. What is set aside is passed on, and no rule sees it again. */
export function applyRules<Subject extends Traced & { isSetAside?: boolean }, Context>(
  rules: Rules<Subject, Context>,
  subjects: Subject[],
  context: Context,
): Subject[] {
  return Object.entries(rules).reduce((all, [name, rule]) => {
    const standing = all.filter(({ isSetAside }) => !isSetAside);
    return all.map((subject) => {
      const change = !subject.isSetAside && rule(subject, standing, context);
      return change ? { ...subject, ...change, policy: [...subject.policy, name] } : subject;
    });
  }, subjects);
}
