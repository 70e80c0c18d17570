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
import { SIGN_CHOICE_RULES, SIGN_MEANING_RULES } from './marks/learn.js';
import { MARKING_WORDS_RULES, NAMING_RULES } from './marks/mentions.js';
import { GOLDEN_MARKS_RULES, PROGRAM_MARKS_RULES } from './marks/read.js';
import { PLAIN_BOARD_RULES, PLAIN_LINE_RULES, UNSEEN_BOARD_RULES } from './marks/sheets.js';
import { LOOK_RULES } from './marks/signs.js';
import { DOUBT_RULES } from './score/policy/1-doubts.js';
import { ONCE_RULES } from './score/policy/2-once.js';
import { RUBRIC_RULES } from './score/policy/3-rubric.js';
import { CHECK_RULES } from './score/policy/4-checks.js';
import { STAGE_RULES } from './score/policy/5-stages.js';
import { IGNORING_RULES } from './turns/conduct.js';

/** Every list of rules. A test fails if one is missing here. */
export const RULE_LISTS = [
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
  DOUBT_RULES,
  ONCE_RULES,
  RUBRIC_RULES,
  CHECK_RULES,
  STAGE_RULES,
  IGNORING_RULES,
];

export const ALL_RULES = RULE_LISTS.flatMap(({ rules }): { name: string; reason: string }[] => rules);
