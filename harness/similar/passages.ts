import type { SourceText, StudentResult } from '../model/class.js';
import type { Passage, Span } from '../model/likeness.js';
import type { Token } from '../source/tokens.js';
import { groupBy } from '../support/lists.js';
import { RUN } from './prints.js';
import { type Compared, tokensIn } from './programs.js';

/** A table repeats one run thousands of times, and each would be tried against each. */
const MOST_REPEATS = 8;

/** One source, with the tokens that a passage may still take: those of the student's own runs. */
interface Text {
  source: SourceText;
  tokens: Token[];
  isFree: Uint8Array;
}

interface Run {
  text: Text;
  hash: number;
  start: number;
}

interface Stretch {
  runs: [Run, Run];
  /** In tokens, from the start of the runs. */
  from: number;
  to: number;
}

export type Side = [Compared, StudentResult];

/**
 * The passages that two programs share, longest first, with no token in two of them. They grow from the runs that made
 * the pair's similarity. Dolos's own fragments would overlap, and take the square of a table's length.
 */
export async function passagesOf(left: Side, right: Side): Promise<Passage[]> {
  const [inLeft, inRight] = [await ownRunsOf(left), await ownRunsOf(right)];
  const seeds = [...inLeft].flatMap(([hash, runs]) =>
    runs.flatMap((one) => (inRight.get(hash) ?? []).map((other): [Run, Run] => [one, other])),
  );
  const taken: Stretch[] = [];
  for (const { runs } of stretchesFrom(seeds).sort(longestFirst)) {
    // A longer one may have taken a part of it since.
    const stretch = grow(runs);
    if (stretch.to - stretch.from < RUN) continue;
    for (const { text, start } of runs) text.isFree.fill(0, start + stretch.from, start + stretch.to);
    taken.push(stretch);
  }
  return taken.sort(longestFirst).map((one) => [spanOf(one.runs[0], one), spanOf(one.runs[1], one)]);
}

async function ownRunsOf([{ prints, own }, result]: Side): Promise<Map<number, Run[]>> {
  const isOwn = new Set(own);
  const runs: Run[] = [];
  for (const [at, source] of result.sources.entries()) {
    const tokens = await tokensIn(result, source);
    const text = { source, tokens, isFree: new Uint8Array(tokens.length) };
    prints[at]?.hashes.forEach((hash, index) => {
      const start = prints[at]?.starts[index] ?? 0;
      if (!isOwn.has(hash)) return;
      text.isFree.fill(1, start, start + RUN);
      runs.push({ text, hash, start });
    });
  }
  return new Map([...groupBy(runs, ({ hash }) => hash)].map(([hash, same]) => [hash, same.slice(0, MOST_REPEATS)]));
}

/** Each seed with the whole stretch that it lies in. The seeds of one stretch share the work of growing it. */
function stretchesFrom(seeds: [Run, Run][]): Stretch[] {
  const lineOf = ([one, other]: [Run, Run]) =>
    JSON.stringify([one.text.source.path, other.text.source.path, one.start - other.start]);
  return [...groupBy(seeds, lineOf).values()].flatMap((inLine) => {
    let [from, to] = [0, 0];
    return inLine
      .sort(([a], [b]) => a.start - b.start)
      .map((runs) => {
        const { start } = runs[0];
        if (start >= to) {
          const grown = grow(runs);
          [from, to] = [start + grown.from, start + grown.to];
        }
        return { runs, from: from - start, to: to - start };
      });
  });
}

function grow(runs: [Run, Run]): Stretch {
  const kindAt = ({ text, start }: Run, offset: number) =>
    text.isFree[start + offset] ? text.tokens[start + offset]?.kind : undefined;
  const matches = (offset: number) => kindAt(runs[0], offset) && kindAt(runs[0], offset) === kindAt(runs[1], offset);
  let [from, to] = [0, 0];
  while (matches(to)) to++;
  while (to > 0 && matches(from - 1)) from--;
  return { runs, from, to };
}

const longestFirst = (a: Stretch, b: Stretch) => b.to - b.from - (a.to - a.from);

const spanOf = ({ text: { source, tokens }, start }: Run, { from, to }: Stretch): Span => ({
  source,
  from: tokens[start + from]?.from ?? 0,
  to: tokens[start + to - 1]?.to ?? 0,
});
