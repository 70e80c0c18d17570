// What changes with the input is an answer, however the line was understood. The reference's runs show what that is.
import { sameItems } from '../../../support/lists.js';
import { ANY_NUMBER, ANY_WORD, isNumberPiece, piecesOf, standsFor } from '../../../text/replies.js';
import { senseOf } from '../../../text/tokens.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { GoldenLine } from '../facts.js';
import type { LineReading } from '../reading.js';
import type { Turn } from './turn.js';

interface Swap {
  /** The one piece of the golden's line that the program's line differs in, and what that has. */
  due: string;
  shown: string;
  /** What the reference has there, in its lines that are otherwise the same. */
  seen: string[];
  isWholeLine: boolean;
  /** The line's own answers cover it. */
  isAnswer: boolean;
  /** It is the only word before a number that must be given. */
  isLabel: boolean;
}

export const SWAP_RULES: RuleList<Swap, 'plain' | 'doubtful' | 'free'> = {
  question: 'A line differs from the golden’s in just one number, word or sign. Is that an answer?',
  rules: [
    {
      name: 'grammar-is-wording',
      reason: '"a" for "an", "is" for "are" or a plural in a sentence says nothing, though it changes with the input.',
      example: {
        goldens: ['Count: ⟦1⟧\nYou get 2 eggs\n', 'Count: ⟦0⟧\nYou get 1 egg\n'],
        changes: [['1 egg', '1 eggs']],
        verdict: 'passed',
      },
      decide: ({ due, shown, isWholeLine }) =>
        !isWholeLine && due.length + shown.length > 2 && senseOf(due) === senseOf(shown) ? 'free' : undefined,
    },
    {
      name: 'label-is-wording',
      reason: 'A word that leads up to a computed number is its label, and the rules for labels decide about it.',
      example: {
        goldens: ['Amount: ⟦5 1⟧\nBalance: 15\n', 'Amount: ⟦7 1⟧\nBalance: 17\n', 'Amount: ⟦-4 1⟧\nFee: 2\n'],
        changes: [['Fee', 'Balance']],
        verdict: 'unsure',
      },
      decide: ({ isLabel }) => (isLabel ? 'free' : undefined),
    },
    {
      name: 'another-of-the-references',
      reason:
        'The reference prints this very line for some other input, so it is another answer, and no other wording.',
      example: { goldens: ['Number: ⟦4⟧\nNO\n'], replies: ['YES', 'NO'], changes: [['NO', 'YES']], verdict: 'failed' },
      decide: ({ shown, seen }) => (seen.includes(shown) && !isNumberPiece(shown) ? 'plain' : undefined),
    },
    {
      name: 'number-that-varies',
      reason: 'A number that the reference’s runs show to change with the input must be right, even in a banner.',
      example: {
        goldens: ['$ ./program kite\nMy word has 4 letters\nGuess: ⟦k⟧\nGood\n'],
        scenarios: [{ args: ['kite'] }],
        replies: ['My word has [#] letters'],
        changes: [['4', '5']],
        verdict: 'failed',
      },
      decide: ({ due, shown, seen, isAnswer }) =>
        !isAnswer && seen.includes(ANY_NUMBER) && isNumberPiece(shown) && Number(due) !== Number(shown)
          ? 'plain'
          : undefined,
    },
    {
      name: 'word-that-varies',
      reason: 'Where the reference has a word that changes with the input, a TA decides about another one.',
      example: {
        goldens: ['Number: ⟦4⟧\nYour lucky town today is called Oslo\n'],
        replies: ['Your lucky town today is called [..]'],
        changes: [['Oslo', 'Lima']],
        verdict: 'unsure',
      },
      decide: ({ shown, seen, isAnswer }) =>
        !isAnswer && seen.includes(ANY_WORD) && standsFor(ANY_WORD, shown) ? 'doubtful' : undefined,
    },
  ],
};

/** The reading, with the swap that one of the program's lines has for its line, if there is one. */
export function withSwap(reading: LineReading, turn: Turn): LineReading {
  const { goldenLine, lines } = reading;
  if (
    turn.twins.has(goldenLine) ||
    goldenLine.drawing ||
    goldenLine.need === 'prompt' ||
    goldenLine.line.includes(ANY_WORD)
  ) {
    return reading;
  }
  const due = piecesOf(goldenLine.line);
  const isSaid = ({ text }: { text: string }) => sameItems([...piecesOf(text)], [...due]);
  const candidates = lines.length > 0 ? lines : turn.lines.filter((line) => !turn.used.has(line));
  if (turn.screen.lines.some((text) => isSaid({ text })) && lines.length === 0) return reading;
  for (const { text } of candidates) {
    const shown = piecesOf(text);
    const [at, ...more] = [...due.keys()].filter((nth) => due[nth] !== shown[nth]);
    if (at === undefined || more.length > 0 || shown.length !== due.length) continue;
    const swap = { due: due[at] ?? '', shown: shown[at] ?? '' };
    const seen = seenAt(due, at, turn.language.replies);
    const found = firstRule(SWAP_RULES, {
      ...swap,
      seen,
      isWholeLine: due.length === 1,
      isAnswer: isAnswerIn(goldenLine, swap.due),
      isLabel: goldenLine.answers.some(
        ({ isOptional, kind, wordsBefore }) =>
          !isOptional && kind === 'number' && sameItems([...wordsBefore], [senseOf(swap.due)]),
      ),
    });
    if (found && found.decision !== 'free')
      return { ...reading, swap: { ...swap, isPlain: found.decision === 'plain', rule: found.rule } };
  }
  return reading;
}

const isAnswerIn = ({ answers }: GoldenLine, piece: string): boolean =>
  answers.some(({ text }) => piecesOf(text).includes(piece));

/** Only the reference's lines that fit this one in all else say anything of it. */
const seenAt = (line: readonly string[], at: number, replies: Turn['language']['replies']): string[] =>
  (replies.get(line.length) ?? []).flatMap((reply) =>
    reply.every((mask, nth) => nth === at || standsFor(mask, line[nth] ?? '')) ? (reply[at] ?? []) : [],
  );
