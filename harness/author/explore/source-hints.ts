// What the reference's source names. Where it compares with a constant, students' programs often differ from it.
import { allCodeOf, type SourceFile } from '../../intake/language.js';
import { wordsOf } from '../../text/words.js';

const STRING = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'/g;
const NUMBER = /(?<![\w.])\d+(?:\.\d+)?(?![\d.])/g;
/** A size, as in `int seen[100]`, is no value of the task. */
const SIZE = /\[\s*\d+\s*\]/g;
const DIVISOR = /%\s*(\d+)/g;
const LONGEST_KEYWORD = 12;

export interface SourceHints {
  numbers: number[];
  /** What it takes remainders by. */
  divisors: number[];
  /** Its strings that are one word or one symbol, and so may be something to type. */
  keywords: string[];
  /** The punctuation in its strings that have nothing else. */
  marks: string[];
  /** Every word that it has, in lower case. A prompt's other words are data. */
  vocabulary: Set<string>;
}

export function hintsIn(sources: SourceFile[]): SourceHints {
  const code = allCodeOf(sources).replace(SIZE, '');
  const text = sources.map((source) => source.text).join('\n');
  const strings = [...text.matchAll(STRING)].map(([, double, single]) => double ?? single ?? '');
  const numbers = [...(code.match(NUMBER) ?? [])].map(Number);
  const divisors = [...code.matchAll(DIVISOR)].map(([, divisor]) => Number(divisor));
  const keywords = strings.filter((one) => one.length <= LONGEST_KEYWORD && /^(\p{L}+|[^\s\p{L}\\])$/u.test(one));
  const marks = strings
    .filter((one) => /^[^\p{L}\p{N}\\{}%]+$/u.test(one))
    .flatMap((one) => [...one.replaceAll(' ', '')]);
  return {
    numbers: [...new Set(numbers)].sort((a, b) => a - b),
    divisors: [...new Set(divisors)].filter((divisor) => divisor > 1),
    keywords: [...new Set(keywords)],
    marks: [...new Set(marks)],
    vocabulary: new Set(wordsOf(text.replace(/\\\w/g, ' '))),
  };
}
