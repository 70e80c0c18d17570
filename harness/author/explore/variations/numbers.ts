import type { Chance } from '../chance.js';
import { withEdits } from '../fields.js';
import type { Quantity, Seed } from '../seed.js';
import { type Kind, SETTINGS, type Setting } from './kind.js';
import {
  anyBetween,
  constantsFor,
  larger,
  mainNumbersOf,
  nearby,
  settingsOf,
  smaller,
  stepOf,
  tidily,
  type Values,
  withMoreDigits,
  withValues,
} from './values.js';

type NewValue = (quantity: Quantity, setting: Setting, seed: Seed) => number | undefined;

function valuesFor(quantities: Quantity[], newValue: (quantity: Quantity) => number | undefined): Values {
  const values: Values = new Map();
  for (const quantity of quantities) {
    const value = newValue(quantity);
    if (value !== undefined && Number.isFinite(value)) values.set(quantity, value);
  }
  return values;
}

const oneOf = (quantities: Quantity[], chance: Chance) => chance.shuffled(quantities).slice(0, 1);
const all = ({ quantities }: Seed) => quantities;
const positive = (quantities: Quantity[]) => quantities.filter(({ value }) => value > 0);

/** Gives one number a new value, and leaves the ties and orders as they are. */
const changingOne =
  (among: (seed: Seed) => Quantity[], newValue: NewValue): Kind['vary'] =>
  (seed, setting) =>
    tidily(
      seed,
      valuesFor(oneOf(positive(among(seed)), setting.chance), (one) => newValue(one, setting, seed)),
    );

/** Half of the time the main numbers move a little first, so that an edge is met with more than one set of others. */
function stirred(seed: Seed, chance: Chance): Values {
  const values = valuesFor(chance.maybe() ? mainNumbersOf(seed) : [], (one) => nearby(one, chance));
  return tidily(seed, values) ? values : new Map();
}

/** Gives some numbers new values, whatever that does to the order. */
const atAnEdge =
  (choose: (seed: Seed, chance: Chance) => Quantity[], newValue: NewValue): Kind['vary'] =>
  (seed, setting) => {
    const values = valuesFor(choose(seed, setting.chance), (one) => newValue(one, setting, seed));
    return values.size > 0 ? withValues(seed, new Map([...stirred(seed, setting.chance), ...values])) : undefined;
  };

const aConstant: NewValue = (one, { hints, chance }) => chance.pick(constantsFor(one, hints));

/** A year is never compared with a month, so the two must be of a size. */
const aSetting: NewValue = (one, { chance }, seed) =>
  chance.pick(settingsOf(seed).filter(({ value }) => value * 10 >= one.value && value <= Math.max(one.value, 10) * 20))
    ?.value;

const besideAConstant: NewValue = (one, { hints, chance }) => {
  const constants = constantsFor(one, hints);
  const beside = constants.flatMap((constant) => [constant - stepOf(one), constant + stepOf(one)]);
  return chance.pick(beside.filter((value) => value > 0 && value < (constants.at(-1) ?? 0)));
};

const equalising =
  (among: (seed: Seed) => Quantity[]): Kind['vary'] =>
  (seed, { chance }) => {
    const values = stirred(seed, chance);
    const now = (one: Quantity) => values.get(one) ?? one.value;
    const ranked = among(seed).toSorted((a, b) => now(a) - now(b));
    // Ties go wrong most often at the top and at the bottom.
    const model = chance.pick([ranked[0], ranked.at(-1), chance.pick(ranked)]);
    const others = chance.shuffled(ranked.filter((one) => one !== model));
    if (!model || others.length === 0) return undefined;
    for (const other of chance.maybe(0.25) ? others : others.slice(0, 1)) values.set(other, now(model));
    return withValues(seed, values);
  };

const reordering =
  (among: (seed: Seed) => Quantity[]): Kind['vary'] =>
  (seed, { chance }) => {
    const quantities = among(seed);
    const values = quantities.map(({ value }) => value);
    const sorted = values.toSorted((a, b) => a - b);
    const order = chance.pick([sorted, sorted.toReversed(), chance.shuffled(values), chance.shuffled(values)]) ?? [];
    return withValues(
      seed,
      valuesFor(quantities, (one) => order[quantities.indexOf(one)]),
    );
  };

export const NUMBER_KINDS = {
  nearby: {
    id: 'other-numbers',
    title: 'The numbers are a little different',
    isMild: true,
    vary: (seed, { chance }) =>
      tidily(
        seed,
        valuesFor(chance.some(seed.quantities), (one) => nearby(one, chance)),
      ),
  },
  smaller: {
    id: 'smaller-number',
    title: 'A number is smaller',
    isMild: true,
    vary: changingOne(all, (one, { chance }) => smaller(one, chance)),
  },
  larger: {
    id: 'larger-number',
    title: 'A number is larger, up to twice as large',
    isMild: true,
    vary: changingOne(all, (one, { chance }) => larger(one, chance)),
  },
  longer: {
    id: 'more-digits',
    title: 'A number has one more digit',
    vary: changingOne(mainNumbersOf, (one, { chance }) => {
      const least = withMoreDigits(one.value);
      return anyBetween(least, least * (chance.maybe() ? 1.5 : 4), one, chance);
    }),
  },
  constant: {
    id: 'named-number',
    title: 'A number is one that the solution’s source names',
    isMild: true,
    weight: 2,
    vary: changingOne(all, aConstant),
  },
  beside: {
    id: 'beside-named-number',
    title: 'A number is just beside one that the solution’s source names',
    isMild: true,
    vary: changingOne(all, besideAConstant),
  },
  beyond: {
    id: 'beyond-named-numbers',
    title: 'A number is just above all that the solution’s source names',
    vary: changingOne(all, (one, { hints }) => (constantsFor(one, hints).at(-1) ?? Number.NaN) + stepOf(one)),
  },
  mixed: {
    id: 'several-numbers',
    title: 'Several numbers change together',
    isMild: true,
    weight: 3,
    vary(seed, setting) {
      const { chance } = setting;
      const ways: NewValue[] = [aConstant, aConstant, (one) => smaller(one, chance), (one) => larger(one, chance)];
      const chosen = positive(seed.quantities).filter(() => chance.maybe(0.75));
      const values = valuesFor(chosen, (one) => chance.pick(ways)?.(one, setting, seed) ?? nearby(one, chance));
      return values.size > 1 ? tidily(seed, values) : undefined;
    },
  },
  equal: { id: 'equal-numbers', title: 'Two of the numbers are equal', weight: 2, vary: equalising(mainNumbersOf) },
  order: { id: 'other-order', title: 'The numbers come in another order', weight: 2, vary: reordering(mainNumbersOf) },
  equalToSetting: {
    id: 'equal-to-earlier-number',
    title: `A number equals that for ${SETTINGS}`,
    vary: atAnEdge((seed, chance) => oneOf(mainNumbersOf(seed), chance), aSetting),
  },
  besideSetting: {
    id: 'beside-earlier-number',
    title: `A number is just above or below that for ${SETTINGS}`,
    vary: atAnEdge(
      (seed, chance) => oneOf(mainNumbersOf(seed), chance),
      (one, setting, seed) =>
        (aSetting(one, setting, seed) ?? Number.NaN) + (setting.chance.maybe() ? 1 : -1) * stepOf(one),
    ),
  },
  length: {
    id: 'length-of-word',
    title: 'A number is about the length of a typed word, or twice that',
    vary: atAnEdge(
      (seed, chance) => oneOf(mainNumbersOf(seed), chance),
      (one, { chance }, { words }) => {
        const { length = 0 } = chance.pick(words)?.text ?? {};
        const isOfThatSize = length > 2 && Number.isInteger(one.value) && one.value <= length;
        return isOfThatSize ? chance.pick([length - 1, length, length, length + 1, length + 2, 2 * length]) : undefined;
      },
    ),
  },
  zero: {
    id: 'zero',
    title: 'A number is 0',
    vary: atAnEdge(
      (seed, chance) => oneOf(mainNumbersOf(seed), chance),
      () => 0,
    ),
  },
  negative: {
    id: 'negative',
    title: 'Some numbers are negative',
    vary: atAnEdge(
      (seed, chance) => (chance.maybe(0.4) ? mainNumbersOf(seed) : chance.some(mainNumbersOf(seed))),
      (one, { chance }) => (chance.maybe(0.1) ? -1 : -Math.abs(nearby(one, chance))),
    ),
  },
  decimals: {
    id: 'decimals',
    title: 'A number has decimals, or more of them',
    vary: changingOne(
      mainNumbersOf,
      (one, { chance }) => one.value + (stepOf(one) * (chance.pick([2, 5, 7.5]) ?? 5)) / 10,
    ),
  },
  equalSettings: {
    id: 'equal-early-numbers',
    title: `The numbers for ${SETTINGS} have a tie`,
    vary: equalising(settingsOf),
  },
  settingsOrder: {
    id: 'early-numbers-in-other-order',
    title: `The numbers for ${SETTINGS} come in another order`,
    vary: (seed, setting) => (settingsOf(seed).length > 1 ? reordering(settingsOf)(seed, setting) : undefined),
  },
  lowSetting: {
    id: 'early-number-not-positive',
    title: `The number for ${SETTINGS} is 0 or negative`,
    vary: atAnEdge(
      (seed, chance) => oneOf(settingsOf(seed), chance),
      (one, { chance }) => (chance.maybe() ? 0 : -Math.abs(nearby(one, chance))),
    ),
  },
  times: {
    id: 'other-times',
    title: 'A time of day is another one',
    isMild: true,
    weight: 2,
    vary(seed, { chance }) {
      const isOfAWholeDay = seed.times.some(({ text }) => Number.parseInt(text, 10) > 12 || text.startsWith('0'));
      const edges = isOfAWholeDay ? [0, 11, 12, 13, 23] : [1, 11, 12];
      const timeLike = (text: string) => {
        const hour = chance.maybe() ? chance.pick(edges) : chance.between(1, isOfAWholeDay ? 23 : 12);
        const minute = chance.maybe() ? chance.pick([0, 5, 30, 59]) : chance.between(0, 59);
        const isPadded = isOfAWholeDay && text.length === 'hh:mm'.length;
        return `${`${hour}`.padStart(isPadded ? 2 : 1, '0')}:${`${minute}`.padStart(2, '0')}`;
      };
      return withEdits(seed, new Map(chance.some(seed.times).map((field) => [field, timeLike(field.text)])));
    },
  },
} satisfies Record<string, Kind>;
