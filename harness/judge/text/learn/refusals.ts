// Asking again with no message is an answer where the reference refuses so. It is none where it only wants more input.
import { countDistinct, groupBy } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Screen } from '../../turn.js';

/** One question, asked once or several times in a row with nothing else said. */
interface Asking {
  /** The turns that only ask it again. */
  again: Screen[];
  /** The turn that went on. */
  leaving: Screen;
}

export const SILENT_REFUSAL_RULES: RuleList<{ asking: Asking; alike: Asking[] }, true> = {
  question: 'Is it an answer that the golden only asks the same question again?',
  rules: [
    {
      name: 'asks-until-the-input-is-valid',
      reason:
        'The question is also left at its first asking, and by several inputs, so no count and no closing mark ends it. The others were refused.',
      example: {
        goldens: ['Size: ⟦9⟧\nSize: ⟦2⟧\nTwice: 4\n', 'Size: ⟦3⟧\nTwice: 6\n'],
        verdict: 'passed',
      },
      decide({ asking: { again, leaving }, alike }) {
        const earlier = leaving.given.slice(0, -again.length - 1).flatMap((line) => line.split(/\s+/));
        const isCounted = earlier.includes(`${again.length + 1}`);
        const canBeLeftAtOnce = alike.some((other) => other.again.length === 0);
        return (
          (!isCounted && canBeLeftAtOnce && countDistinct(alike.map((other) => other.leaving.input)) > 1) || undefined
        );
      },
    },
  ],
};

/** Of several refusals in a row, the first stands for all, so that they do not outweigh the answer that follows. */
export function silentRefusalsIn(screens: Screen[]): Set<Screen> {
  const askings: Asking[] = [];
  let again: Screen[] = [];
  for (const [at, screen] of screens.entries()) {
    const [only, more] = screen.lines;
    if (screen.index === 0 || screen.asked === '') again = [];
    else if (screen.next === 'asks' && more === undefined && only === screens[at - 1]?.lines.at(-1)) again.push(screen);
    else {
      askings.push({ again, leaving: screen });
      again = [];
    }
  }
  const byQuestion = groupBy(askings, ({ leaving }) => leaving.asked);
  const isRefusal = (asking: Asking) =>
    asking.again.length > 0 &&
    firstRule(SILENT_REFUSAL_RULES, { asking, alike: byQuestion.get(asking.leaving.asked) ?? [] });
  return new Set(askings.filter(isRefusal).flatMap((asking) => asking.again[0] ?? []));
}
