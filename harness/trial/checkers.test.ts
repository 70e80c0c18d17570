import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { grade, read, resultOf, scoresOf } from '../../test-helpers/classes.js';
import { judgeExample } from '../../test-helpers/examples.js';
import { checkJson, isLinux, lacks, pointsOf, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../assignment/load.js';
import { judge, observationOf } from '../judge/judge.js';

const KEYS = 'checker: factors.py, lines: ["[..] = [..] x [..]"]';

const rubric = (keys = KEYS, more = '') => `id: factors
title: Factors
points: 20
reference: solution.py
ordinary: [count]
stages:
  - { id: count, title: Count, points: 10, checks: [{ id: count, title: Count, points: 10, kind: text }] }
  - { id: factors, title: Factors, points: 10, checks: [{ id: factors, title: Factors, points: 10, kind: checker, ${keys} }] }
${more}`;

const CHECKER = `import json, re, sys
turn = json.load(sys.stdin)
number = int(turn["typed"][-1])
if "boom" in turn["actual"]: raise ValueError("boom")
found = re.search(r"(\\d+) [x*] (\\d+)", turn["actual"])
if not found or int(found[1]) * int(found[2]) != number or "1" in found.groups():
    print(f"<b>No factors of {number}.</b>" + " Look again." * 100)
    sys.exit(1)
`;

/** It prints `a` and `b`, which are two factors, and counts the divisors. */
const program = ({ a = 'all[0]', line = '{n} = {a} x {b}', count = 'len(all) + 2', last = '' } = {}) => `
n = int(input("Number: "))
all = [one for one in range(2, n) if n % one == 0]
a = ${a}
b = n // a
print(f"${line}")
print("Divisors:", ${count})
${last}
`;
const OTHER = program({ a: 'all[-1]' });

const golden = (n, a, count) => `Number: ⟦${n}⟧\n${n} = ${a} x ${n / a}\nDivisors: ${count}\n`;

const factors = (more = {}) =>
  scratch({
    'assignment.yaml': rubric(),
    'solution.py': program(),
    'factors.py': CHECKER,
    'twelve.yaml': 'name: Twelve\nsample: true\nsteps: [12]\n',
    'golden/twelve.txt': golden(12, 2, 6),
    'odd.yaml': 'name: Odd\nsteps: [35]\n',
    'golden/odd.txt': golden(35, 5, 4),
    'large.yaml': 'name: Large\nhidden: true\nsteps: [1001]\n',
    'golden/large.txt': golden(1001, 7, 8),
    ...more,
  });

const checked = (source, folder = factors(), ...flags) => checkJson([folder, scratchFile('a.py', source), ...flags]);
const factorsOf = ({ stages }) => stages.find(({ id }) => id === 'factors').checks[0];

describe.skipIf(!isLinux || lacks('python3|python')).concurrent('a checker', () => {
  test.for(['auto', 'portable'])(
    'passes another right answer and fails a wrong one, with the %s driver',
    async (driver) => {
      expect(await checked(OTHER, factors(), '--driver', driver)).toMatchObject({ score: 20, review: false });
      const wrong = await checked(program({ a: '5' }), factors(), '--driver', driver);
      expect([pointsOf(wrong), wrong.review]).toEqual([{ count: 10, factors: 3.33 }, false]);
      const { reason } = factorsOf(wrong).evidence;
      expect(reason).toMatch(/^The checker says: <b>No factors of 12.{400,500}…$/);
    },
  );

  test.for([
    ['an answer in other words', { a: 'all[-1]', line: '{n} is {a} * {b}' }, { count: 10, factors: 10 }],
    ['a wrong count that is one of the factors', { a: 'all[-1]', count: 'b' }, { count: 0, factors: 10 }],
  ])('shares a turn with a text check: %s', async ([, changes, points]) => {
    const result = await checked(program(changes));
    expect([pointsOf(result), result.review]).toEqual([points, false]);
  });

  test('is not held to the letter under --strict', async () => {
    expect(await checked(OTHER, factors(), '--strict')).toMatchObject({ score: 20 });
  });

  test('without lines has the whole turn at the steps that name it', async () => {
    const folder = factors({
      'assignment.yaml': rubric('checker: factors.py'),
      'twelve.yaml': 'name: Twelve\nsteps: [{ type: 12, also: factors }]\n',
    });
    const result = await checked(program({ a: '3 if n == 12 else all[0]' }), folder);
    expect([result.score, factorsOf(result).tries]).toEqual([20, 1]);
  });

  test('is not asked about a crash', async () => {
    const result = await checked(program({ last: 'if n == 35: raise ValueError("boom")' }));
    expect(factorsOf(result).evidence.reason).toContain('The program crashed');
  });

  test('keeps its reason for a hidden scenario from students, and its file from their programs', async () => {
    const folder = factors();
    const last = `import os; print("Seen" if os.path.exists(${JSON.stringify(join(folder, 'factors.py'))}) else "")`;
    const result = await checked(program({ a: '2 if n > 99 else all[0]', last }), folder);
    expect(factorsOf(result).verdict).toBe('failed');
    expect(JSON.stringify(result)).not.toMatch(/No factors|Seen/);
  });

  test('judges generated scenarios', async () => {
    const runs = [{ from: 'odd', shown: true, golden: golden(16, 2, 5) }];
    const folder = factors({
      'assignment.yaml': rubric(KEYS, 'variations: { square: accepted }'),
      'generated/scenarios.yaml': JSON.stringify({ variations: [{ id: 'square', title: 'A square', runs }] }),
    });
    expect(await checked(OTHER, folder)).toMatchObject({ score: 20, review: false });
    const wrong = await checked(program({ a: '3 if n == 16 else all[0]' }), folder);
    expect([pointsOf(wrong), factorsOf(wrong).evidence.scenario]).toEqual([{ count: 10, factors: 8 }, 'square/1']);
  });

  test('is inherited, passes verify, comes with a bundle, and is named by explain', async () => {
    const folder = scratch({ 'assignment.yaml': `extends: ${factors()}\n` });
    expect(await samplerun(['verify', folder])).toMatchObject({ exitCode: 0 });
    const out = join(scratch(), 'bundle');
    expect(await samplerun(['bundle', folder, '--for', 'students', '--out', out])).toMatchObject({ exitCode: 0 });
    expect(await checked(OTHER, out)).toMatchObject({ score: 20 });
    expect((await samplerun(['explain', out])).stdout).toContain('x [..]\n  judged by the checker factors.py');
  });

  test.for([
    ['passes everything', 'pass', 'verify', 'passes a program that prints nothing'],
    ['fails the reference', 'print("Never."); exit(1)', 'verify', 'The reference does not pass "factors"'],
    ['fails the reference', 'print("Never."); exit(1)', 'bundle', 'The reference gets 10 of 20'],
  ])('that %s is found out: %s, by %s', async ([, checker, command, message]) => {
    const flags = command === 'bundle' ? ['--for', 'students', '--out', join(scratch(), 'out')] : [];
    const { exitCode, stdout, stderr } = await samplerun([command, factors({ 'factors.py': checker }), ...flags]);
    expect([exitCode > 0, stdout + stderr]).toEqual([true, expect.stringContaining(message)]);
  });

  test('leaves it to a TA where it passes one answer for all input', async () => {
    const same = 'input("Number: "); print("12 = 2 x 6"); print("Divisors: 6")';
    expect(await checked(same)).toMatchObject({ score: 0, review: false });
    expect(await checked(same, factors({ 'factors.py': 'pass' }))).toMatchObject({ score: 0, review: true });
  });

  test.for([
    ['factors.py', 'print(1 / 0)', /factors\.py crashed \(ZeroDivisionError.*Mend it.*\n.*"typed":\["12"\]/],
    ['factors.py', 'def broken(:', /factors\.py (crashed|does not build)/],
    ['factors.py', 'exit(1)', /exited with 1 and gave no reason/],
    ['factors.py', 'print("No."); exit(3)', /exited with 3/],
    ['factors.py', 'import time; time.sleep(20)', /factors\.py .* was stopped/],
    ['factors.js', 'JSON.parse("{");', /factors\.js crashed \(SyntaxError/],
    ['factors.ts', 'const broken: = 1;', /factors\.ts does not build/],
  ])('that is broken gives no score: %s with %s', async ([name, text, message]) => {
    const keys = KEYS.replace('factors.py', name);
    const folder = factors({ [name]: text, 'assignment.yaml': rubric(keys, 'limits: { turn-seconds: 1 }') });
    const run = await samplerun(['check', folder, scratchFile('a.py', OTHER)]);
    expect(run).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
  });

  test('that a hidden scenario breaks does not show its input', async () => {
    const run = await samplerun([
      'check',
      factors(),
      scratchFile('a.py', program({ last: 'if n > 99: print("boom")' })),
    ]);
    expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('hidden scenario "Large"') });
    expect(run.stderr).not.toContain('1001');
  });

  test('in a class costs only the row that breaks it, and its verdicts are stored', async () => {
    const folder = factors();
    const students = scratch({
      'ann/a.py': OTHER,
      'bob/a.py': program({ a: '5' }),
      'cy/a.py': program({ last: 'print("boom")' }),
    });
    const { out } = await grade(folder, students, { args: ['--jobs', '1'] });
    expect(scoresOf(out)).toEqual({ ann: '20', bob: '13.33', cy: '' });
    expect(read(out, 'grades.csv')).toContain('The checker factors.py crashed');
    expect(read(out, 'feedback', 'bob.html')).not.toContain('<b>No factors');

    const result = resultOf(out, 'ann');
    const withoutPrograms = { env: { PATH: '' } };
    const override = ['override', out, 'ann', '--stage', 'count', '--points', '9', '--reason', 'Late'];
    expect(await samplerun(override, withoutPrograms)).toMatchObject({ stderr: '' });
    expect(await samplerun(['rescore', out], withoutPrograms)).toMatchObject({ stderr: '' });
    expect(pointsOf(resultOf(out, 'ann'))).toEqual({ count: 9, factors: 10 });

    writeFileSync(join(folder, 'factors.py'), CHECKER.replace('"boom" in', '"bang" in'));
    expect(factorsOf(judge(loadAssignment(folder), observationOf(result))).verdict).toBe('unsure');
    expect((await grade(folder, students, { out, args: ['--jobs', '1'] })).exitCode).toBe(0);
    expect(scoresOf(out).cy).toBe('20');
    expect(resultOf(out, 'ann').fingerprints.assignment).not.toBe(result.fingerprints.assignment);
  });
});

test.for([
  ['checker: gone.py', '', '"gone.py" was not found. Expected a file'],
  ['checker: ../factors.py', '', 'expected a path inside the folder'],
  ['checker: factors.rb', '', 'expected a .c, .cpp, .java, .py, .js or .ts file'],
  ['lines: "[..] x [..]"', '', '"checker"'],
  ['checker: factors.py', 'provides: [factors.py]', 'expected a file that no student’s program can read'],
  ['checker: factors.py, lines: "Sum: [..]"', '', 'matches no line'],
])('{ %s } is refused at its line %s', ([keys, more, message]) => {
  const load = () => loadAssignment(factors({ 'assignment.yaml': rubric(keys, more) }));
  expect(load).toThrow(/assignment\.yaml:8/);
  expect(load).toThrow(message);
});

test('a wrong word from a course’s main is charged only to the check that owns its line', () => {
  const check = (id, more) => ({ id, title: id, points: 5, kind: 'text', ...more });
  const checks = [check('answers'), check('whisper', { lines: 'whisper gives [..]' })];
  const { stages } = judgeExample({
    goldens: ['$ ./program\nshout gives HI\nwhisper gives hi\n'],
    scenarios: [{ main: 'try.py' }],
    files: { 'try.py': 'print("shout gives", shout("hi"))\nprint("whisper gives", whisper("HI"))' },
    changes: [['gives hi', 'gives HI']],
    rubric: { stages: [{ id: 'all', title: 'All', points: 10, checks }] },
  });
  expect(stages[0].checks.map(({ verdict }) => verdict)).toEqual(['passed', 'failed']);
});
