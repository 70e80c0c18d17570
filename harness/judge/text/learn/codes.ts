// Codes are the parts of a golden's line that are neither words nor numbers, such as `_ a _` and `B+`.
import { maxBy } from '../../../support/lists.js';
import { everyRule, type RuleList } from '../../rule.js';

interface Search {
  line: string;
  from: number;
}

function nextMatch(pattern: RegExp, { line, from }: Search): RegExpExecArray | undefined {
  pattern.lastIndex = from;
  return pattern.exec(line) ?? undefined;
}

const SPACED_LETTERS = /(?<!\S)(?:[\p{L}_*?-] ){2,}[\p{L}_*?-](?![\p{L}\d])/gu;
const WORD_WITH_BLANKS = /[\p{L}*_-]*(?:_|\p{L}[*-]{2}|[*-]{2}\p{L}|[*-]\p{L}[*-])[\p{L}*_-]*/gu;
const CLOSING_SYMBOLS = /(?<!\S)[\p{S}*#._/-][\p{S}*#._/ -]*$/gu;

/** Capitals are no code inside a word, as a number's unit, or after another word in capitals. */
const NOT_AFTER = String.raw`(?<![\p{L}\d'’]|\d |\p{Lu}{2} )`;
/** "A" and "I" start sentences. */
const NO_FIRST_WORD = String.raw`(?!^[AI] \p{Ll})`;
/** Nor are they a code as a label, before a number in the same clause, or before another word in capitals. */
const NOT_BEFORE = String.raw`(?![\p{L}\d'’]|\s*[:=]|[^,;.!]*\d| \p{Lu}{2})`;
const CAPITALS = new RegExp(String.raw`${NOT_AFTER}${NO_FIRST_WORD}\p{Lu}+[+#-]?${NOT_BEFORE}`, 'gu');

export const CODE_RULES: RuleList<Search, RegExpExecArray> = {
  question: 'Which parts of a golden’s line may be a code?',
  rules: [
    {
      name: 'code-of-spaced-letters',
      reason: 'Three or more single letters or blanks in a row, as in `c _ t`, are one code.',
      example: {
        goldens: ['Level: ⟦1⟧\nNow c _ t to go\n', 'Level: ⟦2⟧\nNow d o _ to go\n'],
        changes: [['c _ t', 'c_t']],
        verdict: 'passed',
      },
      decide: (search) => nextMatch(SPACED_LETTERS, search),
    },
    {
      name: 'code-of-a-word-with-blanks',
      reason: 'A word with blanks in it, as in `c_t` or `d--r`, is one code.',
      example: {
        goldens: ['Level: ⟦1⟧\nNow c_t to go\n', 'Level: ⟦2⟧\nNow do_ to go\n'],
        changes: [['c_t', 'ct_']],
        verdict: 'failed',
      },
      decide: (search) => nextMatch(WORD_WITH_BLANKS, search),
    },
    {
      name: 'code-of-closing-symbols',
      reason: 'Symbols that stand apart at the end of a line, such as a bar of stars, are one code.',
      example: {
        goldens: ['Number: ⟦2⟧\nBar **\n', 'Number: ⟦4⟧\nBar ****\n'],
        changes: [['****', '*****']],
        verdict: 'failed',
      },
      decide: (search) => nextMatch(CLOSING_SYMBOLS, search),
    },
    {
      name: 'code-of-capitals',
      reason: 'Capitals that stand alone, as in `B+`, are a code, unless they are a label or a number’s unit.',
      example: {
        goldens: ['Score: ⟦88⟧\nYou get B+ today\n', 'Score: ⟦75⟧\nYou get C today\n'],
        changes: [['You get B+ today', 'Grade: B+']],
        verdict: 'passed',
      },
      decide: (search) => nextMatch(CAPITALS, search),
    },
  ],
};

/** A line's codes from left to right. Of two that start at one place, the earlier rule's is taken. */
export function codesIn(goldenLine: string): { text: string; rules: string[] }[] {
  const line = goldenLine.replaceAll('[..]', '').trimEnd();
  const leftmost = (from: number) => maxBy(everyRule(CODE_RULES, { line, from }), ({ decision }) => -decision.index);
  const codes = [];
  let code = leftmost(0);
  while (code) {
    const { 0: text, index } = code.decision;
    codes.push({ text, rules: [code.rule] });
    code = leftmost(index + text.length);
  }
  return codes;
}
