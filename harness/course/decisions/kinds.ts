import type { Request } from '../../class.js';
import { doubtId } from '../../judge/score/rulings.js';
import { plural } from '../../text/words.js';
import type { Entries, List } from './schema.js';

/** What the rest of samplerun needs to know of one kind of decision. */
interface Kind<Entry> {
  /** Two entries with one key decide the same thing, and agree if they have the same `figure`. */
  key(entry: Entry): string;
  figure(entry: Entry): unknown;
  describe(entry: Entry): string;
  /** The request that takes it back, but for `remove`. */
  subject(entry: Entry): Request;
}

export const KINDS: { [Name in List]: Kind<Entries[Name]> } = {
  overrides: {
    key: ({ student, stage, rule, name }) => JSON.stringify([student, stage, rule, ...(name ? [name] : [])]),
    figure: ({ points, deduction }) => points ?? deduction,
    describe({ student, stage, points = 0, rule, deduction, reason }) {
      const figure =
        stage === undefined ? `"${rule}" deduction of ${deduction}` : `${plural(points, 'point')} for "${stage}"`;
      return `${student}’s ${figure} ("${reason}")`;
    },
    subject: ({ student, stage, rule, name }) => ({ student, stage, rule, name }),
  },
  rulings: {
    key: ({ check, wording }) => doubtId(check, wording),
    figure: ({ accept }) => accept,
    describe: ({ wording, accept, reason }) =>
      `the ruling that "${wording}" ${accept ? 'passes' : 'fails'} ("${reason}")`,
    subject: ({ check, wording }) => ({ doubt: doubtId(check, wording) }),
  },
  verdicts: {
    key: ({ check, student }) => JSON.stringify([check, student]),
    figure: ({ verdict }) => verdict,
    describe: ({ check, student, verdict, reason }) =>
      `"${check}" as ${verdict} for ${student ?? 'the class'} ("${reason}")`,
    subject: ({ check, student }) => ({ check, student }),
  },
  extensions: {
    key: ({ student }) => student,
    figure: ({ until, days }) => `${until} ${days}`,
    describe: ({ student, until, days, reason }) =>
      `${student}’s ${days === undefined ? `extension to ${until?.slice(0, -3)}` : `${plural(days, 'day')} late`} ("${reason}")`,
    subject: ({ student, until = '' }) => ({ student, until }),
  },
  items: {
    key: ({ id }) => id,
    figure: ({ deduction }) => deduction,
    describe: ({ title, deduction }) => `the item "${title}", ${plural(deduction, 'point')} off`,
    subject: ({ id, stage }) => ({ itemOf: stage, item: id }),
  },
};

export const LISTS = Object.keys(KINDS) as List[];

export const keyOf = <Name extends List>(list: Name, entry: Entries[Name]): string => KINDS[list].key(entry);

export const describeDecision = <Name extends List>(list: Name, entry: Entries[Name]): string =>
  KINDS[list].describe(entry);
