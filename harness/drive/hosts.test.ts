import { describe, expect, test } from 'vitest';
import { isLinux, lacks } from '../../test-helpers/helpers.js';
import { playBothWays, typing } from '../../test-helpers/hosts.js';
import { END_OF_INPUT } from '../model/transcript.js';

/** Each prints its arguments and a die, and adds up numbers. At the end of input, it ends with their sum. */
const PROGRAMS = {
  C: {
    'a.c': `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
    int main(int count, char **words) { int n, sum = 0;
      for (n = 0; n < count; n++) printf("[%s]", words[n]);
      srand(time(0)); printf("%d\\n", rand() % 6 + 1);
      while (scanf("%d", &n) == 1) { while (n == -1) puts("again"); while (n == -2); if (n == -3) abort(); sum += n; }
      printf("%d %d\\n", feof(stdin), getchar()); return sum; }`,
  },
  Java: {
    'A.java': `public class A { public static void main(String[] words) throws Exception { int sum = 0;
      for (String word : words) System.out.print("[" + word + "]");
      System.out.println(new java.util.Random().nextInt(6) + 1);
      for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextInt(); ) { int n = in.nextInt();
        while (n == -1) System.out.println("again"); while (n == -2);
        if (n == -3) throw new IllegalStateException(new ArithmeticException()); sum += n; }
      System.out.println(System.in.read()); if (sum > 0) System.exit(sum); } }`,
  },
  Python: {
    'a.py': `import random, sys
print(*[f"[{word}]" for word in sys.argv], random.randint(1, 6), sep="")
total = 0
for n in map(int, sys.stdin):
    while n == -1: print("again")
    while n == -2: pass
    if n == -3: input()
    total += n
print(repr(sys.stdin.read())); sys.exit(total)`,
  },
};

const ARGS = ['two words', '', 'é✓', '-x', '>', '*'];
const STARTS = {
  arguments: typing(['1'], { args: ARGS }),
  draw: typing([END_OF_INPUT], { random: ['4 of 6'] }),
  plain: typing(['1']),
  crash: typing(['-3', END_OF_INPUT], { exitCode: 0 }),
  'other draw': typing(['2', END_OF_INPUT], { random: ['1 of 6'], args: ['x'.repeat(1000)] }),
  ...Object.fromEntries([0, 2, 113, 139, 259].map((n) => [n, typing([`${n}`, END_OF_INPUT], { exitCode: 0 })])),
};
const fine = (name) => Object.fromEntries([1, 2, 3, 4].map((n) => [`${name}${n}`, typing([`${n}`])]));

describe.skipIf(!isLinux || lacks('gcc', 'javac', 'python3', 'bwrap'))('a host', () => {
  test.each(Object.entries(PROGRAMS))('gives each run its own start and end in %s', async (_, files) => {
    const written = typing([], { writes: ['out.txt'] });
    const { hosted, alone } = await playBothWays(files, { ...STARTS, written });
    expect(hosted).toEqual(alone);
    expect([...hosted.keys()]).toEqual(Object.keys(STARTS));
    expect(hosted.get('arguments').opening).toContain(ARGS.map((arg) => `[${arg}]`).join(''));
    expect(hosted.get('draw')).toMatchObject({ opening: expect.stringMatching(/4\n$/), draws: 1 });
    expect(hosted.get('crash').ending.kind).toBe('crashed');
    expect(['0', '2', '113', '139', '259'].map((id) => hosted.get(id).exitCode)).toEqual([0, 2, 113, 139, 3]);
  });

  test.each(Object.entries(PROGRAMS))(
    'is made anew after a flood, and not after a second runaway, in %s',
    async (_, files) => {
      const scripts = { flood: typing(['-1']), ...fine('a'), hang: typing(['-2']), ...fine('b') };
      const { hosted, alone } = await playBothWays(files, scripts, { 'output-kb': 8 });
      expect(hosted).toEqual(alone);
      expect([...hosted.keys()]).toEqual(Object.keys(fine('a')));
    },
  );

  test('is made anew after a hang', async () => {
    const { hosted } = await playBothWays(PROGRAMS.C, { hang: typing(['-2']), ...fine('a') });
    expect([...hosted.keys()]).toEqual(Object.keys(fine('a')));
  });
});
