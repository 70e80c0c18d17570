// A tick means that it was seen to work.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { observationOf, readFrozen } from '../../scripts/evidence/frozen.js';
import { judgeExample } from '../../test-helpers/examples.js';
import { explored } from '../../test-helpers/explored.js';
import { fixture, lacks, scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../index.js';
import { judge } from './judge.js';

describe('a token that varies between the reference’s runs', () => {
  const assignments = ['exploring', 'reading'].flatMap((set) =>
    Object.entries(readFrozen(fixture('cases', set)).assignments),
  );

  /** Each line of a written golden's turns, with each line of any run that differs from it in one token. */
  function swapsIn({ scenarios, generated }) {
    const linesOf = ({ output }) => output.split('\n').slice(0, -1);
    const seen = new Set([...scenarios, ...generated].flatMap(({ golden }) => golden.turns.flatMap(linesOf)));
    const tokensOf = (line) => line.toLowerCase().split(/\s+/);
    const differsInOne = (line, other) => {
      const [own, others] = [line, other].map(tokensOf);
      return own.length > 1 && own.length === others.length && own.filter((one, at) => one !== others[at]).length === 1;
    };
    return scenarios.flatMap(({ id, golden }) =>
      golden.turns.flatMap((turn, at) =>
        linesOf(turn).flatMap((line) =>
          [...seen].flatMap((to) => (differsInOne(line, to) ? { id, at, line, to } : [])),
        ),
      ),
    );
  }

  test.for(assignments)('cannot be swapped for another without a loss or a question, in %s', ([, files]) => {
    const assignment = loadAssignment(scratch(files));
    const swaps = swapsIn(assignment);
    function scoreWith({ id, at, line, to } = {}) {
      const transcripts = Object.fromEntries(
        assignment.scenarios.map(({ id, golden, setup }) => [
          id,
          { ...structuredClone(golden), draws: setup?.random.length },
        ]),
      );
      const turn = transcripts[id]?.turns[at];
      if (turn) turn.output = `\n${turn.output}`.replace(`\n${line}\n`, () => `\n${to}\n`).slice(1);
      return judge({ ...assignment, generated: [] }, observationOf({ transcripts })).score;
    }
    expect(scoreWith()).toBe(20);
    const chosen = swaps.length > 0 ? fc.sample(fc.constantFrom(...swaps), { seed: 27, numRuns: 12 }) : [];
    expect(chosen.filter((swap) => scoreWith(swap) === 20)).toEqual([]);
  });
});

const isRefused = (nights) => nights < 1 || nights > 14;
const replyTo = (nights) => (isRefused(nights) ? 'We cannot book that.' : `The stay costs $${nights * 40}.`);
const runOf = (all, reply) => `${all.map((nights) => `Nights: ⟦${nights}⟧\n${reply(nights)}\n`).join('')}Nights: ⟦\n`;
const stageOf = (id, more) => ({
  id,
  title: id,
  points: 5,
  checks: [{ id, title: id, points: 5, kind: 'text', ...more }],
});

test('a program with two independent faults in two stages loses in both, or is asked about', () => {
  const nights = fc.integer({ min: -4, max: 20 });
  const cases = fc.record({
    runs: fc.array(fc.array(nights, { maxLength: 4 }), { minLength: 2, maxLength: 4 }),
    mispriced: fc.integer({ min: 1, max: 14 }),
    booked: nights.filter(isRefused),
    error: fc.constantFrom(-40, 1, 40),
    places: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
    isByLines: fc.boolean(),
  });
  const holds = ({ runs: drawn, mispriced, booked, error, places: [first, second, where], isByLines }) => {
    const runs = [[3, 30, 8], ...drawn.map((run) => [...run])];
    runs[1 + (first % drawn.length)].push(mispriced);
    const other = runs[1 + (second % drawn.length)];
    other.splice(where % (other.length + 1), 0, booked);
    const played = runs.filter((run) => run.length > 0);
    function faulty(one) {
      if (one === booked) return `The stay costs $${one * 40}.`;
      return one === mispriced ? `The stay costs $${one * 40 + error}.` : replyTo(one);
    }
    const stepOf = (one) => (isRefused(one) && !isByLines ? { type: `${one}`, check: 'refuse' } : `${one}`);
    const { stages } = judgeExample({
      goldens: played.map((run) => runOf(run, replyTo)),
      program: played.map((run) => runOf(run, faulty)),
      scenarios: played.map((run) => ({ steps: run.map(stepOf) })),
      rubric: {
        ordinary: ['price'],
        stages: [stageOf('price'), stageOf('refuse', isByLines && { lines: ['We cannot [..]'] })],
      },
    });
    expect(stages.filter(({ points, max }) => points === max)).toEqual([]);
  };
  fc.assert(fc.property(cases, holds), { seed: 27, numRuns: 80 });
});

const STAY = `while True:
    nights = int(input("Nights: "))
    if nights == 99:
        break
    print("We cannot book that." if nights < 1 or nights > 14 else f"The stay costs \${nights * (40 if nights < 7 else 30)}.")
`;

test.skipIf(lacks('python3|python'))('a second fault is settled by playing its step without the first', async () => {
  const sample = 'Nights: 2\nThe stay costs $80.\nNights: 20\nWe cannot book that.\nNights: 99\n';
  const { cwd, made, run, json } = (await explored({ 'sample.txt': sample, 'solution.py': STAY }))();
  writeFileSync(join(made, 'edges.yaml'), 'name: Edges\nsteps: [7, 0, 10, 99]\n');
  await run('verify', 'made', '--update');
  writeFileSync(join(cwd, 'two.py'), STAY.replace('< 1', '< 0').replace('< 7', '<= 7'));
  const { stages, undecided } = await json('check', 'made', 'two.py');
  expect(stages.flatMap(({ id, points, max }) => (points < max ? id : []))).toEqual(['answers', 'refusals']);
  expect(undecided).toBe(0);
});

const WEATHER = `low, middle, high = sorted(int(input("Reading: ")) for _ in range(3))
print("Lowest:", low)
print("Day:", "warm" if middle > 15 else "cold")
print("Range:", high - low)
`;

test.skipIf(lacks('python3|python'))(
  'what one run takes for an echo or a heading, many runs show to be an answer',
  async () => {
    const sample = 'Reading: 14\nReading: 9\nReading: 21\nLowest: 9\nDay: cold\nRange: 12\n';
    const { cwd, said, json } = (await explored({ 'sample.txt': sample, 'solution.py': WEATHER }))();
    expect(said).toMatch(/^✓ The points add up/m);
    async function verdictWithout(label) {
      writeFileSync(join(cwd, 'less.py'), WEATHER.replace(new RegExp(`print\\("${label}.*`), ''));
      const { stages } = await json('check', 'made', 'less.py');
      return stages.flatMap(({ checks }) => checks).find(({ verdict }) => verdict !== 'passed')?.verdict;
    }
    expect([await verdictWithout('Lowest'), await verdictWithout('Day')]).toEqual(['failed', 'unsure']);
  },
);

test('a check that owns only a heading is tried, and passed by the golden', () => {
  const { score, max } = judgeExample({
    goldens: ['Number: ⟦3⟧\nResults\nTwice: 6\n'],
    rubric: { ordinary: ['rest'], stages: [stageOf('heading', { lines: ['Results'] }), stageOf('rest')] },
  });
  expect(score).toBe(max);
});

describe('a program that prints the same for all input is asked about', () => {
  test('if that is right each time', () => {
    const goldens = ['Number: ⟦5⟧\n5 is odd\n', 'Number: ⟦7⟧\n7 is odd\n'];
    const { score, undecided, max } = judgeExample({
      goldens,
      program: goldens.map((one) => one.replace(/\d is/, 'It is')),
    });
    expect([score, undecided]).toEqual([0, max]);
  });

  test('if its own secret number could be why', () => {
    const game = (first) =>
      `# random draws: 3 of 9\n$ ./program\nGuess: ⟦5⟧\n${first}\nGuess: ⟦2⟧\nToo low\nGuess: ⟦\n`;
    const { score, undecided, max } = judgeExample({
      goldens: [game('Too high')],
      program: [game('Too low')],
      scenarios: [{ random: ['3 of 9'] }],
      seen: { unsteered: true },
    });
    expect([score, undecided]).toEqual([0, max]);
  });
});

test('a program need not wait where the golden only keeps its window open', () => {
  const { score, max } = judgeExample({
    goldens: ['Number: ⟦3⟧\nTwice: 6\nPress Enter to finish.⟦⟧\n'],
    program: ['Number: ⟦3⟧\nTwice: 6\n'],
  });
  expect(score).toBe(max);
});

test('a number that is the same in all explored runs is wording', () => {
  const { score, max } = judgeExample({
    goldens: ['Number: ⟦3⟧\nSummer 2005 edition\nTwice: 6\n'],
    replies: ['Summer 2005 edition', 'Twice: [#]'],
    changes: [['Summer 2005 edition\n', '']],
  });
  expect(score).toBe(max);
});

test('a filter that prints an answer where the golden has none fails, and no TA is asked', () => {
  const erasing = (word, left) => `⟦${word}⟧\n⟦d⟧\n⟦^D⟧\n${left}\n`;
  const { stages, undecided } = judgeExample({
    goldens: [erasing('adobe', 'aobe'), erasing('modem', 'moem'), erasing('ddd', '')],
    program: [erasing('adobe', 'aobe'), erasing('modem', 'moem'), erasing('ddd', 'd')],
  });
  expect([stages[0].checks[0].verdict, undecided]).toEqual(['failed', 0]);
});
