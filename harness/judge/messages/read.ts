import type { Assignment } from '../../assignment/assignment.js';
import { isRule } from '../../text/lines.js';
import { signature } from '../../text/words.js';
import { ABSENT, type Fact, known, UNREADABLE } from '../fact.js';
import type { AnyScreen as Screen } from '../turn.js';
import type { MessageFacts } from './facts.js';
import { type Routine, saidIn } from './learn.js';
import { namingReader } from './naming.js';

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
    return { lines, said, signatures: messageFact(said, lines, input, plainLines), namings };
  };
}

/** One line with no word, such as "???", that the program does not print in plain play may be a message. */
function messageFact(said: string[], text: string[], input: string, plainLines: Set<string>): Fact<string[]> {
  if (said.length > 0) return known(said.map((line) => signature(line, input)));
  const signs = text.filter((line) => !plainLines.has(line) && !/\d|\p{L}.*\p{L}/u.test(line) && !isRule(line));
  return signs.length === 1 ? UNREADABLE : ABSENT;
}
