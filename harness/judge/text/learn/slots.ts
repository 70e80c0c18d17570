// A slot is one place in one shape of line, such as the number after "Total:", with all that the goldens print there.
import { countDistinct, groupBy } from '../../../support/lists.js';
import { textKey } from '../../../text/spelling.js';
import { senseOf } from '../../../text/tokens.js';
import { wordsOf } from '../../../text/words.js';
import type { Value } from '../facts.js';
import { type Notation, valuesIn } from '../values.js';
import type { Data } from './data.js';
import type { Sample } from './samples.js';

/** A text to look for in a line, and the rules that picked it. */
export interface Code {
  text: string;
  rules: string[];
}

/** One value of one golden line. */
export interface Use {
  value: Value;
  /** The rules that made it a value. */
  rules: string[];
  sample: Sample;
  data?: Data;
  /** Its line is the nth of its shape, counted from 1. */
  nthInTurn: number;
  nthInScenario: number;
}

export interface Slot {
  key: string;
  uses: Use[];
  first: Use;
  varies: boolean;
}

type LineWithValues = Pick<Use, 'sample' | 'data'> & { values: Pick<Use, 'value' | 'rules'>[] };

/** The value is all that its line has, or all that follows a label. */
export function standsAlone({ sample: { line }, value: { at, text } }: Use): boolean {
  const followsLabel = /^\s*$|[:=>] *\W?$| is $/.test(line.slice(0, at));
  return followsLabel && /^[.!"']?\s*$/.test(line.slice(at + text.length));
}

/** `codesOf` gives the texts to look for in a line that has no data. */
export function slotsOf(
  samples: Sample[],
  data: Map<Sample, Data>,
  notation: Notation,
  codesOf: (sample: Sample) => Code[],
): Slot[] {
  const lines = samples
    .filter(({ drawing }) => !drawing)
    .map((sample) => withValues(sample, data.get(sample), notation, codesOf));
  const keyed = [...groupBy(lines, shapeKeyOf)].flatMap(([shape, alike]) => usesOfShape(shape, alike));
  return [...groupBy(keyed, ({ key }) => key)].map(([key, own]) => {
    const uses = own.map(({ use }) => use);
    const first = own[0].use;
    return { key, uses, first, varies: uses.some(({ value }) => value.key !== first.value.key) };
  });
}

function withValues(
  sample: Sample,
  data: Data | undefined,
  notation: Notation,
  codesOf: (sample: Sample) => Code[],
): LineWithValues {
  const sought = data ? data.texts.map((text) => ({ text, rules: [data.rule] })) : codesOf(sample);
  const texts = sought.map(({ text }) => text);
  const soughtByKey = groupBy(sought, ({ text }) => textKey(text));
  const values = valuesIn([sample.line], texts, sample.screen.given, notation).map(({ rule, ...value }) => {
    const origin = soughtByKey.get(value.key)?.[0];
    // Data keeps the punctuation at its ends, which the search leaves out.
    const text = data && origin ? origin.text : value.text;
    return { value: { ...value, text }, rules: origin?.rules ?? [rule] };
  });
  return { sample, data, values };
}

/** Lines have one shape if their values have the same places and fillers. A list's last "and" makes no other shape. */
function shapeKeyOf({ sample, values }: LineWithValues): string {
  const places = values.map(({ value }) => value.place + value.kind);
  const fillers = values.flatMap(({ value }) => wordsOf(value.gap)).filter((word) => word !== 'and' && !senseOf(word));
  return `${sample.need === 'prompt'} ${[...new Set([...places, ...fillers])]}`;
}

/** The values of all lines of one shape, each with the key of its slot. The lines come in the goldens' order. */
function usesOfShape(shape: string, lines: LineWithValues[]): { key: string; use: Use }[] {
  // The values of a list, whose length varies, share one slot.
  const isList = countDistinct(lines.map(({ values }) => values.length)) > 1;
  const slotKeyOf = (value: Value, index: number) => shape + (isList ? value.place : index);
  let nthInTurn = 0;
  let nthInScenario = 0;
  return lines.flatMap(({ sample, data, values }, at) => {
    const before = lines[at - 1]?.sample.screen;
    nthInTurn = before === sample.screen ? nthInTurn + 1 : 1;
    nthInScenario = before?.scenario === sample.screen.scenario ? nthInScenario + 1 : 1;
    return values.map(({ value, rules }, index) => ({
      key: slotKeyOf(value, index),
      use: { value, rules, sample, data, nthInTurn, nthInScenario },
    }));
  });
}
