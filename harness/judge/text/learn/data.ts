// What follows a label is data, and no sentence, if the goldens' lines with that label together show it to be.
import { countDistinct, groupBy, shareOf } from '../../../support/lists.js';
import { changesFrom } from '../../../text/spelling.js';
import { wordsOf } from '../../../text/words.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { Answer } from '../facts.js';
import type { Sample } from './samples.js';
import { type Tail, tailsOf } from './tails.js';

/** A word is wording if more than this share of a label's lines have it, and there are enough lines to tell. */
const SHARE_OF_WORDING = 0.75;
const FEWEST_LINES_TO_TELL = 3;

/** Digits and capitals, a single letter, or anything without small letters and digits. */
const MAY_BE_CODE = /^[\dA-Z]+$|^\p{L}$|^[^\p{Ll}\d]+$/u;
const IS_NO_NUMBER = /^(?!-$)\D+$|[A-Z]\w/;
const GROUPS_OF_SYMBOLS = /^\W*[^\w\s]{2} \W+$/;
const TWO_NAMES_OR_MORE = /^\p{L}+(, \p{L}+)+$/u;
const THREE_NAMES_OR_MORE = /^\p{L}+(, \p{L}+){2,}$/u;

/** The answers in text that follow a line's label, what is part of them beside their letters, and the rule that said so. */
export type Data = Pick<Answer, 'exact'> & { texts: string[]; rule: string };

/** All the tails that follow one label. */
interface Column {
  hasLabel: boolean;
  tails: Tail[];
  texts: string[];
}

/** How the tails of one label are read. */
type Format = Pick<Answer, 'exact'> & { answersIn(tail: string): string[] };

const asOneAnswer = (tail: string) => [tail];

/** Words that come back for most inputs are wording, whatever they look like. */
function isOnlyWording(texts: string[]): boolean {
  const uses = groupBy(
    texts.flatMap((text) => [...new Set(wordsOf(text))]),
    (word) => word,
  );
  const recurs = (count: number) => texts.length >= FEWEST_LINES_TO_TELL && count / texts.length > SHARE_OF_WORDING;
  return [...uses].every(([word, own]) => recurs(own.length) || /\d/.test(word));
}

export const DATA_RULES: RuleList<Column, Format> = {
  question: 'Is what follows a label an answer in text?',
  rules: [
    {
      name: 'typed-line-worked-over',
      reason:
        'A text that is mostly worked out from a typed line, and changes with it, is an answer. If the goldens change its case, punctuation or spacing, those count too.',
      example: {
        goldens: ['Text: ⟦red fox⟧\nTitle: Red Fox\n', 'Text: ⟦old owl⟧\nTitle: Old Owl\n'],
        changes: [['Red Fox', 'Red fox']],
        verdict: 'failed',
      },
      decide({ tails, texts }) {
        if (shareOf(tails, ({ source }) => source) <= 0.5 || isOnlyWording(texts)) return undefined;
        const changes = tails.flatMap(({ text, source }) => (source ? changesFrom(source, text) : []));
        return { answersIn: asOneAnswer, exact: [...new Set(changes)] };
      },
    },
    {
      name: 'label-of-codes',
      reason:
        'If a label is always followed by a code, such as `A3F`, `--GG-` or `... --`, that is one answer. Symbols that come in groups must be parted by their spaces.',
      example: {
        goldens: ['Number: ⟦2623⟧\nHex: A3F\n', 'Number: ⟦16⟧\nHex: 10\n'],
        changes: [['A3F', 'a3f']],
        verdict: 'passed',
      },
      decide({ hasLabel, texts }) {
        const areCodes = texts.every((text) => MAY_BE_CODE.test(text)) && texts.some((text) => IS_NO_NUMBER.test(text));
        if (!hasLabel || !areCodes) return undefined;
        return { answersIn: asOneAnswer, exact: texts.some((text) => GROUPS_OF_SYMBOLS.test(text)) ? ['spacing'] : [] };
      },
    },
    {
      name: 'label-of-a-list-of-names',
      reason: 'If a label is followed by a list that varies, such as `Ann, Bo, Cy`, each name is an answer.',
      example: {
        goldens: ['Team: ⟦1⟧\nPlayers: Ann, Bo, Cy\n', 'Team: ⟦2⟧\nPlayers: Di, Ed\n'],
        changes: [['Ann, Bo, Cy', 'Ann, Cy, Bo']],
        verdict: 'failed',
      },
      decide({ hasLabel, texts }) {
        if (!hasLabel || !texts.some((text) => THREE_NAMES_OR_MORE.test(text)) || countDistinct(texts) < 2)
          return undefined;
        const isList = (text: string) => TWO_NAMES_OR_MORE.test(text);
        const names = new Set(texts.filter(isList).flatMap((list) => list.split(', ')));
        // A single word is a list of one only if a longer list has it. "none" is wording.
        return { answersIn: (tail) => (isList(tail) || names.has(tail) ? tail.split(', ') : []), exact: [] };
      },
    },
  ],
};

/** One way to read a line as data, and the number of tails with the same label. */
interface Choice {
  tail: Tail;
  sharedBy: number;
  data: Data;
}

/** Of two ways to read one line, one with a label is better, then one that more lines share, then the longer label. */
const worstFirst = (a: Choice, b: Choice): number =>
  Number(a.tail.label !== undefined) - Number(b.tail.label !== undefined) ||
  a.sharedBy - b.sharedBy ||
  b.tail.text.length - a.tail.text.length;

export function dataIn(samples: Sample[], vocabulary: Set<string>): Map<Sample, Data> {
  const candidates = samples.filter(
    ({ need, drawing, line }) => need === 'required' && !drawing && !line.includes('[..]'),
  );
  const allTails = candidates.flatMap((sample) => tailsOf(sample, vocabulary));
  const choices = [...groupBy(allTails, ({ label }) => label)].flatMap(([label, tails]): Choice[] => {
    const texts = tails.map(({ text }) => text);
    const format = firstRule(DATA_RULES, { hasLabel: label !== undefined, tails, texts });
    if (!format) return [];
    const { answersIn, exact } = format.decision;
    return tails.map((tail) => ({
      tail,
      sharedBy: tails.length,
      data: { texts: answersIn(tail.text), exact, rule: format.rule },
    }));
  });
  // A Map keeps the last entry for each line, which is the best.
  return new Map(choices.sort(worstFirst).map(({ tail, data }) => [tail.sample, data]));
}
