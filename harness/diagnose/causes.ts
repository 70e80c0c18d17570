import type { SourceFile } from '../intake/language.js';
import type { Diagnosis } from '../model/result.js';
import { loopAround } from '../source/loops.js';
import { groupBy, maxBy } from '../support/lists.js';
import { type OwnLine, ownLines, remarkOn } from './places.js';

type Cause = Diagnosis['cause'];

/** What the sanitizers and the runtimes call a fault, and what that means. */
const MEANINGS: [RegExp, string][] = [
  [
    /index (-?\d+) out of bounds for type '[^'[]*\[(\d+)\]/,
    'This uses index $1 of an array that has $2 elements, counted from 0.',
  ],
  [
    /Index (-?\d+) out of bounds for length (\d+)/,
    'This uses index $1 of something that has $2 elements, counted from 0.',
  ],
  [
    /buffer-(over|under)flow|OutOfBounds|IndexError|out_of_range|out of bounds/,
    'This goes past the end of an array or a string.',
  ],
  [/use-after-(free|return|scope)/, 'This uses memory that has been freed, or a variable that is gone.'],
  [/double-free|bad-free|attempting free/, 'This frees memory twice, or memory that malloc did not give.'],
  [/division by zero|\/ by zero|ZeroDivisionError|arithmetic error/, 'This divides by zero.'],
  [/signed integer overflow/, 'The number here grows too large for its type.'],
  [/StackOverflow|RecursionError/, 'A function calls itself without end.'],
  [/NullPointerException|'NoneType'/, 'Something here has no value yet.'],
  [
    /NumberFormat|InputMismatch|invalid literal for int|could not convert string/,
    'This wants a number, and the input is none.',
  ],
  [/segmentation fault|bus error/, 'It uses memory that is not its own (a segmentation fault).'],
];

export function meaningOf(fault: string): string {
  for (const [pattern, words] of MEANINGS) {
    const found = pattern.exec(fault);
    if (found) return words.replace(/\$(\d)/g, (_, group) => found[group] ?? '');
  }
  return '';
}

/** The innermost of the student's lines in the stack trace that Java, Python or Node printed. */
export function crashIn(output: string, fault: string, sources: SourceFile[]): Cause {
  const python = [...output.matchAll(/^ +File "(.+)", line (\d+)/gm)].map(([, file, line]) => `${file}:${line}`);
  const others = [...output.matchAll(/^\s+at (?:.*\()?([^()\n]+:\d+)\)?$/gm)].map(([, place = '']) => place);
  const [place] = ownLines(sources, [...python.reverse(), ...others]);
  return place && { kind: 'crash', ...remarkOn(place, meaningOf(fault)) };
}

/** The loop that a program does not leave, from samples of its stack, each with the innermost line first. */
export async function endlessIn(samples: OwnLine[][]): Promise<Cause> {
  const stacks = samples.filter(({ length }) => length > 0).map((stack) => stack.toReversed());
  const [first] = stacks;
  if (!first) return undefined;
  // Calls that never return are the same in every sample. The loop is in the function below those.
  const isFixed = ({ source, line }: OwnLine, depth: number) =>
    stacks.every((stack) => stack.length > depth + 1 && stack[depth]?.source === source && stack[depth].line === line);
  const moving = first.findIndex((place, depth) => !isFixed(place, depth));
  for (let depth = moving; depth >= 0; depth--) {
    const places = stacks.flatMap((stack) => stack[depth] ?? []);
    const [source, own] =
      maxBy(
        groupBy(places, (place) => place.source),
        ([, { length }]) => length,
      ) ?? [];
    const loop =
      source &&
      own &&
      (await loopAround(
        source,
        own.map(({ line }) => line),
      ));
    if (!source || !loop) continue;
    const why = loop.isEmpty
      ? 'The semicolon after its condition is its whole body, so nothing changes.'
      : 'Nothing in it makes its condition false, and it does not wait for input.';
    return { kind: 'loop', ...remarkOn({ source, line: loop.line }, why) };
  }
  const place = first[moving];
  return place && { kind: 'wait', ...remarkOn(place, '') };
}
