// The order of a dialogue's rounds, and what is chosen in them. State that a program hides shows only in later rounds.
import { groupBy, uniqueBy } from '../../../support/lists.js';
import { type Edits, edited, type Field, fieldsOf, withEdits } from '../fields.js';
import type { Entry, Plan } from '../plan.js';
import { NONSENSE } from '../probes.js';
import { isChoice, type Loop, type Seed } from '../seed.js';
import { freshValue } from './fresh.js';
import type { Kind, Setting } from './kind.js';

const MOST_ROUNDS = 12;

type Round = Entry[];

const withRounds = ({ from }: Seed, { before, wayOut }: Loop, rounds: Round[]): Plan => ({
  from,
  entries: [...before, ...rounds.flat(), ...wayOut],
});

const rearranging =
  (arrange: (rounds: Round[], seed: Seed, setting: Setting) => Round[]): Kind['vary'] =>
  (seed, setting) =>
    seed.loop && withRounds(seed, seed.loop, arrange(seed.loop.rounds, seed, setting));

const textOf = (round: Round) => round.map(({ text }) => text).join('\n');

const dataIn = (round: Round, { choices }: Setting) => fieldsOf(round).filter((field) => !isChoice(field, choices));

/** Each spot has only a few values, so that rounds often concern the same thing, and often do not. */
function session(rounds: Round[], seed: Seed, setting: Setting): Round[] {
  const { chance } = setting;
  const edges = ['1', ...seed.quantities.flatMap(({ isSetting, value }) => (isSetting ? `${value}` : []))];
  const another = (field: Field) =>
    (/^\d\d?$/.test(field.text) && chance.maybe() && chance.pick(edges)) || freshValue(field, seed, chance);
  const withOtherData = (round: Round) =>
    new Map(chance.some(dataIn(round, setting)).map((field) => [field.spot, another(field)]));
  const withData = rounds.filter((round) => dataIn(round, setting).length > 0);
  const subjects = [new Map<string, string>(), ...[0, 1].map(() => withOtherData(chance.pick(withData) ?? []))];

  const commands = uniqueBy(rounds, textOf);
  const reports = commands.filter((round) => !withData.includes(round));
  const length = chance.between(3, Math.min(MOST_ROUNDS, rounds.length + 4));
  const played = Array.from({ length }, () => {
    const round = chance.pick(chance.maybe(0.8) && withData.length > 0 ? withData : commands) ?? [];
    const subject = chance.pick(subjects);
    const isPlainValue = round.length === 1 && fieldsOf(round).length === 1;
    const valueFor = (field: Field) =>
      isPlainValue && chance.maybe(0.8) ? freshValue(field, seed, chance) : subject?.get(field.spot);
    const edits: Edits = new Map(dataIn(round, setting).map((field) => [field, valueFor(field) ?? field.text]));
    return edited(round, edits);
  });
  return [...played, ...reports.slice(0, 3)];
}

/** The choices that can be changed without cutting the dialogue short. */
const openChoices = ({ choices, entries, loop }: Seed): Field[] =>
  choices.filter(({ entry }) => entry < entries.length - (loop?.wayOut.length ?? 0));

const choosing =
  (newChoice: (field: Field, options: string[], setting: Setting) => string | undefined): Kind['vary'] =>
  (seed, setting) => {
    const { chance, choices } = setting;
    const field = chance.pick(chance.pick([...groupBy(openChoices(seed), ({ spot }) => spot).values()]) ?? []);
    const text = field && newChoice(field, choices.get(field.spot) ?? [], setting);
    return field && text ? withEdits(seed, new Map([[field, text]])) : undefined;
  };

export const COMMAND_KINDS = {
  choice: {
    id: 'other-choice',
    title: 'Another choice is made, of those that the solution knows',
    isMild: true,
    vary: choosing((_, options, { chance }) => chance.pick(options)),
  },
  session: {
    id: 'longer-dialogue',
    title: 'The dialogue goes on in other ways, with other values',
    isMild: true,
    weight: 4,
    vary: rearranging(session),
  },
  order: {
    id: 'steps-in-other-order',
    title: 'The same steps come in another order',
    isMild: true,
    vary: rearranging((rounds, _, { chance }) => chance.shuffled(rounds)),
  },
  repeated: {
    id: 'step-repeated',
    title: 'A step comes twice',
    isMild: true,
    vary: rearranging((rounds, _, { chance }) => {
      const at = chance.between(0, rounds.length - 1);
      return rounds.toSpliced(chance.between(at, rounds.length), 0, rounds[at] ?? []);
    }),
  },
  fewer: {
    id: 'steps-left-out',
    title: 'Some steps are left out',
    isMild: true,
    vary: rearranging((rounds, _, { chance }) => {
      const kept = chance.shuffled(rounds).slice(0, chance.between(1, Math.max(1, rounds.length - 1)));
      return rounds.filter((round) => kept.includes(round));
    }),
  },
  none: { id: 'ends-at-once', title: 'The dialogue is ended at once', vary: rearranging(() => []) },
  capitals: {
    id: 'choice-in-other-case',
    title: 'A choice is typed in another letter case',
    vary: choosing(({ text }) => (text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase())),
  },
  unknown: {
    id: 'unknown-choice',
    title: 'A choice is none of those that the solution knows',
    vary: choosing(({ kind, text }, options, { chance }) => {
      if (kind !== 'number') return text.length > 1 ? NONSENSE : ['z', 'x'].find((one) => !options.includes(one));
      return `${Math.max(...options.map(Number).filter(Number.isFinite)) + chance.between(1, 3)}`;
    }),
  },
} satisfies Record<string, Kind>;
