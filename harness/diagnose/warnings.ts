import type { SourceFile } from '../intake/language.js';
import type { Diagnosis, Remark } from '../model/result.js';
import { uniqueBy } from '../support/lists.js';
import { ownLine, remarkOn } from './places.js';

const MOST_KEPT = 3;
const MOST_TRIED = 50;
const WARNING = /^(.+?):(\d+):(?:\d+:)? (?:warning|SyntaxWarning): (.*)/;

type Words = string | ((found: string[], line: string) => string);

export interface Warning extends Remark {
  /** The line breaks the language's rules in the same way each time, and a program may get away with that. */
  isMisuse: boolean;
}

/** The warnings of gcc, clang, javac and Python that explain real bugs, the surest first. All others are passed over. */
const USEFUL: [RegExp, Words, 'misuse'?][] = [
  [
    /(?:format [‘'](%\w+)[’'] expects argument of|format specifies) type [‘'][^’']*\*[’'],? but .*type [‘'][^*’']*[’']/,
    ([, format], line) => {
      const name = /scanf.*,\s*([A-Za-z_][\w.[\]]*)\s*[,)]/.exec(line)?.[1];
      const what = format ? `"${format}"` : 'The format';
      return name ? `${what} needs an address, such as &${name}.` : `${what} needs a string or an address here.`;
    },
  ],
  [
    /assignment used as truth value|result of an assignment as a condition/,
    'A single = stores a value. To compare, write ==.',
  ],
  [/comparison with string literal|comparison against a string literal/, '== does not compare strings. Use strcmp.'],
  [
    /comparison between pointer and integer/,
    'This compares a character or a number with a string. One character takes single quotes.',
  ],
  [/"is( not)?" with/, '"is" does not compare values. Write ==.'],
  [/-Wempty-body|\[empty\]/, 'The semicolon after the condition ends the statement, so what follows always runs.'],
  [
    /-Wmisleading-indentation/,
    'What follows looks as if it belonged to this statement, and does not. Check its braces and semicolons.',
  ],
  [/[‘'](\w+)[’'] is (?:used )?uninitialized/, ([, name]) => `${name} is used before it is given a value.`, 'misuse'],
  [
    /type [‘'][^’']*\*[’'],? but .*type [‘'][^’']*\*[’'].*-Wformat/,
    'The format is for another type than this variable has, so only some values come out right.',
  ],
  [/-Wformat(=|-insufficient-args)?\]/, 'The format does not fit the values that are given for it.', 'misuse'],
  [/-Wreturn-(local-addr|stack-address)/, 'A local variable is gone once its function returns.', 'misuse'],
  [
    /control reaches end|no return statement|does not return a value/,
    'This function can end without returning a value.',
    'misuse',
  ],
  [/-Wbool-compare|comparisons like/, 'A comparison takes two values. Write a < b && b < c.'],
  [/-Wsizeof-array-argument/, 'For an array that is a parameter, sizeof gives the size of an address.'],
  [/statement with no effect|-Wunused-comparison/, 'This statement does nothing. To store a value, write one =.'],
  [/division by zero/, 'This divides by zero.'],
  [/\[fallthrough\]/, 'The case above has no break, so it runs on into this one.'],
];

/** To read into &name, where name is an array, is to read into name. */
const HARMLESS = /type [‘']char \*[’'],? but .*type [‘']char \(\*\)\[/;

/** One for each line, the surest first. */
export function usefulWarnings(compilerOutput: string, sources: SourceFile[]): Warning[] {
  const found = compilerOutput.split('\n').flatMap((text) => {
    const [, file = '', line, message = ''] = WARNING.exec(text.slice(0, 1000)) ?? [];
    const place = ownLine(sources, file, Number(line));
    const rank = USEFUL.findIndex(([pattern]) => pattern.test(message));
    const [pattern, words, kind] = USEFUL[rank] ?? [];
    if (!place || !pattern || !words || HARMLESS.test(message)) return [];
    const remark = remarkOn(place, '');
    return {
      rank,
      ...remark,
      isMisuse: kind === 'misuse',
      message: typeof words === 'string' ? words : words(pattern.exec(message) ?? [], remark.text),
    };
  });
  const surestFirst = found.sort((a, b) => a.rank - b.rank).map(({ rank, ...remark }) => remark);
  return uniqueBy(surestFirst, ({ file, line }) => `${file}:${line}`).slice(0, MOST_TRIED);
}

/** The few that a Result keeps: those on the way to the fault first, and none that says what another has said. */
export function keptOf(all: Warning[], onTheWay: Warning[]): Diagnosis['warnings'] {
  return uniqueBy([...onTheWay, ...all], ({ message }) => message)
    .slice(0, MOST_KEPT)
    .map((warning) => {
      const { isMisuse, ...remark } = warning;
      return onTheWay.includes(warning) ? { ...remark, isOnTheWay: true } : remark;
    });
}
