import { senseOf, type Token, tokensOf } from '../../../text/tokens.js';
import type { Answer } from '../facts.js';
import type { Sample } from './samples.js';

/** A golden line with its values taken out, before it is compared with the other lines. */
export interface Draft {
  sample: Sample;
  values: Answer[];
  /** The values that count. */
  answers: Answer[];
  /** It has a number that a program must print. */
  isComputed: boolean;
  /** All that is no value, and of that the words with a meaning and the symbols. */
  tokens: Token[];
  words: string[];
  symbols: string[];
  /** A key for what is left when the words go too: "3 is a prime" and "4 is a square" have one frame. */
  frame: string;
}

export function draftOf(sample: Sample, values: Answer[]): Draft {
  const isInValue = ({ at }: Token) => values.some((value) => at >= value.at && at < value.at + value.text.length);
  const tokens = sample.drawing ? [] : tokensOf(sample.line).filter((token) => !isInValue(token));
  const answers = values.filter(({ varies }) => sample.need === 'required' || (sample.need === 'prompt' && varies));
  return {
    sample,
    values,
    answers,
    isComputed: answers.some(({ kind, isOptional }) => kind === 'number' && !isOptional),
    tokens,
    words: tokens.flatMap(({ kind, key }) => (kind === 'word' && senseOf(key)) || []),
    symbols: tokens.flatMap(({ kind, key }) => (kind === 'symbol' ? key : [])),
    frame: frameKeyOf(values, tokens),
  };
}

function frameKeyOf(values: Answer[], tokens: Token[]): string {
  const fillers = tokens.flatMap(({ key }) => (senseOf(key) ? [] : key));
  return `${values.map(({ kind }) => kind)} ${fillers}`;
}
