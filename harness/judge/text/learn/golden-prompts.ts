// Takes the prompt off the end of a golden's turn, since a program may ask in its own words.
import { endsLikePrompt, startsWithARequest } from '../../../text/lines.js';
import { signature } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Screen } from '../../turn.js';

/** The last line of a turn after which the golden waits for input. */
interface LastLine {
  line: string;
  screen: Screen;
  opening: string[];
}

/** A program that doubles two numbers, and asks for the second with this line. */
const askingWith = (prompt: string) => [`First: ⟦3⟧\nTwice: 6\n${prompt}⟦4⟧\nTwice: 8\n`];

export const GOLDEN_PROMPT_RULES: RuleList<LastLine, true> = {
  question: 'Is the last line before the golden waits a prompt?',
  rules: [
    {
      name: 'prompt-leaves-line-open',
      reason: 'A line on which the input is typed is a prompt.',
      example: { goldens: askingWith('One more '), changes: [['One more ', 'Next: ']], verdict: 'passed' },
      decide: ({ screen }) => screen.lineIsOpen || undefined,
    },
    {
      name: 'prompt-ends-in-a-sign',
      reason: 'A last line that ends in a colon, a question mark or `>` is a prompt.',
      example: { goldens: askingWith('One more?\n'), changes: [['One more?\n', 'Next: ']], verdict: 'passed' },
      decide: ({ line }) => endsLikePrompt(line) || undefined,
    },
    {
      name: 'prompt-starts-with-a-request',
      reason: 'A last line that starts with "please", "enter", "type", "choose" or "select" is a prompt.',
      example: { goldens: askingWith('Enter another\n'), changes: [['Enter another\n', 'Next: ']], verdict: 'passed' },
      decide: ({ line }) => startsWithARequest(line) || undefined,
    },
    {
      name: 'prompt-as-in-the-opening',
      reason: 'A last line with the words of the opening’s last line asks the same question again.',
      example: {
        goldens: ['Number 1\n⟦3⟧\nTwice: 6\nNumber 2\n⟦4⟧\nTwice: 8\n'],
        changes: [['Number 2\n', 'Next: ']],
        verdict: 'passed',
      },
      decide: ({ line, screen, opening }) =>
        screen.step && signature(line) === signature(opening.at(-1) ?? '') ? true : undefined,
    },
  ],
};

export const PROMPT_START_RULES: RuleList<string, { sentence: string; prompt: string }> = {
  question: 'Does the line of a prompt say something before it asks?',
  rules: [
    {
      name: 'sentence-before-the-prompt',
      reason: 'In "Too high. Guess again:", the whole sentence is an answer, and only the rest is the prompt.',
      example: {
        goldens: ['Guess: ⟦9⟧\nToo high. Guess again: ⟦2⟧\nToo low. Guess again: ⟦5⟧\nRight!\n'],
        changes: [['Too high', 'Too low']],
        verdict: 'failed',
      },
      decide(line) {
        const [, sentence, prompt] = /^(.*\p{L}[.!])\s+(\p{L}.*)/u.exec(line) ?? [];
        return sentence && prompt ? { sentence, prompt } : undefined;
      },
    },
  ],
};

interface SplitTurn {
  lines: string[];
  prompt?: { line: string; rules: string[] };
}

export function splitOffPrompt(screen: Screen, opening: string[]): SplitTurn {
  const line = screen.lines.at(-1) ?? '';
  const asks = screen.next === 'asks' && firstRule(GOLDEN_PROMPT_RULES, { line, screen, opening });
  if (!asks) return { lines: screen.lines };
  const lines = screen.lines.slice(0, -1);
  const split = firstRule(PROMPT_START_RULES, line);
  if (!split) return { lines, prompt: { line, rules: [asks.rule] } };
  const { sentence, prompt } = split.decision;
  return { lines: [...lines, sentence], prompt: { line: prompt, rules: [asks.rule, split.rule] } };
}
