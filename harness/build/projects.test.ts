import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { isLinux, lacks, scratch } from '../../test-helpers/helpers.js';
import { checkTiny, tinyC } from '../../test-helpers/tiny.js';
import { findProgram } from '../process/find-program.js';

/** A PATH with a C compiler, and neither g++ nor make. */
function onlyC() {
  const PATH = scratch();
  for (const tool of ['gcc', 'as', 'ld']) symlinkSync(findProgram(tool), join(PATH, tool));
  return { env: { PATH, CC: '', CXX: '' }, flags: ['--sandbox', 'off'] };
}

describe.skipIf(!isLinux || lacks('gcc', 'make', 'bwrap')).concurrent('a Makefile', () => {
  test('gives its flags, and neither a stale program, a test nor its own run is graded', async () => {
    const result = await checkTiny(
      {
        Makefile: `run: tests app\n\t./app\ntests:\n\tgcc test/t.c -o $@\napp: obj/a.o\n\tclang -fsanitize=address $^ -o $@
obj/a.o: src/a.c\n\t$(CC) -std=c99 -Wall -Werror -DWORDS='"all is well"' -c $< -o $@\n`,
        'src/a.c': tinyC('static int unused;', 'WORDS'),
        'test/t.c': 'int main() {}',
        app: '#!/bin/sh\necho stale',
      },
      { flags: ['--driver', 'portable'] },
    );
    expect(result).toMatchObject({ score: 1, notes: [] });
    expect(result.scenarios[0].transcript.approximate).toBeUndefined();
  });

  const NEEDS_DEFINE = tinyC('#ifndef WORDS\n#define WORDS "wrong"\n#endif', 'WORDS');
  const DEFINE = `-DWORDS='"all is well"'`;

  test.each([
    ['a compiler by its path', `CC=/usr/bin/gcc\nall:\n\t$(CC) ${DEFINE} a.c`],
    ['a version of a compiler', `CC := gcc-12\nall:\n\t$(CC) ${DEFINE} a.c`],
    ['a compiler in a recipe', `all:\n\t@/opt/llvm/bin/clang-17 -Weverything ${DEFINE} -c a.c\n\tclang-17 a.o`],
    ['a standard that is too new', `all:\n\tgcc -std=c38 ${DEFINE} a.c`],
  ])('keeps its flags when it names %s', async (_, Makefile) => {
    expect(await checkTiny({ Makefile, 'a.c': NEEDS_DEFINE })).toMatchObject({ score: 1, notes: [] });
  });

  test('that cannot be run is quoted, and only a syntax error is then final', async () => {
    const Makefile = `all:\n\tno-such-tool ${DEFINE} a.c`;
    const sources = [NEEDS_DEFINE, tinyC('', 'WORDS'), tinyC('int a = ;')];
    const [wrong, unbuilt, slip] = await Promise.all(sources.map((text) => checkTiny({ Makefile, 'a.c': text })));
    const quote = expect.stringMatching(/make said: .*no-such-tool/);
    expect(wrong).toMatchObject({ score: 0, undecided: 1, notes: [quote] });
    expect(unbuilt).toMatchObject({ undecided: 1, caveat: wrong.caveat, problem: { detail: quote } });
    expect(slip).toMatchObject({ score: 0, undecided: 0 });
  });

  test('that misbehaves reaches nothing outside, is stopped, and the sources are built without it', async () => {
    const [outside, TMPDIR] = [scratch({ 'secret.txt': 'secret' }), scratch()];
    for (const folder of [outside, TMPDIR]) chmodSync(folder, 0o1777);
    const steps = [
      `cp '${outside}/secret.txt' words.h && cc a.c`,
      `echo spoilt > '${outside}/secret.txt'`,
      `touch '${outside}/new.txt'`,
      `for work in '${TMPDIR}'/*; do echo spoilt > "$$work/source/a.c"; ln -sf '${outside}/secret.txt' "$$work/out/program"; done`,
      'sleep 20',
    ];
    const result = await checkTiny(
      {
        Makefile: `all:\n${steps.map((step) => `\t-${step}\n`).join('')}`,
        'a.c': tinyC('#include "words.h"'),
        'words.h': '',
      },
      { more: 'limits: { build-seconds: 3 }', flags: ['--sandbox', 'on'], env: { TMPDIR } },
    );
    expect(result).toMatchObject({ score: 1, notes: [expect.stringContaining('compiled without it')] });
    expect([readdirSync(outside), readFileSync(join(outside, 'secret.txt'), 'utf8')]).toEqual([
      ['secret.txt'],
      'secret',
    ]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('is not needed for src/ and include/, with headers in any letter case', async () => {
    const files = {
      Makefile: 'all:\n\tfalse',
      'src/a.c': tinyC('#include "Util\\Words.h"', 'fopen("data.txt", "r") ? words() : ""'),
      'include/util/words.h': 'char *words();',
      'lib/words.c': 'char *words() { return "all is well"; }',
      'data.txt': '',
    };
    expect((await checkTiny(files, onlyC())).score).toBe(1);
  });
});

test.concurrent.skipIf(lacks('javac'))(
  'a Gradle project has its resources, and its tests and products do no harm',
  async () => {
    const result = await checkTiny({
      'app/src/main/java/p/Main.java':
        'package p; public class Main { public static void main(String[] x) throws Exception { System.out.print("> "); System.in.read(); System.out.println(Words.read()); } }',
      'app/src/main/java/p/Words.java':
        'package p; class Words { static String read() { return new java.util.Scanner(Words.class.getResourceAsStream("/w.txt")).nextLine(); } public static void main(String[] x) {} }',
      'app/src/main/resources/w.txt': 'all is well',
      'app/src/test/java/p/MainTest.java': 'import org.junit.Test; class MainTest {}',
      'app/build/reports/report.js': 'show()',
    });
    expect(result).toMatchObject({ score: 1, review: false });
  },
);

describe.skipIf(!isLinux || lacks('gcc')).concurrent('a failed build', () => {
  test('shows the student’s own error, with no g++, and none that comes from the way of building', async () => {
    const source = 'bool done;\nint main() {\n  scanf();\n}';
    const { problem, undecided } = await checkTiny({ 'a.c': source }, onlyC());
    expect([problem.diagnostics.map(({ line }) => line), undecided]).toEqual([[3], 0]);
    expect(problem.detail).not.toMatch(/-W|samplerun|shims|At top level/);
  });

  test.each([
    ['#include "helpers.h"', 1],
    ['#include <studio.h>', 0],
  ])('for %s leaves %i point for review', async (line, undecided) => {
    expect(await checkTiny({ 'a.c': tinyC(line) })).toMatchObject({ score: 0, undecided });
  });
});

test.concurrent.skipIf(!isLinux || lacks('python3'))(
  'Python is found in an accented folder under Windows-1252',
  async () => {
    const { stdout: python } = await execa('python3', ['-c', 'import sys; print(sys.executable)']);
    const PATH = scratch();
    symlinkSync(python, join(PATH, 'python3'));
    const options = { env: { PATH, PYTHONIOENCODING: 'cp1252' }, flags: ['--sandbox', 'off'] };
    expect((await checkTiny({ 'a.py': 'input("> ")\nprint("all is well")' }, options)).score).toBe(1);
  },
);
