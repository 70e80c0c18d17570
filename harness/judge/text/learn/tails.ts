// The ways to read a golden's line as a label and its tail, as in "Reversed: enots".
import { isWorkedFrom, unwrapped } from '../../../text/spelling.js';
import { signature, wordsOf } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Sample } from './samples.js';

/** A tail starts with the line, after `:`, `=`, `>` or "is", or at an opening quote. */
const TAIL_START = /^|(?:[:=>]| is)\s+|(?<=\s)(?=["'])/g;
/** An answer is worked out from one of the last few typed lines. */
const RECENT_LINES = 3;
/** A shorter word may come back by chance. */
const SHORTEST_ECHO = 4;

export interface Tail {
  sample: Sample;
  /** The label's signature. It is absent where the tail is the whole line. */
  label?: string;
  text: string;
  /** A typed line that the text is worked out from. */
  source?: string;
}

type Candidate = Omit<Tail, 'source'> & { recent: string[]; vocabulary: Set<string> };

export const TAIL_RULES: RuleList<Candidate, 'no-tail' | Pick<Tail, 'source'>> = {
  question: 'Can this part of a golden’s line be an answer in text, and from which typed line is it worked out?',
  rules: [
    {
      name: 'label-is-no-part-of-the-answer',
      reason: 'A line with a colon after a word is no answer as a whole, unless a colon was typed.',
      example: {
        goldens: ['Text: ⟦stone bridges⟧\nUp: STONE BRIDGES\n', 'Text: ⟦green gardens⟧\nUp: GREEN GARDENS\n'],
        changes: [['Up:', 'In capitals:']],
        verdict: 'passed',
      },
      decide: ({ label, sample: { line, screen } }) =>
        label === undefined && /\p{L}: /u.test(line) && !screen.input.includes(':') ? 'no-tail' : undefined,
    },
    {
      name: 'sentence-round-an-echo',
      reason: '"Added milk" has words of the program’s own round a typed word, so it is not "add milk" worked over.',
      example: {
        goldens: ['> ⟦add milk⟧\nAdded milk\n', '> ⟦add bread⟧\nAdded bread\n'],
        changes: [['Added', 'I have added']],
        verdict: 'passed',
      },
      decide({ label, text, vocabulary }) {
        if (label !== undefined) return undefined;
        const words = wordsOf(text);
        const hasOwnWord = words.some((word) => vocabulary.has(word));
        const hasEcho = words.some((word) => !vocabulary.has(word) && word.length >= SHORTEST_ECHO);
        return hasOwnWord && hasEcho ? { source: undefined } : undefined;
      },
    },
    {
      name: 'made-from-a-recent-line',
      reason:
        'A text with the letters or the word lengths of one of the last three typed lines may be worked out from it.',
      example: {
        goldens: ['Word: ⟦stone⟧\nShifted: tupof\n', 'Word: ⟦leaf⟧\nShifted: mfbg\n'],
        changes: [['tupof', 'tupog']],
        verdict: 'failed',
      },
      decide({ text, recent }) {
        const source = recent.findLast((typed) => isWorkedFrom(text, typed));
        return source === undefined ? undefined : { source };
      },
    },
  ],
};

export function tailsOf(sample: Sample, vocabulary: Set<string>): Tail[] {
  const { line, screen } = sample;
  const recent = screen.given.slice(-RECENT_LINES);
  return [...line.matchAll(TAIL_START)].flatMap(({ 0: mark, index }) => {
    const text = unwrapped(line.slice(index + mark.length), screen.input);
    if (!text) return [];
    const label = index > 0 ? signature(line.slice(0, index), recent.join(' ')) : undefined;
    const decision = firstRule(TAIL_RULES, { sample, label, text, recent, vocabulary })?.decision;
    return decision === 'no-tail' ? [] : { sample, label, text, source: decision?.source };
  });
}
