// What a line's neighbours show of it: that it is only a heading, or an item of a list.
import { groupBy } from '../../../support/lists.js';
import { firstRule, type RuleList } from '../../rule.js';
import type { GoldenLine } from '../facts.js';
import { areSiblings } from './siblings.js';

const FEWEST_LINES_OF_A_LIST = 5;

interface LineInTurn {
  line: GoldenLine;
  turn: GoldenLine[];
  /** The kinds of line that some turn has twice. */
  repeated: Set<string>;
  /** The kinds of line that stand over an answer in every turn that has that kind of answer. */
  headings: Set<string>;
  /** The lines that only the reference's other runs show. */
  unwritten: GoldenLine[];
}

const saysNothing = ({ words, answers }: GoldenLine) => words.length === 0 && answers.length === 0;
const hasAnswer = ({ answers, drawing }: GoldenLine) =>
  drawing !== undefined || answers.some(({ isOptional }) => !isOptional);

const doublesUnder = (line: string) => [`Number: ⟦3⟧\n${line}\nTwice: 6\n`, `Number: ⟦4⟧\n${line}\nTwice: 8\n`];

export const HEADING_RULES: RuleList<LineInTurn, 'unclear' | 'optional'> = {
  question: 'May a program leave out a required line that has no answer of its own?',
  rules: [
    {
      name: 'heading-may-be-a-sentence',
      reason:
        'A line that would be a heading or filler, but ends like a sentence, may say something. A TA is asked if it is missing.',
      example: { goldens: doublesUnder('Input accepted.'), changes: [['Input accepted.\n', '']], verdict: 'unsure' },
      decide: ({ line, headings }) =>
        (saysNothing(line) || headings.has(line.kind)) && /[.!]\s*$/.test(line.line) ? 'unclear' : undefined,
    },
    {
      name: 'heading-may-be-a-case',
      reason:
        'A line that would be a heading may be a verdict, if the reference’s other runs have a line like it. A TA is asked if it is missing.',
      example: {
        goldens: doublesUnder('Size: small'),
        replies: ['Size: small', 'Size: large'],
        changes: [['Size: small\n', '']],
        verdict: 'unsure',
      },
      decide({ line, headings, unwritten }) {
        if (headings.has(line.kind) && unwritten.some(({ words }) => areSiblings(words, line.words))) return 'unclear';
      },
    },
    {
      name: 'line-of-fillers',
      reason: 'A line with no answer and only filler words or symbols says nothing.',
      example: {
        goldens: ['Number: ⟦3⟧\nTwice: 6\nThat is it\n', 'Number: ⟦4⟧\nTwice: 8\nThat is it\n'],
        changes: [['That is it\n', '']],
        verdict: 'passed',
      },
      decide: ({ line }) => (saysNothing(line) ? 'optional' : undefined),
    },
    {
      name: 'heading-over-answers',
      reason: 'A line that always stands over one kind of answer is its heading, and says nothing more.',
      example: { goldens: doublesUnder('Results'), changes: [['Results\n', '']], verdict: 'passed' },
      decide: ({ line, headings }) => (headings.has(line.kind) ? 'optional' : undefined),
    },
  ],
};

export const LISTED_RULES: RuleList<LineInTurn, true> = {
  question: 'Is a line an item of a list, whose order is an answer?',
  rules: [
    {
      name: 'kind-comes-several-to-a-turn',
      reason: 'Lines of a kind that some turn has more than once are a list.',
      example: {
        goldens: ['Number: ⟦7⟧\nNext: 8\nNext: 9\n', 'Number: ⟦3⟧\nNext: 4\nNext: 5\n'],
        changes: [['8\nNext: 9', '9\nNext: 8']],
        verdict: 'failed',
      },
      decide: ({ line, repeated }) => repeated.has(line.kind) || undefined,
    },
    {
      name: 'single-word-in-a-long-turn',
      reason: 'In a turn of five lines or more, a line of a single word is an item of a list.',
      example: {
        goldens: ['Days: ⟦5⟧\nMonday\nTuesday\nThen a rest\nAnd some more\nFriday\n'],
        changes: [['Monday\nTuesday', 'Tuesday\nMonday']],
        verdict: 'failed',
      },
      decide: ({ line, turn }) => (turn.length >= FEWEST_LINES_OF_A_LIST && !/\s/.test(line.line.trim())) || undefined,
    },
  ],
};

export function withRoles(turns: GoldenLine[][], unwritten: GoldenLine[]): GoldenLine[][] {
  const repeated = repeatedKinds(turns);
  const headings = headingKinds(turns, repeated);
  return turns.map((turn) => turn.map((line) => withRole({ line, turn, repeated, headings, unwritten })));
}

function withRole(subject: LineInTurn): GoldenLine {
  const { line } = subject;
  const heading = line.need === 'required' && !hasAnswer(line) ? firstRule(HEADING_RULES, subject) : undefined;
  const listed = firstRule(LISTED_RULES, subject);
  // A heading's rule takes the place of the one that had made the line required.
  const rules = heading ? line.rules.with(0, heading.rule) : [...line.rules];
  if (listed) rules.push(listed.rule);
  return { ...line, need: heading?.decision ?? line.need, isListed: listed !== undefined, rules };
}

function repeatedKinds(turns: GoldenLine[][]): Set<string> {
  const groups = turns.flatMap((turn) => [...groupBy(turn, ({ kind }) => kind)]);
  return new Set(groups.flatMap(([kind, lines]) => (lines.length > 1 ? kind : [])));
}

function headingKinds(turns: GoldenLine[][], repeated: Set<string>): Set<string> {
  const turnsWith = new Map<string, Set<GoldenLine[]>>();
  const answersBelow = new Map<string, Set<string>>();
  for (const turn of turns) {
    let nextAnswer: GoldenLine | undefined;
    for (const line of turn.toReversed()) {
      addTo(turnsWith, line.kind, turn);
      if (nextAnswer) addTo(answersBelow, line.kind, nextAnswer.kind);
      if (hasAnswer(line)) nextAnswer = line;
    }
  }

  function alwaysComesWith(answer: string, heading: string): boolean {
    for (const turn of turnsWith.get(answer) ?? []) if (!turnsWith.get(heading)?.has(turn)) return false;
    return true;
  }
  const headings = new Set<string>();
  for (const [kind, answers] of answersBelow) {
    if (!repeated.has(kind) && [...answers].every((answer) => alwaysComesWith(answer, kind))) headings.add(kind);
  }
  return headings;
}

function addTo<Item>(sets: Map<string, Set<Item>>, key: string, item: Item): void {
  sets.set(key, (sets.get(key) ?? new Set<Item>()).add(item));
}
