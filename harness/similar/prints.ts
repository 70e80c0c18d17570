import { WinnowFilter } from '@dodona/dolos-core';

/** The tokens in a run that must match, which is two or three statements. Dolos keeps one hash of every few runs. */
export const RUN = 16;
export const WINDOW = 3;

/** In a smaller class, a copy would itself be "most of the class". */
export const FEWEST_FOR_COMMON = 4;

/** The hashes of a source's runs, and the token at which each starts. Typed arrays let a large class fit in memory. */
export interface Prints {
  hashes: Uint32Array;
  starts: Uint32Array;
  tokens: number;
}

export function printsOf(kinds: string[], window = WINDOW): Prints {
  const found = new WinnowFilter(RUN, window).fingerprints(kinds);
  return {
    hashes: Uint32Array.from(found, ({ hash }) => hash),
    starts: Uint32Array.from(found, ({ start }) => start),
    tokens: kinds.length,
  };
}

/** The hashes that more than half of these programs have, such as a starter's. */
export function commonHashes(programs: Prints[][]): number[] {
  const holders = new Map<number, number>();
  for (const program of programs) {
    for (const hash of new Set(program.flatMap(({ hashes }) => [...hashes]))) {
      holders.set(hash, (holders.get(hash) ?? 0) + 1);
    }
  }
  const common: number[] = [];
  for (const [hash, count] of holders) if (count > programs.length / 2 && count >= FEWEST_FOR_COMMON) common.push(hash);
  return common;
}

/**
 * The hashes of what the student wrote. A run that is mostly common code is left out too: else two untouched starters
 * would match wherever the rest of the class has filled in a gap.
 */
export function ownHashes({ hashes, starts, tokens }: Prints, common: Set<number>): number[] {
  const isOwn = new Uint8Array(tokens).fill(1);
  starts.forEach((start, at) => {
    if (common.has(hashes[at] ?? 0)) isOwn.fill(0, start, start + RUN);
  });
  const ownTokensFrom = (start = 0) => isOwn.subarray(start, start + RUN).reduce((count, one) => count + one, 0);
  return [...hashes.filter((_, at) => ownTokensFrom(starts[at]) > 2 * WINDOW)];
}
