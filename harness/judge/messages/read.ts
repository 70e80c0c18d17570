import type { Assignment } from '../../assignment/assignment.js';
import { isRule } from '../../text/lines.js';
import { signature } from '../../text/words.js';
import { ABSENT, type Fact, known, UNREADABLE } from '../fact.js';
import { firstRule, type RuleList } from '../rule.js';
import type { AnyScreen as Screen } from '../turn.js';
import { FULL_ROW, refusalExample } from './examples.js';
import type { MessageFacts } from './facts.js';
import { type Routine, saidIn } from './learn.js';
import { namingReader } from './naming.js';

const NUMBER_OR_TWO_LETTERS = /\d|\p{L}.*\p{L}/u;

interface TurnText extends Pick<MessageFacts, 'lines' | 'said'> {
  input: string;
  /** All that the program prints at openings and at steps that name no check. */
  plainLines: Set<string>;
}

export const MESSAGE_RULES: RuleList<TurnText, Fact<string[]>> = {
  question: 'Does the turn have a message?',
  rules: [
    {
      name: 'more-than-routine',
      reason:
        'Any words beyond the program’s routine are a message. Its numbers, single letters and echoes of the input do not tell it from another.',
      example: refusalExample('passed', [FULL_ROW, 'No way.']),
      decide({ said, input }) {
        if (said.length > 0) return known(said.map((line) => signature(line, input)));
      },
    },
    {
      name: 'line-of-signs',
      reason: 'One line with no word, such as "???", that the program does not print in plain play may be a message.',
      example: refusalExample('unsure', [FULL_ROW, '???']),
      decide({ lines, plainLines }) {
        const signs = lines.filter(
          (line) => !plainLines.has(line) && !NUMBER_OR_TWO_LETTERS.test(line) && !isRule(line),
        );
        if (signs.length === 1) return UNREADABLE;
      },
    },
  ],
};

/** What it returns reads one turn's `lines` beside the board, with the message readers among those that its step `names`. */
export function messageReader({ readers }: Assignment, screens: Screen[], routine: Routine) {
  const plainLines = new Set(screens.flatMap(({ step, lines }) => (!step || step.ordinary ? lines : [])));
  const namers = new Map<string, ReturnType<typeof namingReader>>();
  for (const [name, reader] of Object.entries(readers)) {
    if (reader.kind === 'message') namers.set(name, namingReader(name, reader, screens));
  }
  return ({ input }: Screen, lines: string[], names: string[]): MessageFacts => {
    const said = saidIn(lines, input, routine);
    const namings: MessageFacts['namings'] = {};
    for (const name of names) {
      const namingOf = namers.get(name);
      if (namingOf) namings[name] = said.map((line) => namingOf(line, input));
    }
    const signatures = firstRule(MESSAGE_RULES, { lines, said, input, plainLines })?.decision ?? ABSENT;
    return { lines, said, signatures, namings };
  };
}
