import { UNTRIED_FLOW_RULES } from './flow/compare.js';
import { ENDED_RULES, PROMPT_RULES } from './flow/read.js';
import { ERROR_MESSAGE_RULES } from './messages/compare/names.js';
import { COMMAND_RULES, OUTCOME_MESSAGE_RULES } from './messages/compare/says.js';
import { GLUED_PROMPT_RULES, ROUTINE_RULES } from './messages/learn.js';
import { MEANING_RULES } from './messages/naming.js';
import { MESSAGE_RULES } from './messages/read.js';
import { DOUBT_RULES } from './score/policy/1-doubts.js';
import { ONCE_RULES } from './score/policy/2-once.js';
import { RUBRIC_RULES } from './score/policy/3-rubric.js';
import { CHECK_RULES } from './score/policy/4-checks.js';
import { STAGE_RULES } from './score/policy/5-stages.js';
import { LOOKUP_RULES, TABLE_RULES } from './table/compare.js';
import { TABLE_STYLE_RULES } from './table/learn.js';
import { COUNT_LINE_RULES, COUNT_RULES } from './table/read/count.js';
import { NAMELESS_LINE_RULES, TABLE_NAME_RULES } from './table/read/names.js';
import { SHOWN_TABLE_RULES, UNFOUND_NAME_RULES } from './table/read/read.js';
import { RANGE_WORD_RULES, ROW_KEY_RULES, TABLE_LAYOUT_RULES, TABLE_WORDING_RULES } from './table/rows.js';
import { IGNORING_RULES } from './turns/conduct.js';

/** Every list of rules. A test fails if one is missing here. */
export const RULE_LISTS = [
  UNTRIED_FLOW_RULES,
  ENDED_RULES,
  PROMPT_RULES,
  ERROR_MESSAGE_RULES,
  COMMAND_RULES,
  OUTCOME_MESSAGE_RULES,
  ROUTINE_RULES,
  GLUED_PROMPT_RULES,
  MEANING_RULES,
  MESSAGE_RULES,
  DOUBT_RULES,
  ONCE_RULES,
  RUBRIC_RULES,
  CHECK_RULES,
  STAGE_RULES,
  TABLE_RULES,
  LOOKUP_RULES,
  TABLE_STYLE_RULES,
  COUNT_LINE_RULES,
  COUNT_RULES,
  NAMELESS_LINE_RULES,
  TABLE_NAME_RULES,
  SHOWN_TABLE_RULES,
  UNFOUND_NAME_RULES,
  TABLE_LAYOUT_RULES,
  RANGE_WORD_RULES,
  ROW_KEY_RULES,
  TABLE_WORDING_RULES,
  IGNORING_RULES,
];

export const ALL_RULES = RULE_LISTS.flatMap(({ rules }): { name: string; reason: string }[] => rules);
