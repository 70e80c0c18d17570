import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { ON_ONE_CORE, onACrowdedCore } from '../../scripts/load.js';
import { CLI, isLinux, lacks, samplerun, scratch, scratchFile } from '../../test-helpers/helpers.js';
import { check } from '../index.js';
import { PACKAGE_ROOT } from '../package.js';
import { OwnTime } from '../process/own-time.js';

/** Doubles a number, in enough scenarios for the fast path. */
const doubling = (numbers, limits = '{}') =>
  scratch({
    'assignment.yaml': `id: a\ntitle: A\npoints: 10\nordinary: c\nlimits: ${limits}
stages: [{ id: s, title: S, points: 10, checks: [{ id: c, title: C, points: 10, kind: text }] }]`,
    ...Object.fromEntries(
      numbers.flatMap((n) => [
        [`${n}.yaml`, `name: N\nsteps: [${n}]`],
        [`golden/${n}.txt`, `N: ⟦${n}⟧\nTwice: ${n * 2}\n`],
      ]),
    ),
  });
const [ONCE, FOUR_TIMES] = [doubling([3], '{ turn-seconds: 1 }'), doubling([3, 4, 5, 7])];
const inC = (before, extra = '0') =>
  scratchFile(
    'a.c',
    `#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
    int main() { int n; ${before}; printf("N: "); scanf("%d", &n); printf("Twice: %d\\n", 2 * n + (int)(${extra})); }`,
  );

describe.skipIf(!isLinux || lacks('gcc', 'javac', 'bwrap', 'taskset', 'unshare'))('the same score every time', () => {
  test('a program is not charged for its wait for a core', async () => {
    const works = inC('while (clock() < CLOCKS_PER_SEC / 2);');
    const [file, ...args] = [...ON_ONE_CORE, process.execPath, CLI, 'check', ONCE, works, '--format', 'json'];
    const { stdout } = await onACrowdedCore(() => execa(file, args));
    expect(JSON.parse(stdout).score).toBe(10);
  });

  test.for(['on', 'off'])(
    'a program is not charged while its output waits to be read, with the sandbox %s',
    async (sandbox) => {
      const stall = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100));
      const talks = check(ONCE, inC("for (n = 0; n < 8000; n++) putchar(' ')"), { sandbox });
      expect((await talks.finally(() => clearInterval(stall))).score).toBe(10);
    },
  );

  test.concurrent('a program that is stuck on a pipe of its own runs out of time', async () => {
    const stuck = inC("int ends[2]; pipe(ends); dup2(ends[1], 1); for (;;) putchar(' ')");
    expect((await check(ONCE, stuck, { sandbox: 'off' })).scenarios[0].transcript.ending.kind).toBe('timeout');
  });

  test('a machine that gives a program no time is too busy to grade', () => {
    // This process computes little while its clock is made to run.
    const time = new OwnTime(process.pid, 1);
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 500));
    expect(() => Array.from({ length: 200 }, () => time.seconds())).toThrow('too busy to grade');
    clock.mockRestore();
  });

  test.concurrent('addresses and freed memory are the same in every run', async () => {
    const peeks = inC('long *p = malloc(16); free(p); printf("%p %p %lx %lx\\n", &n, p, p[0], p[1])');
    const openings = [];
    for (let run = 0; run < 3; run++) openings.push((await check(ONCE, peeks)).scenarios[0].transcript.opening);
    expect(new Set(openings).size).toBe(1);
  });

  test.concurrent('a failure that does not repeat goes to review', async () => {
    const log = JSON.stringify(join(scratch(), 'was-here'));
    const result = await check(ONCE, inC(`int isFirst = access(${log}, F_OK); fopen(${log}, "w")`, 'isFirst'), {
      sandbox: 'off',
    });
    expect(result).toMatchObject({ score: 0, undecided: 10 });
    expect(result.stages[0].checks[0].evidence.reason).toContain('did not happen again');
  });

  const JAVA = (body, extra) =>
    scratchFile(
      'A.java',
      `public class A { static int runs; public static void main(String[] v) throws Exception { ${body};
      System.out.print("N: "); java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(); in.close();
      try { System.out.println("Twice: " + (2 * n + ${extra})); System.exit(0); } finally { System.out.println("Twice: 0"); } } }`,
    );
  test.concurrent.each([
    ['a file', inC('int seen = !access("/tmp/x", F_OK); fopen("/tmp/x", "w"); printf("%d\\n", seen)')],
    ['a process', inC('printf("%d\\n", kill(-1, 0) == 0 && getppid() == 1); if (!fork()) { sleep(20); return 0; }')],
    ['a static field or a property', JAVA('System.out.println(runs++ + " " + System.setProperty("a", "b"))', 0)],
    ['the locale', JAVA('System.out.printf("%.1f%n", .5); java.util.Locale.setDefault(java.util.Locale.GERMANY)', 0)],
  ])('no scenario sees %s that another left', async (_, source) => {
    const { score, scenarios } = await check(FOUR_TIMES, source);
    expect([score, new Set(scenarios.map(({ transcript }) => transcript.opening)).size]).toEqual([10, 1]);
  });

  test.concurrent('no point is lost on the fast path', async () => {
    expect((await check(FOUR_TIMES, inC('', 'getenv("SAMPLERUN_HOST") != NULL'))).score).toBe(10);
    expect((await check(FOUR_TIMES, inC('if (getenv("SAMPLERUN_HOST")) return 0'))).score).toBe(10);
    expect((await check(FOUR_TIMES, inC('', 'getenv("SAMPLERUN_HOST") == NULL'))).score).toBe(0);
    // That it is taken at all shows in a program that is right only there, but for the run that is played both ways.
    const onlyHosted = inC('', 'n > 3 && getenv("SAMPLERUN_HOST") == NULL');
    expect((await check(FOUR_TIMES, onlyHosted)).score).toBe(10);
    expect((await check(FOUR_TIMES, onlyHosted, { fastPath: false })).score).toBeLessThan(10);
  });

  test
    .skipIf(process.getuid?.() !== 0)
    .concurrent('a class leaves no dead process where there is no init', async () => {
      const work = scratch({ 'a.c': readFileSync(inC('')), 'b.c': readFileSync(inC('', 'getchar() + getchar()')) });
      // As the first process of its namespace, Node collects only its own children.
      const script = `require('child_process').execFileSync(process.execPath, process.argv.slice(1));
      console.log(fs.readdirSync('/proc').filter(Number).join())`;
      const args = [process.execPath, '-e', script, CLI, 'grade', FOUR_TIMES, work, '--out', scratch()];
      expect((await execa('unshare', ['--pid', '--fork', '--mount-proc', ...args])).stdout).toBe('1');
    });

  test.concurrent('a cache that cannot be written only costs time', async () => {
    const env = { XDG_CACHE_HOME: scratchFile('file', '') };
    expect(await samplerun(['check', ONCE, inC('')], { env })).toMatchObject({ exitCode: 0, stderr: '' });
  });

  test.concurrent('a second class writes nothing to the cache, also where source is parsed', async () => {
    const assignment = scratch({ 'assignment.yaml': `extends: ${ONCE}\nrules: { no-arrays: { deduction: 1 } }` });
    const [work, cache] = [scratch({ 'a.c': readFileSync(inC('')) }), scratch()];
    const cachedAfterAClass = async () => {
      await samplerun(['grade', assignment, work, '--out', scratch()], {
        env: { XDG_CACHE_HOME: cache },
        reject: true,
      });
      return readdirSync(join(cache, 'samplerun')).map((name) => [
        name,
        statSync(join(cache, 'samplerun', name)).mtimeMs,
      ]);
    };
    const first = await cachedAfterAClass();
    expect(await cachedAfterAClass()).toEqual(first);
  });

  test.concurrent('a cache that is deleted between two students only costs time', async () => {
    const inJava = scratchFile(
      'A.java',
      `public class A { public static void main(String[] x) { System.out.print("N: ");
      System.out.println("Twice: " + 2 * new java.util.Scanner(System.in).nextInt()); } }`,
    );
    const script = `import(process.argv[1]).then(async ({ check }) => {
      for (const _ of [1, 2]) {
        console.log(String((await check(...process.argv.slice(2), { sandbox: 'on' })).score));
        fs.rmSync(process.env.XDG_CACHE_HOME, { recursive: true, force: true });
      }
    })`;
    const args = ['-e', script, join(PACKAGE_ROOT, 'dist', 'index.js'), ONCE, inJava];
    expect((await execa(process.execPath, args, { env: { XDG_CACHE_HOME: scratch() } })).stdout).toBe('10\n10');
  });
});
