import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkJson, lacks, samplerun, scratch } from '../../test-helpers/helpers.js';

const RUBRIC = `{ id: largest, title: Largest, points: 10, ordinary: [answers], stages: [
  { id: answers, title: Answers, points: 9, checks: [{ id: answers, title: Right, points: 9, kind: text }] },
  { id: ending, title: Ending, points: 1, checks: [{ id: ends, title: Ends, points: 1, kind: flow, want: ends }] }] }`;

async function gradeAgainst(goldens, name, source, ...flags) {
  const files = { 'a/assignment.yaml': RUBRIC, [name]: source };
  for (const [at, golden] of goldens.entries()) {
    const steps = [...golden.matchAll(/⟦(.*)⟧/g)].map(([, type]) => (type === '^D' ? { close: true } : { type }));
    steps.at(-1).also = 'ends';
    files[`a/s${at}.yaml`] = JSON.stringify({ name: `S${at}`, steps });
    files[`a/golden/s${at}.txt`] = golden;
  }
  const folder = scratch(files);
  const { score, undecided } = await checkJson([join(folder, 'a'), join(folder, name), ...flags]);
  return [score, undecided];
}

const AT_THE_END = ['⟦2⟧\n⟦4 9⟧\nLargest: 9\n', '⟦3⟧\n⟦7 1 5⟧\nLargest: 7\n'];
const READERS = {
  'all.py': 'import sys\nprint("Largest:", max(map(int, sys.stdin.read().split()[1:])))',
  'all.js': 'console.log("Largest:", Math.max(...require("fs").readFileSync(0, "utf8").split(/\\s+/).slice(1)));',
  'all.c':
    '#include <stdio.h>\nint main() { int n, m = 0; scanf("%*d"); while (scanf("%d", &n) == 1) if (n > m) m = n; printf("Largest: %d\\n", m); }',
  'All.java':
    'public class All { public static void main(String[] a) { var in = new java.util.Scanner(System.in); in.nextInt(); int m = 0; while (in.hasNextInt()) m = Math.max(m, in.nextInt()); System.out.println("Largest: " + m); } }',
};

describe.skipIf(lacks('python3|python', 'gcc', 'javac'))('a program that reads all before it answers', () => {
  const cases = Object.keys(READERS).flatMap((name) => ['auto', 'portable'].map((driver) => [name, driver]));
  test.each(cases)('gets its score as %s with the driver %s', async (name, driver) => {
    const flags = driver === 'auto' ? [] : ['--driver', driver];
    expect(await gradeAgainst(AT_THE_END, name, READERS[name], ...flags)).toEqual([10, 0]);
  });

  test.each([
    [
      'wants one line too many',
      'import sys\ninput()\nv = input()\nsys.stdin.readline()\nprint("Largest:", max(v.split()))',
    ],
    ['never answers', 'import sys\nsys.stdin.read()'],
    ['fails at the end of input', 'while True: input()'],
  ])('is not one that %s', async (_, source) => {
    expect(await gradeAgainst(AT_THE_END, 'a.py', source)).toEqual([0, 0]);
  });

  test('earns nothing for wrong answers', async () => {
    expect(await gradeAgainst(AT_THE_END, 'a.py', READERS['all.py'].replace('max', 'min'))).toEqual([1, 0]);
  });

  const DOUBLES = 'import sys\nfor n in sys.stdin.read().split()[:-1]: print(2 * int(n))';
  test('has its lines counted off against the golden’s', async () => {
    const goldens = ['⟦4⟧\n8\n⟦5⟧\n10\n⟦0⟧\n', '⟦7⟧\n14\n⟦0⟧\n'];
    expect(await gradeAgainst(goldens, 'a.py', DOUBLES)).toEqual([10, 0]);
  });

  test.each(['', 'N: ⟦^D⟧\n'])('goes to review where the golden asks questions, and ends in %j', async (end) => {
    const goldens = ['N: ⟦4⟧\n8\nN: ⟦5⟧\n10\nN: ⟦0⟧\n', 'N: ⟦7⟧\n14\nN: ⟦0⟧\n'].map((golden) => golden + end);
    const [score, undecided] = await gradeAgainst(goldens, 'a.py', DOUBLES);
    expect([score < 10, score + undecided]).toEqual([true, 10]);
  });
});

describe.skipIf(lacks('python3|python'))('a .in file', () => {
  async function made(reference, pairs, more = {}) {
    const files = pairs.flatMap(([input, output], at) => [
      [`pairs/${at}.in`, input],
      [`pairs/${at}.out`, output],
    ]);
    const cwd = scratch({ 'ref.py': reference, ...Object.fromEntries(files), ...more });
    const run = (...args) => samplerun(args, { cwd });
    expect(await run('init', 'a', '--from', 'pairs', '--reference', 'ref.py', '--no-explore')).toMatchObject({
      exitCode: 0,
    });
    const grade = async (file, assignment = './a', ...flags) => {
      const { score, undecided } = await checkJson([assignment, file, ...flags], { cwd });
      return [score, undecided];
    };
    return { run, grade };
  }

  test('is given byte for byte, under both drivers and from a bundle', async () => {
    const inputs = ['fig', 'a\r\nb\r\n', Buffer.from([0, 255, 4, 10, 26]), 'plain\n', '1\n'.repeat(1_500_000)];
    const pairs = inputs.map((input) => [input, `${input.length}\n`]);
    const { run, grade } = await made('import sys\nprint(len(sys.stdin.buffer.read()))', pairs);
    await run('bundle', './a', '--for', 'students', '--out', 'copy');
    expect(await grade('ref.py', './copy')).toEqual([100, 0]);
    expect(await grade('ref.py', './a', '--driver', 'portable')).toEqual([100, 0]);
  });

  test('with no last line break is still played line by line', async () => {
    const asks = (prompt) => `print(int(input("${prompt}")) * int(input("${prompt}")))`;
    const pairs = [
      ['3\n4', 'N: N: 12'],
      ['5\n6', 'N: N: 30'],
    ];
    const { grade } = await made(asks('N: '), pairs, { 'own.py': asks('A number from 1 to 9? ') });
    expect(await grade('own.py')).toEqual([100, 0]);
  });

  test('from Windows costs nothing', async () => {
    const pairs = [
      ['fig\r\n', '3'],
      ['quince\r\n', '6'],
    ];
    const { grade } = await made('print(len(input().strip()))', pairs, { 'own.py': 'print(len(input()))' });
    expect(await grade('own.py')).toEqual([100, 0]);
  });

  test.each(['\\n', ' '])('may have a long answer with %j between its numbers, of which each counts', async (gap) => {
    const counts = (each, first = '') =>
      `n = int(input())\n${first}\nprint(*[${each} for i in range(n)], sep="${gap}")`;
    const upTo = (n) => [`${n}\n`, Array.from({ length: n }, (_, at) => at).join('\n')];
    const programs = { 'slip.py': counts('i + (i == 40000)'), 'wordy.py': counts('i', 'print("Here:")') };
    const { grade } = await made(counts('i'), [upTo(60_000), upTo(50_000)], programs);
    expect(await grade('slip.py')).toEqual([10, 0]);
    expect(await grade('wordy.py')).toEqual([10, 90]);
  });

  test('of a hidden scenario stays out of a students’ copy', async () => {
    const cwd = scratch({
      'a/secret.in': 'tangerine',
      'a/assignment.yaml': RUBRIC.replace('{ id', '{ provides: [copy.txt], id'),
      'a/copy.txt': 'tangerine',
      'a/shown.yaml': '{ name: Shown, steps: [fig] }',
      'a/golden/shown.txt': '⟦fig⟧\n3\n',
      'a/hidden.yaml': '{ name: Hidden, hidden: true, input: secret.in }',
      'a/golden/hidden.txt': '$ ./program < secret.in\n⟦^D⟧\n9\n',
    });
    const { stderr } = await samplerun(['bundle', './a', '--for', 'students'], { cwd });
    expect(stderr).toContain('copy.txt holds an input of the hidden scenario hidden.yaml');
  });
});
