import { groupBy, shareOf } from '../../../support/lists.js';
import { changesFrom, isWorkedFrom, unwrapped } from '../../../text/spelling.js';
import { signature, wordsOf } from '../../../text/words.js';
import type { Answer } from '../facts.js';
import type { Sample } from './needs.js';

const LABEL_END = /^|(?:[:=>]| is)\s+|(?<=\s)(?=["'])/g;

/** The answers in text that follow a line's label, and what is part of them beside their letters. */
export type Data = Pick<Answer, 'exact'> & { texts: string[] };

/** One way to read a line as a label and the rest. `source` is a typed line that the rest is worked out from. */
type Tail = { sample: Sample; label: string; text: string; source?: string };

/** What follows a label is data, and no sentence, if the goldens' lines with that label together show it to be. */
export function dataIn(samples: Sample[], vocabulary: Set<string>): Map<Sample, Data> {
  const candidates = samples.filter(
    ({ need, drawing, line }) => need === 'required' && !drawing && !line.includes('[..]'),
  );
  const tails = candidates.flatMap((sample) => tailsOf(sample, vocabulary));
  const readings = [...groupBy(tails, ({ label }) => label).values()].flatMap((own) => {
    const dataOf = readerFor(own);
    return dataOf ? own.map((tail) => ({ ...tail, support: own.length, data: dataOf(tail.text) })) : [];
  });
  // Of two readings of one line, the one that more lines share is kept, and else the one with the longer label.
  readings.sort(
    (a, b) => Number(!!a.label) - Number(!!b.label) || a.support - b.support || b.text.length - a.text.length,
  );
  return new Map(readings.map(({ sample, data }) => [sample, data]));
}

function tailsOf(sample: Sample, vocabulary: Set<string>): Tail[] {
  const { line, screen } = sample;
  return [...line.matchAll(LABEL_END)].flatMap(({ 0: mark, index }) => {
    const text = unwrapped(line.slice(index + mark.length), screen.input);
    const label = index > 0 ? `${signature(line.slice(0, index), screen.given.slice(-3).join(' '))}:` : '';
    // "Added milk" is a sentence round an echo, and not "add milk" worked over.
    const echoes = wordsOf(text).filter((word) => !vocabulary.has(word));
    const isSentence = !label && echoes.length < wordsOf(text).length && echoes.some(({ length }) => length > 3);
    const source = isSentence ? undefined : screen.given.slice(-3).findLast((typed) => isWorkedFrom(text, typed));
    const hasLabel = !label && /\p{L}: /u.test(line) && !screen.input.includes(':');
    return text && !hasLabel ? [{ sample, label, text, source }] : [];
  });
}

function readerFor(tails: [Tail, ...Tail[]]): ((text: string) => Data) | undefined {
  const texts = tails.map(({ text }) => text);
  const all = (pattern: RegExp) => texts.every((text) => pattern.test(text));
  const some = (pattern: RegExp) => texts.some((text) => pattern.test(text));

  // A typed line, worked over. Where it comes back changed in case, punctuation or spacing, those are the answer.
  // Words that come back for most inputs are wording, whatever they look like.
  const recurs = (word: string) =>
    tails.length > 2 && shareOf(tails, ({ text }) => wordsOf(text).includes(word)) > 0.75;
  const isSteady = tails.every(({ text }) => wordsOf(text).every((word) => recurs(word) || /\d/.test(word)));
  if (!isSteady && shareOf(tails, ({ source }) => source) > 0.5) {
    const exact = [...new Set(tails.flatMap(({ text, source }) => (source ? changesFrom(source, text) : [])))];
    return (text) => ({ texts: [text], exact });
  }
  if (!tails[0].label) return undefined;
  // A code, such as `A3F`, `--GG-` or `... --`. Symbols that come in groups are parted by their spaces.
  if (all(/^[\dA-Z]+$|^\p{L}$|^[^\p{Ll}\d]+$/u) && some(/^(?!-$)\D+$|[A-Z]\w/)) {
    return (text) => ({ texts: [text], exact: some(/^\W*[^\w\s]{2} \W+$/) ? ['spacing'] : [] });
  }
  // A list of names, such as `Ann, Bo, Cy`.
  const isList = (text: string) => /^\p{L}+(, \p{L}+)+$/u.test(text);
  const items = texts.filter(isList).flatMap((text) => text.split(', '));
  if (!some(/^\p{L}+(, \p{L}+){2,}$/u) || new Set(texts).size < 2) return undefined;
  return (text) => ({ texts: isList(text) || items.includes(text) ? text.split(', ') : [], exact: [] });
}
