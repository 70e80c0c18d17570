import type { Setup } from '../../assignment/assignment.js';
import { startOf } from '../../assignment/golden.js';
import type { PlayReference, Run } from './follow.js';

/** A scenario before it is written. */
export interface Draft extends Run {
  setup: Setup;
  /** The lines of its opening that are answers. */
  opening?: string;
  /** By default, it is a sample run. */
  name?: string;
  /** Its input comes from a file, and so has an end. */
  closes?: boolean;
}

export interface Drafting {
  /** The sample run's file, or the folder of pairs. */
  from: string;
  reference: string;
  random: string[];
  date?: string;
  /** The names of the files that every program gets. */
  provided: string[];
  playWith(setup: Setup): PlayReference;
}

/** The runs take the given draws in turn. Once those are used up, each run has the same as the one before. */
export function drawsLeft(random: string[], earlier: Run[]): string[] {
  return earlier.reduce((left, { played: { draws = 0 } }) => (draws < left.length ? left.slice(draws) : left), random);
}

/** A draft keeps just the draws that the reference made, and its golden shows what it was started with. */
export function settle(run: Run, given: Setup): Draft {
  const setup = { ...given, random: given.random.slice(0, run.played.draws ?? 0) };
  const start = startOf(setup);
  return { ...run, setup, golden: { ...run.golden, start }, played: { ...run.played, start } };
}
