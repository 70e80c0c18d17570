import { withEdits } from '../fields.js';
import type { List } from '../lists.js';
import type { Plan } from '../plan.js';
import type { Seed } from '../seed.js';
import { freshEntries, freshValue } from './fresh.js';
import type { Kind, Setting } from './kind.js';

/** The count and its list, both with a new length. */
function resized(seed: Seed, list: List, length: number, setting: Setting): Plan {
  const { chance } = setting;
  const edits = new Map([[list.count, `${length}`]]);
  const choose = <Item>(items: Item[], fresh: (like: Item) => Item): Item[] => {
    const kept = length < items.length ? chance.shuffled(items).slice(0, length) : items;
    const more = Array.from({ length: length - kept.length }, () => chance.pick(items) as Item).map(fresh);
    return [...items.filter((item) => kept.includes(item)), ...more];
  };
  if (!list.lines) {
    const { start, size } = list;
    const { from, entries } = withEdits(seed, edits);
    const items = Array.from({ length: list.length }, (_, at) =>
      entries.slice(start + at * size, start + (at + 1) * size),
    );
    const chosen = choose(items, (item) => freshEntries(item, seed, setting));
    return { from, entries: entries.toSpliced(start, list.length * size, ...chosen.flat()) };
  }
  for (const items of list.lines) {
    const [first, second] = items;
    const last = items.at(-1);
    if (!first || !second || !last) continue;
    const line = seed.entries[first.entry]?.text ?? '';
    const separator = line.slice(first.at + first.text.length, second.at);
    const chosen = choose(items, (item) => ({ ...item, text: freshValue(item, seed, chance) }));
    const whole = { ...first, text: line.slice(first.at, last.at + last.text.length) };
    edits.set(whole, chosen.map(({ text }) => text).join(separator));
  }
  return withEdits(seed, edits);
}

const resizing =
  (lengthFor: (length: number, setting: Setting) => number): Kind['vary'] =>
  (seed, setting) => {
    const list = setting.chance.pick(seed.lists);
    return list && resized(seed, list, lengthFor(list.length, setting), setting);
  };

export const LENGTH_KINDS = {
  shorter: {
    id: 'shorter-list',
    title: 'The count is smaller, and its list shorter',
    isMild: true,
    vary: resizing((length, { chance }) => (chance.maybe(0.3) ? 1 : chance.between(1, length - 1))),
  },
  longer: {
    id: 'longer-list',
    title: 'The count is larger, and its list longer',
    isMild: true,
    vary: resizing((length, { chance }) => chance.between(length + 1, Math.min(2 * length + 1, length + 8))),
  },
  empty: { id: 'empty-list', title: 'The count is 0', vary: resizing(() => 0) },
  uncounted: {
    id: 'more-or-fewer-numbers',
    title: 'A line has more numbers, or fewer',
    vary(seed, { chance }) {
      const numbers = seed.quantities.flatMap(({ fields }) => fields).sort((a, b) => a.entry - b.entry || a.at - b.at);
      const line = numbers.filter(({ entry }) => entry === numbers.at(-1)?.entry);
      const [first, second, third] = line;
      const last = line.at(-1);
      if (!first || !second || !third || !last || seed.lists.length > 0) return undefined;
      const text = seed.entries[first.entry]?.text ?? '';
      const more = Array.from({ length: chance.between(1, line.length) }, () => freshValue(last, seed, chance));
      const items = line.map((field) => field.text);
      const chosen = chance.maybe() ? [...items, ...more] : items.slice(chance.between(1, items.length - 1));
      const whole = { ...first, text: text.slice(first.at, last.at + last.text.length) };
      return withEdits(seed, new Map([[whole, chosen.join(text.slice(first.at + first.text.length, second.at))]]));
    },
  },
} satisfies Record<string, Kind>;
