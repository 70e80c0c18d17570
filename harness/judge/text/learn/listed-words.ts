// In a list of words, one a line, each word is an answer, even one that would be filler in a sentence.
import { groupBy } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Data } from './data.js';
import type { Sample } from './samples.js';

const FEWEST_WORDS_OF_A_LIST = 3;

interface WordLine {
  /** How many lines of one word stand together with it, itself included. */
  run: number;
  /** Every turn that has such lines has this one. */
  isInAll: boolean;
}

export const LISTED_WORD_RULES: RuleList<WordLine, true> = {
  question: 'Is a line of one word an answer in text?',
  rules: [
    {
      name: 'word-in-a-list-of-words',
      reason: 'Among three or more lines of one word, each word that the other lists lack is an answer, however short.',
      example: {
        goldens: ['Page: ⟦1⟧\nteh\nis\nfig\n', 'Page: ⟦2⟧\nfoo\nbar\nbaz\n'],
        changes: [['is\n', '']],
        verdict: 'failed',
      },
      decide: ({ run, isInAll }) => (run >= FEWEST_WORDS_OF_A_LIST && !isInAll) || undefined,
    },
  ],
};

const isOneWord = ({ line, need }: Sample) => need === 'required' && /^\s*\p{L}+(['’]\p{L}+)?\s*$/u.test(line);

export function listedWords(samples: Sample[]): Map<Sample, Data> {
  const runs: Sample[][] = [];
  for (const [at, sample] of samples.entries()) {
    const before = samples[at - 1];
    if (!isOneWord(sample)) continue;
    if (before?.screen === sample.screen && isOneWord(before)) runs.at(-1)?.push(sample);
    else runs.push([sample]);
  }
  const turns = groupBy(runs.flat(), ({ screen }) => screen).size;
  const uses = groupBy(runs.flat(), ({ line }) => line.trim());
  const data = new Map<Sample, Data>();
  for (const run of runs) {
    for (const sample of run) {
      const word = sample.line.trim();
      const isInAll = turns > 1 && groupBy(uses.get(word) ?? [], ({ screen }) => screen).size === turns;
      const found = firstRule(LISTED_WORD_RULES, { run: run.length, isInAll });
      if (found) data.set(sample, { texts: [word], exact: [], rule: found.rule });
    }
  }
  return data;
}
