// A course's main prints the same words for everyone. Where they differ, a function has given another answer.
import type { Assignment } from '../../assignment/assignment.js';
import { readText } from '../../text/encoding.js';
import { matchesWithWildcards } from '../../text/wildcards.js';
import { failed, type Outcome, unsure } from '../outcome.js';
import { outcomeBy } from '../outcome-by.js';
import type { RuleList } from '../rule.js';
import { goldenLinesOwnedBy } from '../text/compare/shares.js';
import type { Try } from './compare.js';
import type { TurnPair } from './pairs.js';

interface Difference {
  /** The golden's lines that the check owns. */
  own: string[];
  /** Those that the program lacks, numbers and spacing aside. */
  lacking: string[];
  /** The text of the course's main. */
  source: string;
  verdict: Outcome['verdict'];
  pair: TurnPair;
}

const CALLED = { scenarios: [{ main: 'try.py' }], goldens: ['$ ./program\nshout gives HI\n'] };

export const COURSE_WORDS_RULES: RuleList<Difference, Outcome> = {
  question: 'What does it mean that the words differ, where a course’s main is started?',
  rules: [
    {
      name: 'line-of-the-course',
      reason:
        'A line that starts as a string in the course’s main does has no wording of the student’s. All of it counts.',
      example: {
        ...CALLED,
        files: { 'try.py': 'print("shout gives", shout("hi"))' },
        changes: [['HI', 'hi']],
        verdict: 'failed',
      },
      decide({ own, lacking, source, pair: { actual } }) {
        const wrong = lacking.filter((line) => isPrintedBy(source, line));
        const [line] = wrong;
        if (line === undefined) return;
        return failed('wrong-result', `This line is missing or differs: "${line.trim()}"`, {
          expected: own,
          actual: actual.lines,
          rightShare: 1 - wrong.length / own.length,
        });
      },
    },
    {
      name: 'result-or-wording',
      reason: 'Any other line may be a function’s result, or what a function prints in its own words.',
      example: { ...CALLED, files: { 'try.py': 'print(describe())' }, changes: [['HI', 'hi']], verdict: 'unsure' },
      decide({ own, lacking: [line], verdict, pair: { actual } }) {
        if (line === undefined || verdict !== 'passed') return;
        const reason = `samplerun cannot tell whether this line differs in a result, or only in wording: "${line.trim()}"`;
        return unsure('unknown-wording', reason, { expected: own, actual: actual.lines });
      },
    },
  ],
};

/** It only ever makes a try worse. Numbers are left to the text check, which knows their notations. */
export function withCourseWords(one: Try, assignment: Assignment): Try {
  const { check, pair, verdict, letter } = one;
  const { scenario, step, lines, bulk } = pair.actual;
  const main = scenario.setup?.main;
  if (!main || check.kind !== 'text' || verdict === 'failed' || step?.expect !== undefined || bulk) return one;
  const { golden } = pair;
  const isPrompt = golden.next === 'asks' && golden.lineIsOpen;
  const unmatched = lines.map(wordsOf);
  const own = goldenLinesOwnedBy(check, pair, assignment);
  const due = golden.lines.slice(0, isPrompt ? -1 : undefined).filter((line) => own.includes(line));
  const lacking = due.filter((line) => {
    const at = unmatched.findIndex((other) => matchesWithWildcards(wordsOf(line), other));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
  const outcome = outcomeBy(COURSE_WORDS_RULES, { own, lacking, source: readText(main.bytes), verdict, pair });
  return outcome ? { check, pair, letter, ...outcome } : one;
}

const wordsOf = (line: string): string =>
  line
    .replace(/-?\d+(\.\d+)?(e[-+]?\d+)?/gi, '0')
    .replace(/\s+/g, ' ')
    .trim();

/** A string that is just the line's first word may be an argument, which a function has printed. */
function isPrintedBy(source: string, line: string): boolean {
  const [start] = /^\p{L}[\p{L}_]*.?/u.exec(line.trim()) ?? [];
  return start !== undefined && ['"', "'"].some((quote) => source.includes(quote + start));
}
