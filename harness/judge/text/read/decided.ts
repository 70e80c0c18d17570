import { type Decided, firstRule, type RuleList } from '../../rule.js';

/** For a list whose last rule is the default, so that some rule always decides. */
export function decidedBy<Subject, Decision>(list: RuleList<Subject, Decision>, subject: Subject): Decided<Decision> {
  const decided = firstRule(list, subject);
  if (!decided) throw new Error(`No rule decides: ${list.question}`);
  return decided;
}
