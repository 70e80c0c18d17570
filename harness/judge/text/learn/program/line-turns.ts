// In which turns a program prints each of its lines, and what the golden has in those turns.
import type { PlayedScreen } from '../../../turn.js';
import { goldenLinesAt, lineKey } from './screen.js';

/** Lines are given by their `lineKey`. */
export interface LineTurns {
  countOf(line: string): number;
  /** The count of the line that is in the most turns. */
  highestCount: number;
  /** The share of a line's turns in which the golden has a line of this kind, or one with this key. */
  shareWith(line: string, golden: { kind: string; key: string }): number;
}

type TurnsByName = Map<string, Set<PlayedScreen>>;

const NO_TURNS: ReadonlySet<PlayedScreen> = new Set();

export function learnLineTurns(steps: PlayedScreen[]): LineTurns {
  const byLine = turnsBy(steps, (screen) => screen.lines.map((line) => lineKey(line, screen)));
  const byKind = turnsBy(steps, (screen) => goldenLinesAt(screen).map(({ kind }) => kind));
  const byKey = turnsBy(steps, (screen) => goldenLinesAt(screen).map(({ line }) => lineKey(line, screen)));
  const countOf = (line: string) => byLine.get(line)?.size ?? 0;

  // Every turn of a long scenario may ask for the same count, so each is made only once.
  const counts = new Map<string, number>();
  function countOnce(names: string[], count: () => number): number {
    const key = JSON.stringify(names);
    const counted = counts.get(key) ?? count();
    counts.set(key, counted);
    return counted;
  }

  return {
    countOf,
    highestCount: [...byLine.values()].reduce((highest, { size }) => Math.max(highest, size), 0),
    shareWith(line, { kind, key }) {
      const own = byLine.get(line) ?? NO_TURNS;
      const ofKind = byKind.get(kind) ?? NO_TURNS;
      const ofKey = byKey.get(key) ?? NO_TURNS;
      const withKind = countOnce([line, kind], () => inBoth(own, ofKind).length);
      const withKeyOnly = countOnce(
        [line, kind, key],
        () => inBoth(own, ofKey).filter((one) => !ofKind.has(one)).length,
      );
      return (withKind + withKeyOnly) / Math.max(1, own.size);
    },
  };
}

function turnsBy(screens: PlayedScreen[], namesOf: (screen: PlayedScreen) => string[]): TurnsByName {
  const turns: TurnsByName = new Map();
  for (const screen of screens) {
    for (const name of namesOf(screen)) turns.set(name, (turns.get(name) ?? new Set()).add(screen));
  }
  return turns;
}

/** It goes through the smaller set. */
const inBoth = <T>(a: ReadonlySet<T>, b: ReadonlySet<T>): T[] =>
  a.size > b.size ? inBoth(b, a) : [...a].filter((one) => b.has(one));
