import { describe, expect, test } from 'vitest';
import { isLinux, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { check } from '../index.js';
import { firstThing } from '../report/first.js';

const DOUBLING = scratch({
  'assignment.yaml': `id: a\ntitle: A\npoints: 10\nordinary: c
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 10, kind: text }] }]`,
  'one.yaml': 'name: One\nsteps: [1]',
  'golden/one.txt': 'N: ⟦1⟧\nTwice: 2\n',
  'two.yaml': 'name: Two\nsteps: [50]',
  'golden/two.txt': 'N: ⟦50⟧\nTwice: 100\n',
});

/** Its lines from 3 on come before the answer, which is wrong for 50 alone. */
const inC = (before, after = '') =>
  scratchFile(
    'a.c',
    `#include <stdio.h>\nint main() { int n, m = 0, a[4] = {0}, *p = a; printf("N: "); scanf("%d", &n);
${before}
printf("Twice: %d\\n", n > 9 ? n + m : 2 * n);\n${after}\n}`,
  );

const linesNamedIn = async (source) => firstThing(await check(DOUBLING, source)).remarks.map(({ line }) => line);

describe.skipIf(!isLinux || lacks('gcc', 'addr2line', 'javac', 'python3')).concurrent('"Fix this first" names', () => {
  test.each([
    ['the warning that the failing run comes to', inC('if (n < 0)\nif (m = 1) n++;\nif (m = 2) m++;'), [5]],
    ['a read into another type, though small values fit', inC('long wide = 0;\nsscanf("1", "%d", &wide);'), [4]],
    ['no warning that comes after the wrong answer', inC('', 'if (m = 1) m++;'), []],
    ['no unset variable that a passing run reads too', inC('int unset;\nm += unset;'), []],
    ['no misuse that comes after the wrong answer', inC('', 'if (n > 9) m = p[4];'), []],
    ['the misuse that no passing run has', inC('m = p[4] * 0 + p[4] % 2;\nif (n > 9) m = p[5] % 2;'), [4]],
  ])('%s', async (_, source, lines) => {
    expect(await linesNamedIn(source)).toEqual(lines);
  });

  test.each([
    ['a.py', 'n = int(input("N: "))\nif n < 0:\n  n = n is 3\nif n is 50: n += 1\nprint("Twice:", 2 * n)'],
    [
      'A.java',
      `class A { public static void main(String[] v) { System.out.print("N: "); int n = new java.util.Scanner(System.in).nextInt();
      if (n < 0) {\nif (n < -9); }\nif (n > 99);\nSystem.out.println("Twice: " + (n > 9 ? n : 2 * n)); } }`,
    ],
  ])('the warning on the way in %s', async (name, text) => {
    expect(await linesNamedIn(scratchFile(name, text))).toEqual([4]);
  });

  test('no function whose end the run does not come to, and leaves that to --all', async () => {
    const source = scratchFile(
      'a.c',
      `#include <stdio.h>\nint twice(int n) {\nif (n > 0) return n > 9 ? n : 2 * n;\n}
      int main() { int n; printf("N: "); scanf("%d", &n); printf("Twice: %d\\n", twice(n)); }`,
    );
    const { stdout } = await samplerun(['check', DOUBLING, source, '--all']);
    const [first, rest] = stdout.split('Worth mending too');
    expect(first).not.toContain('warns');
    expect(rest).toContain('The compiler warns about line 4');
  });
});
