import type { CheckOf } from '../../../assignment/schema.js';
import { sameItems, shareOf } from '../../../support/lists.js';
import { keepsBoard } from '../../board/compare.js';
import { type Context, failed, messages, type Outcome, PASSED, unsure } from '../../outcome.js';
import { outcomeBy } from '../../outcome-by.js';
import type { RuleList } from '../../rule.js';
import type { TurnPair } from '../../turns/pairs.js';
import { BOOKED, commandExample, HELP, LIST, outcomeExample, SOLD_OUT } from '../examples.js';
import { onlySigns, saidAt } from './refuses.js';

interface Command {
  pair: TurnPair;
  /** The steps at which something else was typed. */
  otherInputs: TurnPair[];
  seen: Partial<Outcome>;
}

const isOwn = (line: string, otherInputs: TurnPair[]) => !otherInputs.some((other) => saidAt(other).includes(line));

export const COMMAND_RULES: RuleList<Command, Outcome> = {
  question: 'Does a command get an answer of its own?',
  rules: [
    {
      name: 'answer-to-this-input',
      reason: 'A marked cell answers a command, and so does a message that no other input gets.',
      example: commandExample('passed', [HELP, 'Ask at the desk.']),
      decide({ pair, otherInputs }) {
        const hasMarks = pair.actual.marks.marked.value?.includes(true);
        if (hasMarks || saidAt(pair).some((line) => isOwn(line, otherInputs))) return PASSED;
      },
    },
    {
      name: 'answer-to-any-input',
      reason: 'Silence, or a message that other input gets too, does not show that the command was understood.',
      example: commandExample('failed', [HELP, 'Bad input.'], [LIST, 'Bad input.']),
      decide({ pair, seen }) {
        const reason =
          saidAt(pair).length > 0 ? 'The program says the same to other input too.' : 'The program said nothing.';
        return failed('wrong-message', `${reason} This command needs a message of its own.`, seen);
      },
    },
  ],
};

interface Outcomes extends Command {
  /** The steps at which the same was typed, and the golden says something else. */
  opposites: TurnPair[];
  /** The program's messages here that at most half of those have. */
  distinct: string[];
}

export const OUTCOME_MESSAGE_RULES: RuleList<Outcomes, Outcome> = {
  question: 'Does the message set this outcome apart from the others of the same input?',
  rules: [
    {
      name: 'said-at-other-outcome',
      reason:
        'All that sets this outcome apart is also said at a step with another outcome, which goes on in the same way.',
      example: {
        ...outcomeExample('failed'),
        goldens: [BOOKED, SOLD_OUT, SOLD_OUT].map((message, at) => `Booking: ⟦${at}⟧\nBooking: ⟦pay⟧\n${message}\n`),
        program: [BOOKED, BOOKED, SOLD_OUT].map((message, at) => `Booking: ⟦${at}⟧\nBooking: ⟦pay⟧\n${message}\n`),
        scenarios: ['0', '1', '2'].map((first) => ({ steps: [first, { type: 'pay', check: 'check' }] })),
      },
      decide({ pair, opposites, distinct }) {
        if (distinct.length === 0) return;
        const mistaken = opposites.find(
          (other) => other.actual.next === pair.actual.next && distinct.every((line) => saidAt(other).includes(line)),
        );
        if (!mistaken) return;
        return failed('wrong-message', 'The program says here what belongs to the other outcome.', {
          ...messages(mistaken),
          shownAt: mistaken,
        });
      },
    },
    {
      name: 'message-of-this-outcome',
      reason:
        'A message sets an outcome apart if no other input gets it, and at most half of the steps with another outcome do.',
      example: outcomeExample('passed', [BOOKED, 'Enjoy the show.']),
      decide({ distinct, otherInputs }) {
        if (distinct.some((line) => isOwn(line, otherInputs))) return PASSED;
      },
    },
    {
      name: 'shared-last-words',
      reason: 'Last words that other input gets too may be this outcome’s message, or a mere farewell.',
      example: outcomeExample('unsure', [BOOKED, 'All done.'], [LIST, 'All done.']),
      decide({ pair, distinct, seen }) {
        if (pair.actual.next !== 'ends' || distinct.length === 0) return;
        return unsure('unclear-message', 'The program says this after other input too.', seen);
      },
    },
  ],
};

/** The turn says something that the program does not say elsewhere. */
export function says({ unlike }: CheckOf<'says'>, pair: TurnPair, context: Context): Outcome | undefined {
  const { golden, actual } = pair;
  const seen = { ...messages(pair), wording: actual.messages.said.join('\n') };
  if (actual.cause) return failed('no-message', `The program ${actual.cause}.`, seen);
  // Where the golden shows marks, what else the command does is for their check to judge.
  if (actual.next === 'asks' && golden.marks.marked.is === 'absent') {
    const changed = keepsBoard(pair, context, 'This is a command, and it changed the board.');
    if (changed) return changed;
  }

  const hasSameInput = (other: TurnPair) => other.actual.input.toLowerCase() === actual.input.toLowerCase();
  const steps = context.pairs.filter((other) => other.actual.step);
  const otherInputs = steps.filter((other) => !hasSameInput(other));
  if (unlike === 'other-input') return outcomeBy(COMMAND_RULES, { pair, otherInputs, seen });

  const goldenSays = (one: TurnPair) => one.golden.messages.signatures.value ?? [];
  const opposites = steps.filter(
    (other) => hasSameInput(other) && other.inStep && !sameItems(goldenSays(other), goldenSays(pair)),
  );
  const distinct = saidAt(pair).filter((line) => shareOf(opposites, (other) => saidAt(other).includes(line)) <= 0.5);
  const decided = outcomeBy(OUTCOME_MESSAGE_RULES, { pair, otherInputs, opposites, distinct, seen });
  if (decided) return decided;
  const signs = actual.next === 'ends' ? onlySigns(pair) : undefined;
  return (
    signs ?? failed('wrong-message', 'The program said nothing that sets this outcome apart from the others.', seen)
  );
}
