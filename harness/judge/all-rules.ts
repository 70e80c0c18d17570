import { FRAME_RULES } from './board/beside.js';
import { CHANGED_BOARD_RULES } from './board/compare/kept.js';
import { MOVE_RULES } from './board/compare/move.js';
import { FALSE_ROW_RULES } from './board/find-stencils.js';
import { GOLDEN_FIT_RULES, PROGRAM_FIT_RULES } from './board/fit.js';
import { INFERRED_BOARD_RULES } from './board/infer-grid.js';
import { HEADER_RULES, ROW_LABEL_RULES } from './board/labels.js';
import { MISLEADING_TURN_RULES } from './board/learn.js';
import { BOARD_READING_RULES } from './board/read.js';
import { FALSE_BOARD_RULES, LIKELIER_BOARD_RULES } from './board/sightings.js';
import { CHANGED_FRAME_RULES } from './board/stencil.js';
import { CELL_SYMBOL_RULES } from './board/style.js';
import { FURTHER_SYMBOL_RULES, NEW_SYMBOL_RULES } from './board/symbols.js';
import { CHECKER_LINE_RULES } from './checker/beside.js';
import { CHECKER_RULES } from './checker/compare.js';
import { UNTRIED_FLOW_RULES } from './flow/compare.js';
import { ENDED_RULES, PROMPT_RULES } from './flow/read.js';
import { SIGN_CHOICE_RULES, SIGN_MEANING_RULES } from './marks/learn.js';
import { MARKING_WORDS_RULES, NAMING_RULES } from './marks/mentions.js';
import { GOLDEN_MARKS_RULES, PROGRAM_MARKS_RULES } from './marks/read.js';
import { PLAIN_BOARD_RULES, PLAIN_LINE_RULES, UNSEEN_BOARD_RULES } from './marks/sheets.js';
import { LOOK_RULES } from './marks/signs.js';
import { MEMORY_RULES, UNTRIED_MEMORY_RULES } from './memory/compare.js';
import { ERROR_MESSAGE_RULES } from './messages/compare/names.js';
import { COMMAND_RULES, OUTCOME_MESSAGE_RULES } from './messages/compare/says.js';
import { GLUED_PROMPT_RULES, ROUTINE_RULES } from './messages/learn.js';
import { MEANING_RULES } from './messages/naming.js';
import { MESSAGE_RULES } from './messages/read.js';
import type { RuleList } from './rule.js';
import { DOUBT_RULES } from './score/policy/1-doubts.js';
import { ONCE_RULES } from './score/policy/2-once.js';
import { WORK_RULES } from './score/policy/2-work.js';
import { RUBRIC_RULES } from './score/policy/3-rubric.js';
import { CHECK_RULES } from './score/policy/4-checks.js';
import { STAGE_RULES } from './score/policy/5-stages.js';
import { LOOKUP_RULES, TABLE_RULES } from './table/compare.js';
import { TABLE_STYLE_RULES } from './table/learn.js';
import { COUNT_LINE_RULES, COUNT_RULES } from './table/read/count.js';
import { NAMELESS_LINE_RULES, TABLE_NAME_RULES } from './table/read/names.js';
import { SHOWN_TABLE_RULES, UNFOUND_NAME_RULES } from './table/read/read.js';
import { RANGE_WORD_RULES, ROW_KEY_RULES, TABLE_LAYOUT_RULES, TABLE_WORDING_RULES } from './table/rows.js';
import { AGREEMENT_RULES } from './text/agreement.js';
import { ANSWER_FAULT_RULES } from './text/compare/answer.js';
import { DRAWING_FAULT_RULES } from './text/compare/drawing.js';
import { LINE_FAULT_RULES } from './text/compare/line.js';
import { ORDER_RULES } from './text/compare/order.js';
import { CASE_SYMBOL_RULES, CONCLUSION_RULES } from './text/learn/case-words.js';
import { CODE_RULES } from './text/learn/codes.js';
import { DATA_RULES } from './text/learn/data.js';
import { CODE_ANSWER_RULES, GOLDEN_COMMA_RULES } from './text/learn/golden-answers.js';
import { GOLDEN_PROMPT_RULES, PROMPT_START_RULES } from './text/learn/golden-prompts.js';
import { LISTED_WORD_RULES } from './text/learn/listed-words.js';
import { NEED_RULES } from './text/learn/needs.js';
import { OPTIONAL_VALUE_RULES } from './text/learn/optional.js';
import { COMMA_RULES, STAND_IN_RULES } from './text/learn/program/notation.js';
import { BARE_PROMPT_RULES } from './text/learn/program/prompts.js';
import { TYPED_LINE_RULES } from './text/learn/program/screen.js';
import { CONSTANT_LINE_RULES } from './text/learn/program.js';
import { SILENT_REFUSAL_RULES } from './text/learn/refusals.js';
import { HEADING_RULES, LISTED_RULES } from './text/learn/roles.js';
import { BANNER_RULES } from './text/learn/samples.js';
import { SIBLING_FRAME_RULES, SIBLING_WORD_RULES } from './text/learn/siblings.js';
import { TAIL_RULES } from './text/learn/tails.js';
import { DECIMALS_RULES, EXACT_RULES, PROMPT_VALUE_RULES } from './text/learn/traits.js';
import { PAIRING_RULES } from './text/read/answers.js';
import { CLAIM_RULES } from './text/read/claims.js';
import { RESPELLING_RULES } from './text/read/clauses.js';
import { DRAWING_RULES } from './text/read/drawing.js';
import { LEFTOVER_RULES } from './text/read/extra-lines.js';
import { LABEL_RULES } from './text/read/labels.js';
import { DOUBTED_TEXT_RULES, MISSING_ANSWER_RULES } from './text/read/line-reading.js';
import { SET_ASIDE_RULES, SPACED_ROW_RULES } from './text/read/lines.js';
import { NEARNESS_RULES } from './text/read/nearly.js';
import { OTHER_CASE_RULES } from './text/read/other-case.js';
import { BARRED_PLACE_RULES, PLACE_RULES } from './text/read/places.js';
import { OTHER_QUESTION_RULES } from './text/read/read.js';
import { RECAP_RULES } from './text/read/recaps.js';
import { REWORDED_LINE_RULES } from './text/read/reworded.js';
import { SWAP_RULES } from './text/read/swaps.js';
import { TWIN_RULES } from './text/read/twins.js';
import { MATCH_RULES, TOKEN_RULES, TYPED_WHOLE_RULES } from './text/value-rules.js';
import { IGNORING_RULES } from './turns/conduct.js';
import { COURSE_WORDS_RULES } from './turns/course-words.js';
import { GLUE_RULES } from './turns/unglue.js';

/** Every list of rules. A test fails if one is missing here. */
export const RULE_LISTS: RuleList<never, unknown>[] = [
  FRAME_RULES,
  CHANGED_BOARD_RULES,
  MOVE_RULES,
  FALSE_ROW_RULES,
  GOLDEN_FIT_RULES,
  PROGRAM_FIT_RULES,
  INFERRED_BOARD_RULES,
  ROW_LABEL_RULES,
  HEADER_RULES,
  MISLEADING_TURN_RULES,
  BOARD_READING_RULES,
  FALSE_BOARD_RULES,
  LIKELIER_BOARD_RULES,
  CHANGED_FRAME_RULES,
  CELL_SYMBOL_RULES,
  NEW_SYMBOL_RULES,
  FURTHER_SYMBOL_RULES,
  CHECKER_LINE_RULES,
  CHECKER_RULES,
  UNTRIED_FLOW_RULES,
  ENDED_RULES,
  PROMPT_RULES,
  SIGN_CHOICE_RULES,
  SIGN_MEANING_RULES,
  NAMING_RULES,
  MARKING_WORDS_RULES,
  GOLDEN_MARKS_RULES,
  PROGRAM_MARKS_RULES,
  PLAIN_BOARD_RULES,
  PLAIN_LINE_RULES,
  UNSEEN_BOARD_RULES,
  LOOK_RULES,
  UNTRIED_MEMORY_RULES,
  MEMORY_RULES,
  ERROR_MESSAGE_RULES,
  COMMAND_RULES,
  OUTCOME_MESSAGE_RULES,
  ROUTINE_RULES,
  GLUED_PROMPT_RULES,
  MEANING_RULES,
  MESSAGE_RULES,
  DOUBT_RULES,
  ONCE_RULES,
  WORK_RULES,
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
  AGREEMENT_RULES,
  ANSWER_FAULT_RULES,
  DRAWING_FAULT_RULES,
  LINE_FAULT_RULES,
  ORDER_RULES,
  CASE_SYMBOL_RULES,
  CONCLUSION_RULES,
  CODE_RULES,
  DATA_RULES,
  GOLDEN_COMMA_RULES,
  CODE_ANSWER_RULES,
  GOLDEN_PROMPT_RULES,
  PROMPT_START_RULES,
  LISTED_WORD_RULES,
  NEED_RULES,
  OPTIONAL_VALUE_RULES,
  CONSTANT_LINE_RULES,
  COMMA_RULES,
  STAND_IN_RULES,
  BARE_PROMPT_RULES,
  TYPED_LINE_RULES,
  SILENT_REFUSAL_RULES,
  HEADING_RULES,
  LISTED_RULES,
  BANNER_RULES,
  SIBLING_WORD_RULES,
  SIBLING_FRAME_RULES,
  TAIL_RULES,
  EXACT_RULES,
  DECIMALS_RULES,
  PROMPT_VALUE_RULES,
  PAIRING_RULES,
  CLAIM_RULES,
  RESPELLING_RULES,
  DRAWING_RULES,
  LEFTOVER_RULES,
  LABEL_RULES,
  DOUBTED_TEXT_RULES,
  MISSING_ANSWER_RULES,
  SPACED_ROW_RULES,
  SET_ASIDE_RULES,
  NEARNESS_RULES,
  OTHER_CASE_RULES,
  PLACE_RULES,
  BARRED_PLACE_RULES,
  OTHER_QUESTION_RULES,
  RECAP_RULES,
  REWORDED_LINE_RULES,
  SWAP_RULES,
  TWIN_RULES,
  TYPED_WHOLE_RULES,
  MATCH_RULES,
  TOKEN_RULES,
  IGNORING_RULES,
  COURSE_WORDS_RULES,
  GLUE_RULES,
];

export const ALL_RULES = RULE_LISTS.flatMap(({ rules }) => rules);
