import { doubtId } from '../../judge/score/rulings.js';
import { DECISION_LISTS, type DecisionKey, overrideKey } from '../../model/class.js';
import { plural } from '../../text/words.js';
import type { Entries, EntryLists, List } from './schema.js';

/** What the rest of samplerun needs to know of one kind of decision. */
interface Kind<Entry> {
  /** Two entries with one key decide the same thing, and agree if they have the same `figure`. */
  key(entry: Entry): string;
  figure(entry: Entry): unknown;
  describe(entry: Entry): string;
}

export const verdictKey = ({ check, student }: Partial<Entries['verdicts']>): string =>
  JSON.stringify([check, student]);

const KINDS: { [Name in List]: Kind<Entries[Name]> } = {
  overrides: {
    key: overrideKey,
    figure: ({ points, deduction }) => points ?? deduction,
    describe({ student, stage, points = 0, rule, deduction, reason }) {
      const figure =
        stage === undefined ? `"${rule}" deduction of ${deduction}` : `${plural(points, 'point')} for "${stage}"`;
      return `${student}’s ${figure} ("${reason}")`;
    },
  },
  rulings: {
    key: ({ check, wording }) => doubtId(check, wording),
    figure: ({ accept }) => accept,
    describe: ({ wording, accept, reason }) =>
      `the ruling that "${wording}" ${accept ? 'passes' : 'fails'} ("${reason}")`,
  },
  verdicts: {
    key: verdictKey,
    figure: ({ verdict }) => verdict,
    describe: ({ check, student, verdict, reason }) =>
      `"${check}" as ${verdict} for ${student ?? 'the class'} ("${reason}")`,
  },
  extensions: {
    key: ({ student }) => student,
    figure: ({ until, days }) => `${until} ${days}`,
    describe: ({ student, until, days, reason }) =>
      `${student}’s ${days === undefined ? `extension to ${until?.slice(0, -3)}` : `${plural(days, 'day')} late`} ("${reason}")`,
  },
  items: {
    key: ({ id }) => id,
    figure: ({ deduction }) => deduction,
    describe: ({ title, deduction }) => `the item "${title}", ${plural(deduction, 'point')} off`,
  },
  variations: {
    key: ({ variation }) => variation,
    figure: ({ verdict, inputs = [] }) => JSON.stringify([verdict, inputs.toSorted()]),
    describe: ({ variation, verdict, inputs = [], reason }) =>
      `the variation "${variation}" as ${verdict}${inputs.length > 0 ? `, with ${plural(inputs.length, 'input')}` : ''} ("${reason}")`,
  },
};

export const keyOf = <Name extends List>(list: Name, entry: Entries[Name]): string => KINDS[list].key(entry);

export const figureOf = <Name extends List>(list: Name, entry: Entries[Name]): unknown => KINDS[list].figure(entry);

export const describeDecision = <Name extends List>(list: Name, entry: Entries[Name]): string =>
  KINDS[list].describe(entry);

/** The student whom an entry is about. A ruling, an item, a variation and a class's verdict are about none. */
export const studentOf = (entry: Entries[List]): string | undefined => ('student' in entry ? entry.student : undefined);

export const entryAt = <Name extends List>(decisions: EntryLists, list: Name, key: string): Entries[Name] | undefined =>
  (decisions[list] as Entries[Name][]).findLast((entry) => keyOf(list, entry) === key);

export type Listed = DecisionKey & { entry: Entries[List] };

/** The entries of all lists, or only those that `holds` accepts. */
export const listed = (decisions: EntryLists, holds: (entry: Entries[List]) => boolean = () => true): Listed[] =>
  DECISION_LISTS.flatMap((list) =>
    (decisions[list] as Entries[List][]).filter(holds).map((entry) => ({ list, key: keyOf(list, entry), entry })),
  );
