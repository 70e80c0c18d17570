// A program's line as clauses of words, spelt as the goldens spell them.
import { senseOf, type Token, tokensOf } from '../../../text/tokens.js';
import { isTypo } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import { HALF_OR_REFUSAL } from '../examples.js';
import type { GoldenLine, Value } from '../facts.js';
import type { Language } from './wording.js';

const CLAUSE_END = /[,;.!:] |\(| - /g;
/** In a shorter word, one letter makes another word. */
const FEWEST_LETTERS_FOR_A_TYPO = 4;

export function clausesOf(text: string, values: Value[], due: GoldenLine[], { vocabulary }: Language): string[][] {
  function isWording({ kind, key, at }: Token): boolean {
    const value = values.find((one) => at >= one.at && at < one.at + one.text.length);
    // A command is wording in the goldens, though this program may print it only once it has been typed.
    if (value) return value.key === key && vocabulary.has(senseOf(key) ?? '');
    return kind === 'word' || vocabulary.has(key);
  }
  const tokens = tokensOf(text).filter(isWording);
  const starts = [0, ...[...text.matchAll(CLAUSE_END)].map((end) => end.index + 1)];
  return starts.map((from, nth) => {
    const to = starts[nth + 1] ?? text.length;
    const words = tokens.filter(({ at }) => at >= from && at < to).flatMap(({ key }) => senseOf(key) || []);
    return words.flatMap((word, at) => (vocabulary.has(word) ? word : respelt(word, words[at + 1], due)));
  });
}

/** The first of the golden turn's words that an unknown word can stand for, or else that word itself. */
function respelt(word: string, next: string | undefined, due: GoldenLine[]): string[] {
  for (const goldenLine of due) {
    for (const [at, meant] of goldenLine.words.entries()) {
      const spelling = firstRule(RESPELLING_RULES, { word, next, meant, at, goldenLine });
      if (spelling) return spelling.decision;
    }
  }
  return [word];
}

interface UnknownWord {
  word: string;
  next: string | undefined;
  /** One of the golden line's words, and where it is among them. */
  meant: string;
  at: number;
  goldenLine: GoldenLine;
}

export const RESPELLING_RULES: RuleList<UnknownWord, string[]> = {
  question: 'Is a word that the goldens lack one of theirs, spelt in another way?',
  rules: [
    {
      name: 'two-words-written-as-one',
      reason: 'Two of the golden’s words may be written together.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['get rejected', 'getrejected']], verdict: 'passed' },
      decide: ({ word, meant, at, goldenLine: { words } }) =>
        word === meant + words[at + 1] ? words.slice(at, at + 2) : undefined,
    },
    {
      name: 'one-word-written-as-two',
      reason: 'One of the golden’s words may be written in two parts.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['rejected', 're jected']], verdict: 'passed' },
      decide: ({ word, next, meant }) => (word + next === meant ? [meant] : undefined),
    },
    {
      name: 'typo-in-wording',
      reason:
        'One wrong letter in a word of four or more is forgiven, except in a last word that may be the answer itself.',
      example: { goldens: HALF_OR_REFUSAL, changes: [['Negative', 'Negitive']], verdict: 'passed' },
      decide(unknown) {
        const { word, meant } = unknown;
        const isForgiven = meant.length >= FEWEST_LETTERS_FOR_A_TYPO && !mayBeAnswer(unknown) && isTypo(word, meant);
        return isForgiven ? [meant] : undefined;
      },
    },
  ],
};

/** It is all that its line has, or it ends the line and tells its case. */
function mayBeAnswer({ meant, at, goldenLine: { words, caseWords, answers } }: UnknownWord): boolean {
  if (at < words.length - 1) return false;
  return words.length === 1 ? answers.length === 0 : caseWords.includes(meant);
}
