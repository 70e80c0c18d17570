import type { Outcome } from './outcome.js';
import { firstRule, type RuleList } from './rule.js';

/** The outcome of the first rule that applies, with that rule's name on it. */
export function outcomeBy<Subject>(list: RuleList<Subject, Outcome>, subject: Subject): Outcome | undefined {
  const decided = firstRule(list, subject);
  return decided && { rule: decided.rule, ...decided.decision };
}
