import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import {
  checkJson,
  fixture,
  isLinux,
  lacks,
  sample,
  samplerun,
  scratch,
  scratchFile,
  soundPegJump,
} from '../../test-helpers/helpers.js';

const LIMITS = fixture('assignments/limits');
const c = (body, head = '') =>
  `#include <stdio.h>\n${head}\nint main() { char s[99], a, b; printf("> "); ${body}; puts("all is well"); }`;
const java = (body, head = '') =>
  `${head} public class A { public static void main(String[] x) throws Exception { System.out.print("> "); ${body}; System.out.println("all is well"); } }`;

const PROGRAMS = {
  gcc: {
    'C with scanf': { 'a.c': c('scanf("%s", s)') },
    'C with gets, conio.h and the maths library': {
      'a.c': c('clrscr(); gets(s); sqrt(*s)', '#include <conio.h>\n#include <math.h>'),
    },
    'C with its own getline and index': {
      'a.c': c('getline(s)', '#include <string.h>\nint index; int getline(char *s) { return getchar(); }'),
    },
    'C in several files, with data': {
      'src/a.c': '#include "b.h"\nint main() { go(); }',
      'src/b.h': 'void go();',
      'src/b.c': c('getchar(); if (!fopen("d.txt", "r")) return 1').replace('main', 'go'),
      'src/d.txt': '',
    },
    'C that opens its input again': { 'a.c': c('fflush(stdout); fgets(s, 9, fdopen(0, "r"))') },
    'C saved as UTF-16': { 'a.c': Buffer.from(`\ufeff${c('getchar()')}`, 'utf16le') },
    'C with Visual Studio’s %I64d, and a Ctrl-Z at its end': {
      'a.c': `${c('long long n = 0; sscanf("-1", "%I64d", &n); if (n == -1) getchar()')}\x1a`,
    },
    'C with scanf_s, with and without sizes': {
      'a.c': c('scanf_s("%c%c", &a, &b); scanf_s("%c", s, 1); if (!isalpha(b)) return 1'),
    },
  },
  'g++': {
    'C++ in a .c file': { 'a.c': c('get(a)', 'void get(char &c) { bool ok = true; scanf("%c", &c); }') },
    'C++ in a .c file that leaves out headers': {
      'a.c': c('get(a)', 'void get(char &c) { int most = INT_MAX + (int) sqrt(0.0); scanf("%c", &c); }'),
    },
    'a C++ string with only C’s headers': {
      'a.cpp': c('get(a)', 'using namespace std;\nvoid get(char &c) { string form = "%c"; scanf(form.c_str(), &c); }'),
    },
    'C++14 with its own size': {
      'a.cpp': c('if (size == 1) getchar()', '#include <string>\nusing namespace std;\nint size = 1;'),
    },
    'C++ with void main and unsynchronised streams': {
      'a.cpp':
        '#include <iostream>\nusing namespace std;\nvoid main() { ios::sync_with_stdio(false); cin.tie(0); string s; cout << "> "; getline(cin, s); cout << "all is well\\n"; }',
    },
  },
  javac: {
    'Java in a package, in two files': {
      'p/A.java': java('B.read()', 'package p;'),
      'p/B.java': 'package p; class B { static void read() { new java.util.Scanner(System.in).next(); } }',
    },
    'Java that pauses before it reads': { 'A.java': java('Thread.sleep(400); System.in.read()') },
  },
  'python3|python': {
    'Python in two files': {
      'a.py': 'import b\nb.go()',
      'b.py': 'import sys\ndef go():\n  sys.stdout.write("> ")\n  sys.stdin.readline()\n  print("all is well")',
    },
  },
  node: {
    'JavaScript that closes readline': {
      'a.js':
        'const r = require("readline").createInterface(process.stdin, process.stdout); r.question("> ", () => { console.log("all is well"); r.close(); })',
    },
    'JavaScript that reads /dev/stdin': {
      'a.js':
        'const fs = require("fs"); fs.writeSync(1, "> "); fs.readSync(fs.openSync("/dev/stdin", "r"), Buffer.alloc(99)); console.log("all is well")',
    },
    'TypeScript as CommonJS, with a file beside it': {
      'a.ts':
        'import * as fs from "fs"; if (require.main === module) { fs.writeSync(1, "> "); fs.readSync(0, Buffer.alloc(99)); console.log(fs.readFileSync(__dirname + "/d.txt", "utf8")); }',
      'd.txt': 'all is well',
    },
    'TypeScript with top-level await': {
      'a.ts':
        'import { createInterface } from "node:readline/promises"; enum W { A = "all is well" } const r = createInterface(process.stdin, process.stdout); await r.question("> "); console.log(W.A); r.close();',
    },
  },
};

describe.each(Object.entries(PROGRAMS))('with %s', (tool, programs) => {
  describe.skipIf(lacks(tool)).each(['auto', 'portable'])('and the driver %s', (driver) => {
    test.concurrent.each(Object.entries(programs))('%s is played, and its folder is untouched', async (_, files) => {
      const folder = scratch(files);
      const before = readdirSync(folder, { recursive: true });
      const result = await checkJson([LIMITS, folder, '--driver', driver]);
      expect(result.scenarios[0].transcript).toMatchObject({
        opening: '> ',
        turns: [{ typed: 'go' }],
        ending: { kind: 'exited' },
      });
      expect(result.score).toBe(2);
      expect(readdirSync(folder, { recursive: true })).toEqual(before);
    });
  });
});

test.concurrent.for([
  ['gcc', 'a.c', 'int main() {\n  int a = ;\n}'],
  ['javac', 'A-1.java', 'public class A {\n  int a = ;\n}'],
  ['python3|python', 'a.py', 'a = 1\nif a\n'],
  ['node', 'a.js', 'let a;\nlet = = 1'],
  ['node', 'a.ts', 'let a;\nlet b: = 1'],
])('a compile error for %s in %s has its file and line', async ([tool, file, text], { skip }) => {
  skip(lacks(tool));
  const result = await checkJson([LIMITS, scratchFile(file, text)]);
  expect(result).toMatchObject({ score: 0, undecided: 0, problem: { kind: 'build' } });
  expect(result.problem.diagnostics[0]).toMatchObject({ file, line: 2 });
});

test.concurrent.each(['a.c', 'a.cpp', 'A.java', 'a.py'])(
  'a missing compiler for %s is exit 2, with the command that installs it',
  async (file) => {
    const env = { PATH: scratch(), JAVA_HOME: '', CC: '', CXX: '' };
    const { exitCode, stdout, stderr } = await samplerun(
      ['check', LIMITS, scratchFile(file, 'main()'), '--sandbox', 'off'],
      { env },
    );
    expect([exitCode, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/was not found\. Install it with: \w+/);
  },
);

test.skipIf(lacks('javac'))('System.console() is marked for review with that reason', async () => {
  const result = await checkJson([LIMITS, scratchFile('A.java', java('System.console().readLine()'))]);
  expect(result).toMatchObject({ score: 0, undecided: 2, caveat: expect.stringContaining('needs a real terminal') });
});

test.skipIf(lacks('clang'))('C that older compilers let pass is graded with clang', async () => {
  const result = await checkJson(['pegjump', sample('pegjump', 'ok-implicit-declarations-newline-prompt')], {
    env: { CC: 'clang' },
  });
  expect(result.score).toBe(55);
});

describe.skipIf(lacks('gcc')).concurrent('the console of a C program', () => {
  test('fflush(stdin) drops the rest of the line for a program that needs it to', async () => {
    const source = soundPegJump().replace('scanf(" %c"', 'fflush(stdin), scanf("%c"');
    expect(source).not.toBe(soundPegJump());
    const result = await checkJson(['pegjump', scratchFile('pegJumpa.c', source)]);
    expect([result.score, result.notes.at(-1)]).toEqual([55, expect.stringContaining('as on Windows')]);
  });

  test('scanf reads what the C library’s own scanf reads', async () => {
    const calls = [
      '"%d%c%2d", &n, &a, &m',
      '" %*c%lf %% %5s", &d, s',
      '"%[^,],%n%i", s, &m, &n',
      '"%d", &n',
      '"%2c%[]a-z]", s, s + 2',
      '"x%d", &n',
      '"%s", s',
    ];
    const report = 'printf("%d %d %d %d %g %s\\n", r, n, m, a, d, s)';
    const body = `int r, n = 0, m = 0; double d = 0; a = 0; memset(s, 0, 99); ${calls.map((call) => `r = scanf(${call}); ${report}`).join('; ')}`;
    const line = '-12:3456 .5e1 % abcdefg h,0x1F no]pe! rest';
    const folder = scratch({ 'a.c': c(body.replace('%n%i", s, &m,', '%i", s,'), '#include <string.h>') });
    await execa('gcc', ['-w', 'a.c', '-o', 'real.exe'], { cwd: folder });
    const real = await execa(join(folder, 'real.exe'), { input: `${line}\n`, stripFinalNewline: false });
    const rubric = scratch({
      'assignment.yaml': 'id: a\ntitle: A\npoints: 0\nstages: [{ id: a, title: A, points: 0 }]',
      'a.yaml': `name: A\nsteps: ["${line}"]`,
      'golden/a.txt': `⟦${line}⟧\n`,
    });
    const { opening, turns } = (await checkJson([rubric, join(folder, 'a.c')])).scenarios[0].transcript;
    expect(opening + turns[0].output).toBe(real.stdout);
  });

  test.skipIf(!isLinux)('a binary that was built elsewhere is graded as a command', async () => {
    const cwd = scratch({ 'a.c': soundPegJump() });
    await execa('gcc', ['-w', 'a.c', '-o', 'game'], { cwd });
    const result = await checkJson(['pegjump', '--', './game'], { cwd });
    expect([result.score, result.notes]).toEqual([55, [expect.stringContaining('no-arrays rule was not checked')]]);
  });
});

test.skipIf(lacks('python3|python'))('a wait in select, which no shim announces, is not taken for a hang', async () => {
  const source = 'import select\nprint(end="> ")\nselect.select([0], [], [])\ninput()\nprint("all is well")';
  const { score, undecided } = await checkJson([LIMITS, scratchFile('a.py', source), '--driver', 'portable']);
  expect(score + undecided).toBe(2);
});
