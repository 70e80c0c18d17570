import type { CheckOf } from '../../assignment/schema.js';
import { countDistinct, sameItems, shareOf } from '../../support/lists.js';
import { keepsBoard } from '../board/compare.js';
import { type Context, crashOf, failed, messages, type Outcome, PASSED, unsure, whyNotAsking } from '../outcome.js';
import type { TurnPair } from '../turns/pairs.js';
import type { Naming } from './facts.js';

const FEWEST_CLASSES_FOR_CATCH_ALL = 3;

const saidAt = ({ actual }: TurnPair): string[] => actual.messages.signatures.value ?? [];

const onlySigns = ({ actual: { messages } }: TurnPair): Outcome | undefined =>
  messages.signatures.is === 'unreadable'
    ? unsure('unclear-message', 'samplerun cannot tell whether these signs are a message.', {
        actual: messages.lines,
        wording: messages.lines[0],
      })
    : undefined;

export function refuses(pair: TurnPair, context: Context): Outcome {
  const notAsking = whyNotAsking(pair);
  if (notAsking) return failed('does-not-ask', notAsking, messages(pair));
  const changed = keepsBoard(pair, context, 'This input should have been refused, and it changed the board.');
  if (changed) return changed;
  if (pair.actual.messages.signatures.is === 'value') return PASSED;
  return onlySigns(pair) ?? failed('no-message', 'This input should have been refused with a message.', messages(pair));
}

/** The turn says something that the program does not say elsewhere. */
export function says({ unlike }: CheckOf<'says'>, pair: TurnPair, context: Context): Outcome {
  const { golden, actual } = pair;
  const seen = { ...messages(pair), wording: actual.messages.said.join('\n') };
  if (actual.cause) return failed('no-message', `The program ${actual.cause}.`, seen);
  // Where the golden shows marks, what else the command does is for their check to judge.
  const changed =
    actual.next === 'asks' &&
    golden.marks.marked.is === 'absent' &&
    keepsBoard(pair, context, 'This is a command, and it changed the board.');
  if (changed) return changed;

  const sameInput = (other: TurnPair) => other.actual.input.toLowerCase() === actual.input.toLowerCase();
  const steps = context.pairs.filter((other) => other.actual.step);
  const isOwn = (line: string) => !steps.some((other) => !sameInput(other) && saidAt(other).includes(line));
  if (unlike === 'other-input') {
    if (actual.marks.marked.value?.includes(true) || saidAt(pair).some(isOwn)) return PASSED;
    const reason =
      saidAt(pair).length > 0 ? 'The program says the same to other input too.' : 'The program said nothing.';
    return failed('wrong-message', `${reason} This command needs a message of its own.`, seen);
  }
  const opposites = steps.filter(
    (other) =>
      sameInput(other) &&
      other.inStep &&
      !sameItems(other.golden.messages.signatures.value ?? [], golden.messages.signatures.value ?? []),
  );
  const news = saidAt(pair).filter((line) => shareOf(opposites, (other) => saidAt(other).includes(line)) <= 0.5);
  const mistaken =
    news.length > 0 &&
    opposites.find((other) => other.actual.next === actual.next && news.every((line) => saidAt(other).includes(line)));
  if (mistaken)
    return failed('wrong-message', 'The program says here what belongs to the other outcome.', {
      ...messages(mistaken),
      shownAt: mistaken,
    });
  if (news.some(isOwn)) return PASSED;
  if (actual.next === 'ends' && news.length > 0)
    return unsure('unclear-message', 'The program says this after other input too.', seen);
  return (
    (actual.next === 'ends' && onlySigns(pair)) ||
    failed('wrong-message', 'The program said nothing that sets this outcome apart from the others.', seen)
  );
}

/** Messages are told apart by the errors that they come with. Word lists only spare a TA the plain cases. */
export function names(reader: string, pair: TurnPair, context: Context): Outcome | undefined {
  const errors = context.pairs.flatMap((other) => {
    const wanted = other.inStep
      ? other.golden.messages.namings[reader]?.flatMap(({ classes }) => classes)[0]
      : undefined;
    return wanted ? [{ pair: other, wanted, lines: other.actual.messages.namings[reader] ?? [] }] : [];
  });
  const own = errors.find((error) => error.pair === pair);
  if (!own) return undefined;
  const { wanted } = own;
  const seen = { ...messages(pair), wording: pair.actual.messages.said.join('\n') };
  const fail = (why: string) => failed('wrong-message', `${why} The message should say that ${wanted}.`.trim(), seen);
  if (own.lines.length === 0) return fail(crashOf(pair) ?? 'There was no message.');

  const kinds = countDistinct(errors.map((error) => error.wanted));
  const comesWith = ({ signature }: Naming) =>
    countDistinct(
      errors.filter(({ lines }) => lines.some((line) => line.signature === signature)).map((error) => error.wanted),
    );
  const telling = own.lines.filter((line) => kinds < FEWEST_CLASSES_FOR_CATCH_ALL || comesWith(line) < kinds);
  if (telling.length === 0) return fail('Every kind of error gets this same message.');
  const namedBy = (lines: Naming[]) => [...new Set(lines.flatMap(({ classes }) => classes))];
  const named = namedBy(telling);
  const others = errors.filter((error) => error.wanted !== wanted);
  // A message that comes with two errors names at most one: the first, if its words fit both.
  const sharers = others.filter((error) => named.includes(error.wanted) && sameItems(saidAt(error.pair), saidAt(pair)));
  if (sharers.some((error) => !named.includes(wanted) || error.wanted < wanted))
    return fail('This is the message for another error.');
  // Word lists cannot see that "Destination must have a piece" says the opposite of its error.
  const contradicts = ({ nearest }: Naming) => nearest && (nearest.name !== wanted || nearest.isNegated);
  const cannotTell = unsure('unclear-message', `samplerun cannot tell whether these words say that ${wanted}.`, seen);
  if (named.includes(wanted))
    return telling.some((line) => line.classes.includes(wanted) && !contradicts(line)) ? PASSED : cannotTell;

  const isSwapped = others.some(
    (error) => sameItems(named, [error.wanted]) && sameItems(namedBy(error.lines), [wanted]),
  );
  if (isSwapped || telling.some(({ nearest }) => nearest?.isExact && sameItems(named, [nearest.name])))
    return fail('This is the message for another error.');
  const namesNothing = (line: Naming) => line.isVague || comesWith(line) >= FEWEST_CLASSES_FOR_CATCH_ALL;
  if (telling.every(namesNothing) || refuses(pair, context).verdict === 'failed') return fail('');
  // It has a message for this error alone, on the right subject, and plainly names the other errors on that subject.
  const isOnlyOneLeft = (line: Naming) =>
    comesWith(line) === 1 &&
    line.about.includes(wanted) &&
    others.every((error) => !line.about.includes(error.wanted) || namedBy(error.lines).includes(error.wanted));
  return named.length === 0 && telling.some(isOnlyOneLeft) ? PASSED : cannotTell;
}
