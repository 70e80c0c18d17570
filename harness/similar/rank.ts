import type { Standing } from '../model/likeness.js';
import { round } from '../model/result.js';
import { groupBy } from '../support/lists.js';
import type { Compared } from './programs.js';

/** Of 2,000 students there are two million pairs, so each student brings only this many. */
const CLOSEST_KEPT = 5;
/** Two programs with a line or two of their own would else be wholly alike by chance. */
const FEWEST_HASHES = 10;
export const FEWEST_TO_RANK = 8;
/** Where the class hardly varies, a point or two above it still means nothing. */
const LEAST_SPREAD = 0.05;
/** Similarity is rounded to this, so no smaller difference can be told. */
const LEAST_DIFFERENCE = 0.01;

export interface Match {
  programs: [Compared, Compared];
  similarity: number;
  identical: boolean;
}

/** Each program's closest matches, most alike first, and the similarity of each program to its very closest. */
export function closestMatches(programs: Compared[]): { matches: Match[]; closest: number[] } {
  const matches = new Map<string, Match>();
  const closest: number[] = [];
  for (const family of groupBy(programs, (program) => program.family).values()) {
    const holders = holdersOf(family);
    for (const at of family.keys()) {
      const found = matchesOf(family, at, holders).sort(byLikeness);
      closest.push(found[0]?.similarity ?? 0);
      for (const match of found.slice(0, CLOSEST_KEPT)) {
        matches.set(match.programs.map(({ student }) => student.id).join('/'), match);
      }
    }
  }
  return { matches: [...matches.values()].sort(byLikeness), closest };
}

const byLikeness = (a: Match, b: Match) => b.similarity - a.similarity || Number(b.identical) - Number(a.identical);

/** Dolos's own index builds every pair as an object, and a large class has too many for that. */
function holdersOf(programs: Compared[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [at, { own }] of programs.entries()) {
    for (const hash of own) {
      const list = holders.get(hash);
      if (list) list.push(at);
      else holders.set(hash, [at]);
    }
  }
  return holders;
}

function matchesOf(programs: Compared[], at: number, holders: Map<number, number[]>): Match[] {
  const one = programs[at];
  if (!one) return [];
  const shared = new Uint32Array(programs.length);
  for (const hash of one.own) for (const other of holders.get(hash) ?? []) shared[other] = (shared[other] ?? 0) + 1;
  return programs.flatMap((other, otherAt): Match | [] => {
    const identical = one.text === other.text;
    if (otherAt === at || !(identical || shared[otherAt])) return [];
    const share = (shared[otherAt] ?? 0) / Math.max(FEWEST_HASHES, (one.own.length + other.own.length) / 2);
    const similarity = identical && !isAllCommon(one) ? 1 : round(share);
    return { programs: at < otherAt ? [one, other] : [other, one], similarity, identical };
  });
}

/** A program that is too short for a single run has nothing of its own either, but is no starter. */
const isAllCommon = ({ own, prints }: Compared) => own.length === 0 && prints.some(({ hashes }) => hashes.length > 0);

/**
 * Measures a pair against how close students usually are to their closest classmate. The median, and the median
 * distance from it, are hardly moved by the copies themselves, as a mean would be.
 */
export function yardstick(closest: number[]): { usual: number; standingOf(similarity: number): Standing } {
  const usual = median(closest);
  const above = (similarity: number) => nearness(similarity) - nearness(usual);
  const spread = Math.max(above(usual + LEAST_SPREAD), median(closest.map((one) => Math.abs(above(one)))));
  return {
    usual,
    standingOf(similarity) {
      if (closest.length < FEWEST_TO_RANK) return 'unranked';
      const spreadsAbove = spread > 0 ? above(similarity) / spread : 0;
      return spreadsAbove >= 7 ? 'far-above' : spreadsAbove >= 3.5 ? 'above' : 'usual';
    },
  };
}

/**
 * How many times the code in which two programs differ has been halved. Similarity itself ends at 100%, so in a varied
 * class a few spreads of it reach past the end, and not even a whole copy could stand out.
 */
const nearness = (similarity: number): number => -Math.log2(Math.max(LEAST_DIFFERENCE, 1 - similarity));

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
