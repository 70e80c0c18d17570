import { diffArrays } from 'diff';
import { groupBy, maxBy } from '../../../support/lists.js';
import type { Answer, GoldenLine, Value } from '../facts.js';
import type { TextStyle } from '../learn/program.js';
import { agreement, NO_LABEL } from '../values.js';
import { type Line, says } from './wording.js';

const MOST_EDITS = 500;

/** The value that stands for each answer: the one in its usual place, right or wrong, and else a right one anywhere. */
export function locateAnswers(goldenLines: GoldenLine[], lines: Line[], style: TextStyle, tolerance: number) {
  const answers = goldenLines.flatMap((goldenLine) => goldenLine.answers);
  const values = lines.flatMap((line) => line.values);
  const homes = homesOf(goldenLines, lines, style);
  const [located, taken] = [new Map<Answer, Value>(), new Set<Value>()];
  const take = (answer?: Answer, value?: Value) => answer && value && located.set(answer, value) && taken.add(value);

  function pair(isOptional: boolean, fits: (answer: Answer, value: Value) => boolean): void {
    const open = answers.filter((answer) => answer.isOptional === isOptional && !located.has(answer));
    const free = values.filter((value) => !taken.has(value));
    // What keeps the golden's order is paired first, so that one wrong value does not shift the rest.
    const comparator = (answer: Value, value: Value) => fits(answer as Answer, value);
    let [left, right] = [0, 0];
    for (const { added, removed, count } of diffArrays(open, free, { comparator, maxEditLength: MOST_EDITS }) ?? []) {
      for (let at = 0; at < count && !added && !removed; at++) take(open[left + at], free[right + at]);
      [left, right] = [left + (added ? 0 : count), right + (removed ? 0 : count)];
    }
    let after = 0;
    for (const answer of open.filter((one) => !located.has(one))) {
      const isFit = (value: Value) => !taken.has(value) && fits(answer, value);
      const next = free.findIndex((value, at) => at >= after && isFit(value));
      after = next < 0 ? free.findIndex(isFit) : next;
      take(answer, free[after]);
    }
  }

  const isHome = (answer: Answer, value: Value) => value.place === homes.get(answer);
  const isRight = (answer: Answer, { kind, key }: Value) =>
    answer.kind === kind && agreement(answer, key, tolerance) !== 'other';
  const isBoth = (answer: Answer, value: Value) => isHome(answer, value) && isRight(answer, value);
  pair(false, isBoth);
  pair(true, isBoth);
  pair(false, isHome);
  pair(false, isRight);
  pair(true, isRight);
  pair(true, isHome);
  return located;
}

/** Of this turn's places, each answer's own: where it was right most often, helped by the golden's label and words. */
function homesOf(goldenLines: GoldenLine[], lines: Line[], style: TextStyle): Map<Answer, string | undefined> {
  const values = lines.flatMap((line) => line.values.map((value) => ({ ...value, line })));
  const places = [...groupBy(values, ({ place, kind }) => place + kind).values()].map(([first]) => first);
  const labels = new Set(goldenLines.flatMap(({ answers }) => answers.map(({ label }) => label)));
  labels.delete(NO_LABEL);

  function homeOf({ slot, label, place, kind, isOptional }: Answer, goldenLine: GoldenLine): string | undefined {
    const isLabelShown = labels.has(label) && places.some((other) => other.label === label);
    const rank = (other: (typeof places)[0]) => {
      // A right value under the golden's label for another answer is a steady bug, and no style.
      if (isLabelShown && other.label !== label && labels.has(other.label)) return 0;
      const hits = style.places.get(slot)?.get(other.place)?.length ?? 0;
      const isWorded =
        !isOptional && other.kind === kind && goldenLine.words.length > 0 && says(other.line, goldenLine);
      const isAsInGolden = other.label === label && other.kind === kind;
      const byLabel = labels.has(label) && other.label === label ? hits * 100 + 1.5 : Number(isAsInGolden) / 2;
      return hits + byLabel + (isWorded ? 1.25 : 0) + (isAsInGolden && other.place === place ? 0.25 : 0);
    };
    return maxBy(places.filter(rank), rank)?.place;
  }
  return new Map(goldenLines.flatMap((one) => one.answers.map((answer) => [answer, homeOf(answer, one)])));
}
