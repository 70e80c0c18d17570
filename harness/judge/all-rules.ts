import { DOUBT_RULES } from './score/policy/1-doubts.js';
import { ONCE_RULES } from './score/policy/2-once.js';
import { RUBRIC_RULES } from './score/policy/3-rubric.js';
import { CHECK_RULES } from './score/policy/4-checks.js';
import { STAGE_RULES } from './score/policy/5-stages.js';
import { IGNORING_RULES } from './turns/conduct.js';

/** Every list of rules. A test fails if one is missing here. */
export const RULE_LISTS = [DOUBT_RULES, ONCE_RULES, RUBRIC_RULES, CHECK_RULES, STAGE_RULES, IGNORING_RULES];

export const ALL_RULES = RULE_LISTS.flatMap(({ rules }): { name: string; reason: string }[] => rules);
