// How a program asks for input.
import { commonest, countDistinct, groupBy } from '../../../../support/lists.js';
import { endsLikePrompt } from '../../../../text/lines.js';
import { firstRule, type RuleList } from '../../../rule.js';
import type { PlayedScreen } from '../../../turn.js';
import { TWICE } from '../../examples.js';
import { goldenLinesAt, promptAt, questionAt, requiredTextAt } from './screen.js';

/** Each prompt is given by its signature. */
export interface Prompts {
  /** The program's usual prompt for each of the goldens' questions. */
  usual: Map<string | undefined, string | undefined>;
  /** All the prompts in `usual`. */
  allUsual: Set<string | undefined>;
  /** The lines that merely ask, and say nothing. */
  bare: Set<string>;
}

export function learnPrompts(screens: PlayedScreen[]): Prompts {
  const waits = screens.filter(({ next, golden }) => next === 'asks' && golden.next === 'asks');
  const usual: Prompts['usual'] = new Map();
  for (const [question, turns] of groupBy(waits, questionAt)) usual.set(question, commonest(turns.map(promptAt)));
  const bare = new Set<string>();
  for (const [prompt, turns] of groupBy(waits, promptAt)) {
    if (firstRule(BARE_PROMPT_RULES, turns)?.decision) bare.add(prompt);
  }
  return { usual, allUsual: new Set(usual.values()), bare };
}

const looksAsked = ({ index, lineIsOpen, lines }: PlayedScreen): boolean =>
  index === 0 || lineIsOpen || endsLikePrompt(lines.at(-1));

const kindsKey = (screen: PlayedScreen): string =>
  goldenLinesAt(screen)
    .map(({ kind }) => kind)
    .join();

/** The subject is all the turns that end with one such line. */
export const BARE_PROMPT_RULES: RuleList<PlayedScreen[], boolean> = {
  question: 'Does the line after which a program waits merely ask?',
  rules: [
    {
      name: 'last-line-never-looks-asked',
      reason: 'A line that never ends the opening, is never left open and never ends like a prompt may be an answer.',
      example: { goldens: ['Numbers, please.\n⟦3⟧\nTwice: 6\n⟦4⟧\nTwice: 8\n⟦'], verdict: 'passed' },
      decide: (turns) => (turns.some(looksAsked) ? undefined : false),
    },
    {
      name: 'asked-where-no-answer-is-due',
      reason: 'A prompt that also comes at the opening, or where the golden answers nothing, holds no answer.',
      example: { goldens: TWICE, changes: [['Number:', 'Your choice?']], verdict: 'passed' },
      decide: (turns) => turns.some((turn) => turn.index === 0 || !requiredTextAt(turn)) || undefined,
    },
    {
      name: 'asked-after-different-answers',
      reason: 'A prompt that follows different kinds of answer tells none of them.',
      example: {
        goldens: ['First: ⟦3⟧\nIt is odd.\nNext: ⟦4⟧\nIt is even.\nNext: ⟦'],
        changes: [['Next:', 'Another one?']],
        verdict: 'passed',
      },
      decide: (turns) => countDistinct(turns.map(kindsKey)) > 1 || undefined,
    },
  ],
};
