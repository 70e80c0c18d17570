// A `clean` check has one try in each written scenario. What the sanitizers saw is in the Transcript, so nothing is learned or read.
import { type Assignment, checksOf, isGenerated, type Scenario } from '../../assignment/assignment.js';
import type { MemoryFault, Transcript } from '../../model/transcript.js';
import { failed, type Outcome, PASSED, unsure } from '../outcome.js';
import { outcomeBy } from '../outcome-by.js';
import { firstRule, type RuleList } from '../rule.js';
import type { Try } from '../turns/compare.js';
import type { TurnPair } from '../turns/pairs.js';
import { LEAK, withMemorySeen } from './examples.js';

interface Run {
  scenario: Scenario;
  played: Transcript;
}

export const UNTRIED_MEMORY_RULES: RuleList<Run, true> = {
  question: 'Does this scenario show nothing of a program’s memory, where no fault was found?',
  rules: [
    {
      name: 'not-played-to-the-end',
      reason:
        'A leak shows only when a program ends. One that still waits, has crashed or has ended early proves nothing.',
      example: { ...withMemorySeen({ is: 'clean' }), program: ['Number: ', 'Number: '], verdict: 'not-reached' },
      decide({ scenario, played: { ending, turns, memory } }) {
        // A program that got the end of its input unasked has ended, though its Transcript is laid out as the golden is.
        const hasEnded = ending.kind === 'exited' || (ending.kind === 'waiting' && memory?.is === 'clean');
        if (!hasEnded || turns.length < scenario.golden.turns.length) return true;
      },
    },
  ],
};

export const MEMORY_RULES: RuleList<Run, Outcome> = {
  question: 'What did a scenario show of a program’s memory?',
  rules: [
    {
      name: 'misuse-of-memory',
      reason: 'A program must not use memory that is not its own, whether or not it crashes of that.',
      example: { ...withMemorySeen({ is: 'misuse', message: 'It has been freed.', turn: 1 }), verdict: 'failed' },
      decide({ played: { memory, ending } }) {
        if (memory?.is !== 'misuse') return;
        const crash =
          ending.kind === 'crashed' ? ' The program also crashes in this scenario, most likely of that.' : '';
        return failed('memory-misuse', `The program misuses memory${placeOf(memory)}. ${memory.message}${crash}`);
      },
    },
    {
      name: 'leak-at-the-end',
      reason: 'When a program ends, it must have freed all that no variable leads to any more.',
      example: { ...withMemorySeen(LEAK), verdict: 'failed' },
      decide({ played: { memory } }) {
        if (memory?.is !== 'leak') return;
        const message = memory.place ? ` ${memory.message}` : '';
        return failed('memory-leak', `The program leaks memory${placeOf(memory)}.${message}`);
      },
    },
    {
      name: 'seen-to-be-clean',
      reason: 'The sanitizers watched the whole run, and their search for leaks was shown to work.',
      example: { ...withMemorySeen({ is: 'clean' }), verdict: 'passed' },
      decide: ({ played: { memory } }) => (memory?.is === 'clean' ? PASSED : undefined),
    },
    {
      name: 'garbage-collected',
      reason: 'Java, Python and JavaScript free memory themselves, and let no program use what is not its own.',
      example: { ...withMemorySeen({ is: 'collected' }), verdict: 'passed' },
      decide: ({ played: { memory } }) => (memory?.is === 'collected' ? PASSED : undefined),
    },
    {
      name: 'memory-unseen',
      reason: 'Where the machine cannot tell, a TA has to.',
      example: { ...withMemorySeen(), verdict: 'unsure' },
      decide: ({ played: { memory } }) =>
        unsure('unseen-memory', memory?.is === 'unknown' ? memory.why : 'The program’s memory was not watched.'),
    },
  ],
};

const placeOf = ({ place }: MemoryFault): string => (place ? ` at line ${place.line} of ${place.file}` : '');

/** A try stands at the turn of its fault, or else at the last that the program got to. */
export function memoryTries(
  assignment: Assignment,
  turnsOf: Map<Scenario, TurnPair[]>,
  transcripts: Map<string, Transcript>,
): Try[] {
  const checks = checksOf(assignment).filter(({ kind }) => kind === 'clean');
  if (checks.length === 0) return [];
  return [...turnsOf].flatMap(([scenario, pairs]) => {
    const played = transcripts.get(scenario.id);
    if (!played || isGenerated(scenario)) return [];
    const fault = played.memory && 'turn' in played.memory ? played.memory : undefined;
    if (!fault && firstRule(UNTRIED_MEMORY_RULES, { scenario, played })) return [];
    const pair = pairs.findLast(
      ({ actual }) => actual.index <= (fault ?? { turn: played.turns.length }).turn && !actual.step?.file,
    );
    const outcome = outcomeBy(MEMORY_RULES, { scenario, played });
    return pair && outcome ? checks.map((check) => ({ check, pair, ...outcome })) : [];
  });
}
