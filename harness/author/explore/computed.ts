// In one sample run, the lowest of five readings looks like an echo of the third. Many runs tell the two apart.
import { outputsOf } from '../../model/transcript.js';
import { countDistinct, groupBy } from '../../support/lists.js';
import { ANY_NUMBER, GIVEN_NUMBER, isNumberPiece, piecesOf, replacePieces } from '../../text/replies.js';
import type { Found } from './generate.js';
import { ARGUMENT, argumentsOf, type Entry, questionIn } from './plan.js';
import type { SourceHints } from './source-hints.js';

// A few odd runs prove nothing: an echo may be cut short, or be of a line that was typed twice.
const FEWEST_MISSES = 3;
const LEAST_SHARE_OF_MISSES = 0.1;

type Given = Pick<Entry, 'question' | 'text'>;

interface Sighting {
  shape: string;
  numbers: number[];
  /** The numbers typed so far, by each way to name their place. */
  typed: Map<string, number>;
  isListed: boolean;
}

/** The shapes of line with a number that the reference works out. Its echoes and constants are marked apart. */
export function computedShapes(
  runs: Pick<Found, 'plan' | 'run'>[],
  linesIn: (output: string) => string[],
  shapeOf: (line: string) => string,
  hints: SourceHints,
): string[] {
  const sightings = runs.flatMap(({ plan, run }) => {
    const outputs = outputsOf(run);
    const args = argumentsOf(plan).map((text) => ({ question: ARGUMENT, text }));
    const lines = run.turns.map(({ typed }, at) => ({ question: questionIn(outputs[at] ?? '', hints), text: typed }));
    return outputs.flatMap((output, turn) => {
      const typed = placesOf([...args, ...lines.slice(0, turn)]);
      return [...groupBy(linesIn(output), shapeOf)].map(
        ([shape, [line, ...more]]): Sighting => ({ shape, numbers: numbersIn(line), typed, isListed: more.length > 0 }),
      );
    });
  });
  return [...groupBy(sightings, ({ shape }) => shape)].flatMap(([shape, own]) => {
    // Each row of a list may repeat another typed line.
    if (own.some(({ isListed }) => isListed)) return [];
    let count = 0;
    const marked = replacePieces(shape, (mask) => (mask === ANY_NUMBER ? maskOf(own, count++) : mask));
    return marked.includes(ANY_NUMBER) ? marked : [];
  });
}

const numbersIn = (text: string): number[] => piecesOf(text).filter(isNumberPiece).map(Number);

/** A line is named by its place among all lines or among those at its question, counted from either end. */
function placesOf(given: Given[]): Map<string, number> {
  const lists = [['', given] as const, ...groupBy(given, ({ question }) => `at ${question}`)];
  const places = lists.flatMap(([name, lines]) =>
    lines.flatMap(({ text }, at) =>
      numbersIn(text).flatMap((number, nth) =>
        [at, at - lines.length].map((line) => [`${name} ${line} ${nth}`, number] as const),
      ),
    ),
  );
  return new Map(places);
}

function maskOf(sightings: Sighting[], nth: number): string {
  const isConstant = countDistinct(sightings.map(({ numbers }) => numbers[nth])) === 1;
  return isConstant || mayBeEcho(sightings, nth) ? GIVEN_NUMBER : ANY_NUMBER;
}

/** An echo may lose its sign, or be rounded. */
function mayBeEcho(sightings: Sighting[], nth: number): boolean {
  const repeating = sightings.flatMap(({ numbers, typed }) =>
    [...typed].flatMap(([place, number]) =>
      Math.abs(Math.abs(number) - Math.abs(numbers[nth] ?? 0)) < 1 ? place : [],
    ),
  );
  const mostFromOnePlace = Math.max(0, ...[...groupBy(repeating, String).values()].map(({ length }) => length));
  const misses = sightings.length - mostFromOnePlace;
  return misses < Math.max(FEWEST_MISSES, sightings.length * LEAST_SHARE_OF_MISSES);
}
