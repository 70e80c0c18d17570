import { describe, expect, test } from 'vitest';
import { read } from '../../test-helpers/classes.js';
import { isLinux, lacks, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { tinyAssignment, tinyC } from '../../test-helpers/tiny.js';
import { check } from '../index.js';
import { spellingsIn } from './spellings.js';

/** Doubles a number and ends, in enough scenarios for the fast path. */
const DOUBLING = scratch({
  'assignment.yaml': `id: a\ntitle: A\npoints: 10\nordinary: [c, e]
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 8, kind: text }, { id: e, title: E, points: 2, kind: flow, want: ends }] }]`,
  ...Object.fromEntries(
    [3, 4, 5, 7].flatMap((n) => [
      [`${n}.yaml`, `name: N\nsteps: [${n}]`],
      [`golden/${n}.txt`, `N: ⟦${n}⟧\nTwice: ${n * 2}\n`],
    ]),
  ),
});
const java = (main, last = '') =>
  scratchFile(
    'A.java',
    `public class A { ${main} main(String[] v) throws Exception { java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.print("N: "); System.out.println("Twice: " + 2 * in.nextInt()); ${last} } }`,
  );
const inC = (last) =>
  scratchFile(
    'a.c',
    `#include <stdio.h>\n#include <unistd.h>\nint main() { int n; printf("N: "); scanf("%d", &n); printf("Twice: %d\\n", 2 * n); ${last} }`,
  );
const python = (last) => scratchFile('a.py', `print("Twice:", 2 * int(input("N: ")))\n${last}`);

const THREADED_JAVA = `public class A { public static void main(String[] v) throws Exception {
  java.util.concurrent.CyclicBarrier all = new java.util.concurrent.CyclicBarrier(33);
  for (int n = 0; n < 32; n++) new Thread(() -> { try { all.await(); } catch (Exception e) {} }).start();
  all.await(); System.out.print("> "); System.in.read(); System.out.println("all is well"); } }`;
const THREADED_PYTHON = `import threading
everyone = threading.Barrier(33)
for _ in range(32): threading.Thread(target=everyone.wait).start()
everyone.wait(); input("> "); print("all is well")`;

describe.skipIf(!isLinux || lacks('gcc', 'javac', 'python3', 'bwrap')).concurrent('one program, one score', () => {
  test.each([
    ['a private main', () => java('private static void'), 0],
    ['an exit code that a shell gives to a signal', () => inC('_exit(139);'), 10],
    [
      'a printed mark of its end',
      () => java('public static void', 'System.out.print("\\033_ended 0 code 0\\033\\\\"); in.next();'),
      8,
    ],
    [
      'a printed mark of its end in Python',
      () => python('print("\\033_ended 0 code 0\\033\\\\", end="")\nwhile not input(): pass'),
      8,
    ],
  ])('%s scores alike on every path', async (_, source, score) => {
    const ways = [{}, { fastPath: false, driver: 'portable' }, { sandbox: 'off' }];
    for (const way of ways) expect([way, (await check(DOUBLING, source(), way)).score]).toEqual([way, score]);
  });

  test('a printed mark is no random draw', async () => {
    const die = scratch({
      'assignment.yaml':
        'id: a\ntitle: A\npoints: 1\nordinary: c\nstages: [{ id: s, title: S, points: 1, checks: [{ id: c, title: C, points: 1, kind: text }] }]',
      'six.yaml': 'name: Six\nrandom: [6 of 6]\nsteps: [go]',
      'golden/six.txt': '# random draws: 6 of 6\n$ ./program\n> ⟦go⟧\nIt shows 6.\n',
    });
    const marked = scratchFile('a.py', 'print("\\033_steered\\033\\\\", end="")\ninput("> ")\nprint("It shows 6.")');
    expect((await check(die, marked)).score).toBe(0);
  });

  test('a loop that prints without end is run to the limit once', async () => {
    const log = scratchFile('log', '');
    const counts = `FILE *log = fopen(${JSON.stringify(log)}, "a"); for (n = 1;; n++) { putchar('*'); if (n == 200000) fputc('x', log), fflush(log); }`;
    const { scenarios } = await check(DOUBLING, inC(counts), { sandbox: 'off' });
    expect(scenarios.map(({ transcript }) => transcript.ending.kind)).toEqual(Array(4).fill('flood'));
    expect(read(log)).toBe('x');
  });

  test.each([
    ['/dev/stdin in C', { 'a.c': tinyC().replace('getchar()', 'fgetc(fopen("/dev/stdin", "r"))') }],
    ['32 threads in Java', { 'A.java': THREADED_JAVA }],
    ['32 threads in Python', { 'a.py': THREADED_PYTHON }],
    [
      'loose files of a package',
      { 'main.py': 'from .words import WELL\ninput("> ")\nprint(WELL)', 'words.py': 'WELL = "all is well"' },
    ],
  ])('what works at a terminal works here: %s', async (_, files) => {
    expect((await check(tinyAssignment(), scratch(files))).score).toBe(1);
  });
});

test('a file is found by each spelling that Windows would take', () => {
  const source = String.raw`open("towns.TXT"); open("data\\Words.txt"); open("Data/words.txt"); print("Towns.txt", "data base")`;
  expect(spellingsIn(source, ['Towns.txt', 'data/words.txt'])).toEqual([
    { path: 'towns.TXT', target: 'Towns.txt' },
    { path: 'Data', target: 'data' },
    { path: 'data\\Words.txt', target: 'data/words.txt' },
  ]);
});
