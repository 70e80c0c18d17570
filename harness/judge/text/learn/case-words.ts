// The words and symbols of a golden's line that tell its case from its siblings'.
import { senseOf } from '../../../text/tokens.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { GoldenLine } from '../facts.js';
import type { Draft } from './drafts.js';
import { hasTwinWithout, hasWordlessSibling, type SiblingIndex, siblingWithout } from './siblings.js';

/** So many letters show that "deposited" comes from a typed "deposit". */
const LETTERS_OF_A_STEM = 4;

export const CASE_SYMBOL_RULES: RuleList<{ symbol: string; draft: Draft; index: SiblingIndex }, boolean> = {
  question: 'Does a symbol tell which case a line is?',
  rules: [
    {
      name: 'symbol-sets-a-line-apart',
      reason: 'A symbol tells the case if the reference prints the same line without it.',
      example: {
        goldens: ['Numbers: ⟦3 5⟧\n3 < 5\n', 'Numbers: ⟦7 2⟧\n7 > 2\n'],
        changes: [['<', '>']],
        verdict: 'failed',
      },
      decide: ({ symbol, draft, index }) => hasTwinWithout(symbol, draft, index) || undefined,
    },
  ],
};

interface CaseWord {
  word: string;
  isSymbol: boolean;
  draft: Draft;
  index: SiblingIndex;
}

export const CONCLUSION_RULES: RuleList<CaseWord, boolean> = {
  question: 'Is a case word a conclusion, which a program must give beside the line’s values?',
  rules: [
    {
      name: 'case-word-labels-a-value',
      reason: 'A word that leads up to a value is its label, and a program may use another.',
      example: {
        goldens: ['Number: ⟦3⟧\nTotal area: 9\nTotal edge: 12\n', 'Number: ⟦5⟧\nTotal area: 25\nTotal edge: 20\n'],
        changes: [['Total edge', 'Perimeter']],
        verdict: 'passed',
      },
      decide: ({ word, draft }) =>
        draft.values.some(({ wordsBefore }) => wordsBefore.includes(word)) ? false : undefined,
    },
    {
      name: 'case-word-was-typed',
      reason: 'A word that repeats the typed command concludes nothing.',
      example: {
        goldens: ['> ⟦double 3⟧\nResult 6, now doubled\n', '> ⟦square 5⟧\nResult 25, now squared\n'],
        changes: [[', now doubled', '']],
        verdict: 'passed',
      },
      decide: ({ word, draft }) =>
        draft.sample.screen.input.toLowerCase().includes(word.slice(0, LETTERS_OF_A_STEM)) ? false : undefined,
    },
    {
      name: 'case-word-flags-a-row',
      reason:
        'Where the goldens also have the row with no word, its word is a conclusion, even straight after a number.',
      example: {
        goldens: ['Number: ⟦3⟧\n6 9\n', 'Number: ⟦40⟧\n80 120 large\n'],
        changes: [[' large', '']],
        verdict: 'failed',
      },
      decide: ({ draft, index }) => hasWordlessSibling(draft, index) || undefined,
    },
    {
      name: 'case-word-is-a-unit',
      reason: 'A word straight after a digit, or the first word after a value, is its unit or names it.',
      example: {
        goldens: [
          'Days: ⟦2⟧\nThat makes 48 hours\nThat makes 2880 minutes\n',
          'Days: ⟦3⟧\nThat makes 72 hours\nThat makes 4320 minutes\n',
        ],
        changes: [[' hours', ' h']],
        verdict: 'passed',
      },
      decide({ word, isSymbol, draft: { tokens, values, sample } }) {
        const followsDigit = tokens.some(
          ({ key, at }) => senseOf(key) === word && /\d ?$/.test(sample.line.slice(0, at)),
        );
        const followsValue = values.some(({ wordsAfter }) => wordsAfter[0] === word);
        return (followsDigit && !isSymbol) || followsValue ? false : undefined;
      },
    },
    {
      name: 'case-word-is-a-conclusion',
      reason: 'Any other case word is a conclusion, such as "normal" in "Index: 22.5 (normal)".',
      example: {
        goldens: ['Mass: ⟦70⟧\nIndex: 22.5 (normal)\n', 'Mass: ⟦95⟧\nIndex: 30.5 (heavy)\n'],
        changes: [[' (normal)', '']],
        verdict: 'failed',
      },
      decide: () => true,
    },
  ],
};

type Case = Pick<GoldenLine, 'caseWords' | 'conclusion' | 'rules'> & { caseSymbols: string[] };

export function caseOf(draft: Draft, index: SiblingIndex): Case {
  const rules = new Set<string>();
  const caseWords: string[] = [];
  for (const word of draft.words) {
    const rule = siblingWithout(word, draft, index);
    if (!rule) continue;
    rules.add(rule);
    caseWords.push(word);
  }

  const caseSymbols: string[] = [];
  for (const symbol of draft.symbols) {
    const tellsCase = firstRule(CASE_SYMBOL_RULES, { symbol, draft, index });
    if (tellsCase) rules.add(tellsCase.rule);
    if (tellsCase?.decision) caseSymbols.push(symbol);
  }
  caseWords.push(...caseSymbols);

  const conclusion: string[] = [];
  for (const word of caseWords) {
    const concludes = firstRule(CONCLUSION_RULES, { word, isSymbol: caseSymbols.includes(word), draft, index });
    if (concludes) rules.add(concludes.rule);
    if (concludes?.decision) conclusion.push(word);
  }
  return { caseWords, caseSymbols, conclusion, rules: [...rules] };
}
