// Messages are told apart by the errors that they come with. Word lists only spare a TA the plain cases.
import { countDistinct, sameItems } from '../../../support/lists.js';
import { type Context, crashOf, failed, messages, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import type { TurnPair } from '../../turns/pairs.js';
import { errorExample, FULL_ROW, TAKEN_SEAT, UNKNOWN_ROW } from '../examples.js';
import type { Naming } from '../facts.js';
import { refuses, saidAt } from './refuses.js';

const FEWEST_CLASSES_FOR_CATCH_ALL = 3;
const OF_ANOTHER_ERROR = 'This is the message for another error.';

/** A step at which the golden names an error. */
interface ErrorTurn {
  pair: TurnPair;
  /** The class that the golden names. */
  wanted: string;
  /** What the program says there. */
  lines: Naming[];
}

/** Its `lines` are without those that every kind of error gets. */
interface ErrorMessage extends ErrorTurn {
  /** The classes that the lines name. */
  named: string[];
  /** The steps with another kind of error. */
  others: ErrorTurn[];
  /** How many kinds of error a line comes with. */
  kindsWith(line: Naming): number;
  context: Context;
}

export const ERROR_MESSAGE_RULES: RuleList<ErrorMessage, Outcome> = {
  question: 'Does the message name its error?',
  rules: [
    {
      name: 'same-for-every-error',
      reason: 'Where there are three kinds of error or more, a line that comes with all of them names none.',
      example: errorExample('failed', [UNKNOWN_ROW, TAKEN_SEAT], [FULL_ROW, TAKEN_SEAT]),
      decide(error) {
        if (error.lines.length === 0) return wrong(error, 'Every kind of error gets this same message.');
      },
    },
    {
      name: 'shared-by-two-errors',
      reason:
        'A message that comes with two errors names at most one. If its words fit both, that is the first in the alphabet.',
      example: errorExample('failed', [UNKNOWN_ROW, 'Full row!'], [FULL_ROW, 'Full row!']),
      decide(error) {
        const { pair, wanted, named, others } = error;
        const rivals = others.filter(
          (other) => named.includes(other.wanted) && sameItems(saidAt(other.pair), saidAt(pair)),
        );
        if (rivals.some((rival) => !named.includes(wanted) || rival.wanted < wanted))
          return wrong(error, OF_ANOTHER_ERROR);
      },
    },
    {
      name: 'fits-word-lists',
      reason:
        'A line that fits the error’s word lists names it, unless it is nearly the golden’s message for another error, or negates this one’s.',
      example: errorExample('passed', [TAKEN_SEAT, 'Somebody has taken that seat.']),
      decide({ wanted, lines }) {
        const contradicts = ({ nearest }: Naming) => nearest && (nearest.name !== wanted || nearest.isNegated);
        if (lines.some((line) => line.classes.includes(wanted) && !contradicts(line))) return PASSED;
      },
    },
    {
      name: 'may-say-the-opposite',
      reason: 'Word lists cannot see that "The seat is not taken" says the opposite of its error, so a TA decides.',
      example: errorExample('unsure', [TAKEN_SEAT, 'The seat is not taken.']),
      decide(error) {
        if (error.named.includes(error.wanted)) return unclear(error);
      },
    },
    {
      name: 'swapped-messages',
      reason: 'Two errors each get a message that names just the other.',
      example: errorExample('failed', [FULL_ROW, 'Taken seat!'], [TAKEN_SEAT, 'Full row!']),
      decide(error) {
        const { wanted, named, others } = error;
        const isSwapped = others.some(
          (other) => sameItems(named, [other.wanted]) && sameItems(namedBy(other.lines), [wanted]),
        );
        if (isSwapped) return wrong(error, OF_ANOTHER_ERROR);
      },
    },
    {
      name: 'golden-of-another-error',
      reason: 'The message has all the words of the golden’s for another error, and names only that one.',
      example: errorExample('failed', [TAKEN_SEAT, 'The row is now full.']),
      decide(error) {
        const { lines, named } = error;
        if (lines.some(({ nearest }) => nearest?.isExact && sameItems(named, [nearest.name])))
          return wrong(error, OF_ANOTHER_ERROR);
      },
    },
    {
      name: 'names-no-error',
      reason: 'Each line is vague, or comes with three kinds of error or more.',
      example: errorExample('failed', [FULL_ROW, 'Error!']),
      decide(error) {
        const namesNothing = (line: Naming) => line.isVague || error.kindsWith(line) >= FEWEST_CLASSES_FOR_CATCH_ALL;
        if (error.lines.every(namesNothing)) return wrong(error);
      },
    },
    {
      name: 'error-not-refused',
      reason: 'Unknown words are no error message where the program does not refuse the input.',
      example: {
        ...errorExample('failed'),
        program: ['Booking: ⟦2⟧\nBooking: ⟦99⟧\nEnjoy the show.\n', ...errorExample('failed').goldens.slice(1)],
      },
      decide(error) {
        if (refuses(error.pair, error.context).verdict === 'failed') return wrong(error);
      },
    },
    {
      name: 'only-error-left',
      reason:
        'The program has a message for this error alone, on the right subject, and plainly names the other errors on that subject.',
      example: errorExample('passed', [FULL_ROW, 'That row has no room left.']),
      decide({ wanted, lines, named, others, kindsWith }) {
        const isOnlyOneLeft = (line: Naming) =>
          kindsWith(line) === 1 &&
          line.about.includes(wanted) &&
          others.every((other) => !line.about.includes(other.wanted) || namedBy(other.lines).includes(other.wanted));
        if (named.length === 0 && lines.some(isOnlyOneLeft)) return PASSED;
      },
    },
  ],
};

export function names(reader: string, pair: TurnPair, context: Context): Outcome | undefined {
  const errors = context.pairs.flatMap((other) => errorAt(other, reader) ?? []);
  const own = errors.find((error) => error.pair === pair);
  if (!own) return undefined;
  if (own.lines.length === 0) return wrong(own, crashOf(pair) ?? 'There was no message.');

  const kindsAmong = (some: ErrorTurn[]) => countDistinct(some.map(({ wanted }) => wanted));
  const kindsWith = ({ signature }: Naming) =>
    kindsAmong(errors.filter(({ lines }) => lines.some((line) => line.signature === signature)));
  const kinds = kindsAmong(errors);
  const lines = own.lines.filter((line) => kinds < FEWEST_CLASSES_FOR_CATCH_ALL || kindsWith(line) < kinds);
  const others = errors.filter(({ wanted }) => wanted !== own.wanted);
  const error = { pair, wanted: own.wanted, lines, named: namedBy(lines), others, kindsWith, context };
  return outcomeBy(ERROR_MESSAGE_RULES, error) ?? unclear(own);
}

function errorAt(pair: TurnPair, reader: string): ErrorTurn | undefined {
  if (!pair.inStep) return undefined;
  const [wanted] = namedBy(pair.golden.messages.namings[reader] ?? []);
  return wanted ? { pair, wanted, lines: pair.actual.messages.namings[reader] ?? [] } : undefined;
}

const namedBy = (lines: Naming[]) => [...new Set(lines.flatMap(({ classes }) => classes))];

const seenAt = (pair: TurnPair) => ({ ...messages(pair), wording: pair.actual.messages.said.join('\n') });

const wrong = ({ pair, wanted }: ErrorTurn, why = '') =>
  failed('wrong-message', `${why} The message should say that ${wanted}.`.trim(), seenAt(pair));

const unclear = ({ pair, wanted }: ErrorTurn) =>
  unsure('unclear-message', `samplerun cannot tell whether these words say that ${wanted}.`, seenAt(pair));
