import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withLimits } from '../../test-helpers/assignments.js';
import { fixture, isLinux, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { check } from '../index.js';
import { findProgram } from '../process/find-program.js';
import { screenReport } from '../report/screen.js';

const FILE = 'pegJumpsample1.c';
// Finding a loop's line takes 85 ticks of the kernel's clock, which is most of a second on some machines.
const quick = withLimits('pegjump', { 'turn-seconds': 1, 'output-kb': 16 });

describe.skipIf(!isLinux || lacks('gcc', 'addr2line')).concurrent('a beginner’s Peg Jump', () => {
  // To bring the reports up to date: npx vitest run diagnose --update
  test.for(readdirSync(fixture('feedback')))('%s gets its report', async (name, { expect }) => {
    const replay = (id) => `samplerun check pegjump ${FILE} --scenario ${id}`;
    const report = screenReport(await check(quick, fixture('feedback', name, FILE)), { colour: false, replay });
    await expect(report).toMatchFileSnapshot(fixture('feedback', name, 'report.txt'));
  });

  const run = (name, ...flags) => samplerun(['check', 'pegjump', FILE, ...flags], { cwd: fixture('feedback', name) });

  test('gets the report that the README shows', async () => {
    const [, shown] = /```text\n(Peg Jump[^`]*)```/.exec(readFileSync(fixture('../README.md'), 'utf8'));
    expect((await run('scanf-without-ampersand')).stdout).toBe(shown);
  });

  test('is shown and judged up to a stage', async () => {
    const [done, next, none] = await Promise.all(['loop', 'ratings', 'lop'].map((id) => run('stage-4', '--stage', id)));
    expect([done.exitCode, next.exitCode, none.exitCode]).toEqual([0, 1, 2]);
    expect([done.stdout, none.stderr]).toEqual([
      expect.stringContaining('25 / 25'),
      expect.stringContaining('"loop"?'),
    ]);
    expect(done.stdout + next.stdout).not.toContain('Refuse wrong moves');
  });

  test('gets its cause at its line in a pull request, with the minimum that it missed', async () => {
    const cwd = scratch({ [FILE]: readFileSync(fixture('feedback/stage-5', FILE)), summary: '' });
    const options = { cwd, env: { GITHUB_STEP_SUMMARY: join(cwd, 'summary'), GITHUB_WORKSPACE: cwd } };
    const { stdout } = await samplerun(['check', 'pegjump', FILE, '--github', '--min-score', '40'], options);
    await samplerun(['check', 'pegjump', 'lost.c', '--github'], options);
    expect(stdout).toContain(
      `::error file=${FILE},line=42,title=Fix this first::After you type  p a,  the program crashes`,
    );
    const summary = readFileSync(join(cwd, 'summary'), 'utf8');
    for (const text of [stdout, summary]) expect(text).toContain('The score of 35 is below the minimum of 40.');
    expect(summary).toMatch(/## Not graded\n\n.*lost\.c/);
  });
});

const doubling = (hidden = false) =>
  scratch({
    'assignment.yaml': `id: a\ntitle: A\npoints: 10\nordinary: c\nlimits: { turn-seconds: 1, output-kb: 16 }
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 10, kind: text }] }]`,
    'one.yaml': 'name: One\nsteps: [1]',
    'golden/one.txt': 'N: ⟦1⟧\nTwice: 2\n',
    'two.yaml': `name: Two\nhidden: ${hidden}\nsteps: [8765]`,
    'golden/two.txt': 'N: ⟦8765⟧\nTwice: 17530\n',
  });
const DOUBLING = doubling();

/** Each goes wrong for large numbers alone, in the lines from 3 on. */
const PROGRAMS = {
  'a.c': (slip) => `#include <stdio.h>\nint a[4], b[9000]; int f(int n) { if (n > 9) {\n${slip}\n} return 2 * n; }
    int main() { int n; printf("N: "); scanf("%d", &n); printf("Twice: %d\\n", f(n)); }`,
  'a.cpp': (slip) => `#include <cstdio>\nint f(int n) { if (n > 9) {\n${slip}\n} return 2 * n; }
    int main() { int n; printf("N: "); scanf("%d", &n); printf("Twice: %d\\n", f(n)); }`,
  'Other name.java': (slip) => `public class A {\nstatic int f(int n) { if (n > 9) {\n${slip}\n} return 2 * n; }
    public static void main(String[] v) { System.out.print("N: ");
    System.out.println("Twice: " + f(new java.util.Scanner(System.in).nextInt())); } }`,
  'a.py': (slip) =>
    `def f(n):\n if n > 9:\n  ${slip.replaceAll('\n', '\n  ')}\n return 2 * n\nprint("Twice:", f(int(input("N: "))))`,
};

describe.skipIf(!isLinux || lacks('gcc', 'g++', 'javac', 'python3', 'addr2line')).concurrent('the line', () => {
  test.each([
    ['a.c', 'n++;\nn = n / (n - n);', 'crash', 4, 'divides by zero'],
    ['a.c', 'n++;\nreturn a[n / 1000];', 'misuse', 4, 'index 8 of an array that has 4'],
    ['a.c', 'while (n) {\nfor (int i = 0; i < 3; i++)\nputs("again");\nn |= 1;\n}', 'loop', 3, 'Nothing in it'],
    ['a.cpp', 'int *p = new int; delete p;\nreturn *p;', 'misuse', 4, 'freed'],
    ['a.cpp', 'n++;\nreturn f(n) + 1;', 'crash', expect.any(Number), 'memory'],
    ['Other name.java', 'int[] a = {1};\nn = a[n];', 'crash', 4, 'index 8765'],
    ['Other name.java', 'n++;\nwhile (n > 0) {\nn |= 1;\n}', 'loop', 4, 'Nothing in it'],
    ['Other name.java', 'n++;\nwhile (n > 0) {\nSystem.out.println("again");\n}', 'loop', 4, 'Nothing in it'],
    ['a.py', 'n += 1\nn = [1][n]', 'crash', 4, 'past the end'],
    ['a.py', 'n += 1\nwhile n:\n print("again")\n n += 1', 'loop', 4, 'Nothing in it'],
  ])('is named in %s for %j', async (name, slip, kind, line, words) => {
    const { diagnosis } = await check(DOUBLING, scratchFile(name, PROGRAMS[name](slip)));
    expect(diagnosis.cause).toMatchObject({ kind, file: name, line, message: expect.stringContaining(words) });
  });

  test('is not looked for in a hidden scenario', async () => {
    const source = scratchFile('a.c', PROGRAMS['a.c']('return a[n];'));
    const { stdout, exitCode } = await samplerun(['check', doubling(true), source, '--format', 'json']);
    expect([exitCode, JSON.parse(stdout).diagnosis, /8765/.test(stdout)]).toEqual([1, { warnings: [] }, false]);
  });

  test('is left out where there is no tool to find it, and the score stays', async () => {
    const PATH = scratch();
    for (const tool of ['gcc', 'as', 'ld']) symlinkSync(findProgram(tool), join(PATH, tool));
    const source = scratchFile('a.c', PROGRAMS['a.c']('*(int *)(long)n = 1;'));
    const { stdout } = await samplerun(['check', DOUBLING, source], { env: { PATH } });
    expect(stdout).toContain('after you type  8765,  the program crashed (segmentation fault');
    expect(stdout).toContain(`Score: ${(await check(DOUBLING, source)).score} / 10`);
  });
});

describe.skipIf(lacks('javac', 'python3|python')).concurrent('a hint', () => {
  const greeting = scratch({
    'assignment.yaml': readFileSync(join(DOUBLING, 'assignment.yaml')),
    ...Object.fromEntries(
      ['yes', 'no', 'YES'].flatMap((word, at) => [
        [`${at}.yaml`, `name: N\nsteps: [7, ${word}]`],
        [`golden/${at}.txt`, `Age: ⟦7⟧\nMember: ⟦${word}⟧\nPrice: ${word === 'no' ? 9 : 4}\n`],
      ]),
    ),
  });
  const java = (between, test) => `public class A { public static void main(String[] v) {
    java.util.Scanner in = new java.util.Scanner(System.in); System.out.print("Age: "); in.nextInt();
    ${between}
    System.out.print("Member: "); String word = in.nextLine();
    System.out.println("Price: " + (${test})); } }`;

  test.each([
    [
      'a newline that is left',
      java('', 'word.equalsIgnoreCase("yes") ? 4 : 9'),
      { line: 4, message: expect.stringContaining('newline') },
    ],
    [
      'upper case',
      java('in.nextLine();', 'word.equals("yes") ? 4 : 9'),
      { message: expect.stringContaining('lower case') },
    ],
    ['nothing', java('in.nextLine();', 'word.equalsIgnoreCase("yes") ? 4 : 8'), undefined],
  ])('tells of %s', async (_, source, hint) => {
    const { diagnosis } = await check(greeting, scratchFile('A.java', source));
    expect(diagnosis.hint).toEqual(hint && expect.objectContaining(hint));
  });
});
