// Siblings are lines that give different cases of one thing, such as "Too high" and "Too low".
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Draft } from './drafts.js';

export const SIBLING_WORD_RULES: RuleList<{ words: string[]; others: string[] }, true> = {
  question: 'Do the words of two lines make them cases of one thing?',
  rules: [
    {
      name: 'siblings-start-alike',
      reason: 'Lines that start with the same word are cases of one thing, and their other words tell which.',
      example: {
        goldens: ['Age: ⟦30⟧\nAccess granted, come right inside\n', 'Age: ⟦9⟧\nAccess denied, go back home\n'],
        changes: [['granted, come right inside', 'denied, go back home']],
        verdict: 'failed',
      },
      decide: ({ words, others }) => (words.length > 0 && words[0] === others[0]) || undefined,
    },
    {
      name: 'siblings-share-half-their-words',
      reason: 'Two lines are cases of one thing if they share at least half of the shorter one’s words.',
      example: {
        goldens: ['Number: ⟦3⟧\nOdd number\n', 'Number: ⟦4⟧\nEven number\n'],
        changes: [['Odd number', 'It is odd']],
        verdict: 'passed',
      },
      decide({ words, others }) {
        const fewest = Math.min(words.length, others.length);
        const shared = words.filter((word) => others.includes(word)).length;
        return (fewest > 0 && shared * 2 >= fewest) || undefined;
      },
    },
  ],
};

export const SIBLING_FRAME_RULES: RuleList<{ draft: Draft; other: Draft }, true> = {
  question: 'Are two lines with the same values and fillers cases of one thing?',
  rules: [
    {
      name: 'siblings-in-one-frame',
      reason:
        'Lines that compute no number and differ only in their words, as "3 is odd" and "4 is even" do, are cases.',
      example: {
        goldens: ['Number: ⟦3⟧\n3 is odd\n', 'Number: ⟦4⟧\n4 is even\n'],
        changes: [['3 is odd', '3 is even']],
        verdict: 'failed',
      },
      decide: ({ draft }) => !draft.isComputed || undefined,
    },
    {
      name: 'row-with-and-without-a-word',
      reason: 'A row of numbers with a word is a case of the same row without one.',
      example: {
        goldens: ['Number: ⟦3⟧\n6 9\n', 'Number: ⟦40⟧\n80 120 large\n'],
        changes: [[' large', '']],
        verdict: 'failed',
      },
      decide: ({ draft, other }) => (other.words.length === 0 && draft.values.length > 1) || undefined,
    },
  ],
};

export const areSiblings = (words: string[], others: string[]): boolean =>
  firstRule(SIBLING_WORD_RULES, { words, others }) !== undefined;

function frameRuleOf(draft: Draft, other: Draft): string | undefined {
  if (draft.values.length === 0 || draft.frame !== other.frame) return undefined;
  return firstRule(SIBLING_FRAME_RULES, { draft, other })?.rule;
}

const siblingRuleOf = (draft: Draft, other: Draft): string | undefined =>
  firstRule(SIBLING_WORD_RULES, { words: draft.words, others: other.words })?.rule ?? frameRuleOf(draft, other);

/** Some different lines, and the words that all of them have. */
interface Group {
  drafts: Draft[];
  commonWords: string[];
}

/** The required lines of the goldens' steps, each wording once. Siblings share a word or a frame, so those are the keys. */
export interface SiblingIndex {
  byWord: Map<string, Group>;
  byFrame: Map<string, Group>;
  byWordsAndFrame: Map<string, Group>;
}

const wordsAndFrameKey = (words: string[], frame: string) => `${words} ${frame}`;
const wordingKey = ({ words, symbols, frame }: Draft) => `${words} ${symbols} ${frame}`;

export function siblingIndexOf(all: Draft[]): SiblingIndex {
  const required = all.filter(({ sample }) => sample.need === 'required' && sample.screen.step);
  const drafts = uniqueBy(required, wordingKey);
  return {
    byWord: groupsOf(drafts, ({ words }) => [...new Set(words)]),
    byFrame: groupsOf(drafts, ({ frame }) => [frame]),
    byWordsAndFrame: groupsOf(drafts, ({ words, frame }) => [wordsAndFrameKey(words, frame)]),
  };
}

function groupsOf(all: Draft[], keysOf: (draft: Draft) => string[]): Map<string, Group> {
  const entries = all.flatMap((draft) => keysOf(draft).map((key) => ({ key, draft })));
  const groups = new Map<string, Group>();
  for (const [key, own] of groupBy(entries, ({ key }) => key)) {
    const drafts = own.map(({ draft }) => draft);
    const commonWords = own[0].draft.words.filter((word) => drafts.every(({ words }) => words.includes(word)));
    groups.set(key, { drafts, commonWords });
  }
  return groups;
}

/** If some sibling of the line lacks the word: the rule that makes it a sibling. */
export function siblingWithout(word: string, draft: Draft, index: SiblingIndex): string | undefined {
  const groups = draft.words.map((own) => index.byWord.get(own));
  if (draft.values.length > 0 && !draft.isComputed) groups.push(index.byFrame.get(draft.frame));
  else groups.push(wordlessGroupOf(draft, index));
  for (const group of groups) {
    if (!group || group.commonWords.includes(word)) continue;
    for (const other of group.drafts) {
      const rule = other.words.includes(word) ? undefined : siblingRuleOf(draft, other);
      if (rule) return rule;
    }
  }
  return undefined;
}

const wordlessGroupOf = ({ frame }: Draft, index: SiblingIndex) =>
  index.byWordsAndFrame.get(wordsAndFrameKey([], frame));

/** Some sibling has the line's values and no word at all. */
export const hasWordlessSibling = (draft: Draft, index: SiblingIndex): boolean =>
  wordlessGroupOf(draft, index)?.drafts.some((other) => frameRuleOf(draft, other)) ?? false;

/** Some sibling differs from the line only in its symbols, and lacks this one. */
export function hasTwinWithout(symbol: string, draft: Draft, index: SiblingIndex): boolean {
  const twins = index.byWordsAndFrame.get(wordsAndFrameKey(draft.words, draft.frame))?.drafts ?? [];
  return twins.some((other) => !other.symbols.includes(symbol) && siblingRuleOf(draft, other));
}
