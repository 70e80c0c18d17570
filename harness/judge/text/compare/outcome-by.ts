import { type Outcome, PASSED } from '../../outcome.js';
import { firstRule, type RuleList } from '../../rule.js';

/** What the first rule that applies has found, with that rule's name. Where none applies, all is right. */
export function outcomeBy<Subject>(list: RuleList<Subject, Outcome>, subject: Subject): Outcome {
  const found = firstRule(list, subject);
  return found?.decision.fault ? { rule: found.rule, ...found.decision } : PASSED;
}
