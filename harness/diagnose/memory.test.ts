import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { grade, read, resultOf } from '../../test-helpers/classes.js';
import { checkJson, isLinux, lacks, pointsOf, samplerun, scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../assignment/load.js';

const rubric = (check = 'kind: clean', ordinary = 'answers') => `id: lengths
title: Lengths
points: 3
reference: solution.c
ordinary: [${ordinary}]
stages:
  - { id: answers, title: Answers, points: 1, checks: [{ id: answers, title: Answers, points: 1, kind: text }] }
  - { id: memory, title: Memory, points: 2, behaviour: false, checks: [{ id: memory, title: Clean, points: 2, ${check} }] }
`;

/** It says how long a word is. `copy` is allocated in line 7, and `then` is line 9. */
const lengthC = (then = 'free(copy);', top = '') => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
${top}
int main(void) {
  char word[40]; printf("Word: "); scanf("%39s", word);
  char *copy = strdup(word);
  printf("Length: %d\\n", (int)strlen(copy));
  ${then}
}
`;

const lengths = (more = {}) =>
  scratch({
    'assignment.yaml': rubric(),
    'solution.c': lengthC(),
    'cat.yaml': 'name: Cat\nsample: true\nsteps: [cat]\n',
    'golden/cat.txt': 'Word: ⟦cat⟧\nLength: 3\n',
    'horse.yaml': 'name: Horse\nsteps: [horse]\n',
    'golden/horse.txt': 'Word: ⟦horse⟧\nLength: 5\n',
    'long.yaml': 'name: Long\nhidden: true\nsteps: [xylophonist]\n',
    'golden/long.txt': 'Word: ⟦xylophonist⟧\nLength: 11\n',
    ...more,
  });

const checkFiles = (files, ...flags) => checkJson([lengths(), scratch(files), ...flags]);
const memoryOf = ({ stages }) => stages.find(({ id }) => id === 'memory').checks[0];

describe.skipIf(!isLinux || lacks('gcc', 'g++', 'addr2line')).concurrent('a clean check', () => {
  test.for(['auto', 'portable'])(
    'passes a clean program and names a leak’s line, with the %s driver',
    async (driver) => {
      expect(await checkFiles({ 'a.c': lengthC() }, '--driver', driver)).toMatchObject({ score: 3, review: false });
      const leaking = await checkFiles({ 'a.c': lengthC("if (copy[0] == 'c') free(copy);") }, '--driver', driver);
      expect([pointsOf(leaking), leaking.review]).toEqual([{ answers: 1, memory: 0 }, false]);
      expect(memoryOf(leaking).evidence).toMatchObject({
        typed: ['horse'],
        reason: expect.stringContaining('leaks memory at line 7 of a.c'),
      });
      expect(leaking.diagnosis.cause).toMatchObject({ file: 'a.c', line: 7 });
    },
  );

  test.for([
    ['a global leads to', 'kept = copy; fopen("/dev/null", "r");', 'char *kept;'],
    ['a destructor frees', 'static struct Last { char *held; ~Last() { free(held); } } last; last.held = copy;', ''],
    ['main still holds at a call of exit', 'exit(0);', ''],
  ])('takes what %s for no leak', async ([, then, top]) => {
    const name = then.includes('~') ? 'a.cpp' : 'a.c';
    expect(await checkFiles({ [name]: lengthC(then, top) })).toMatchObject({ score: 3 });
  });

  test.for([
    ['a.c', 'free(copy); copy[0] = 0;', /misuses memory at line 9 of a\.c\. This uses memory that has been freed/],
    ['a.c', 'static int seen[3]; seen[strlen(copy)] = 1; free(copy);', /line 9 of a\.c\. This uses index 3/],
    ['a.cpp', 'free(copy); delete new int[2];', /line 9 of a\.cpp\. .* new\[\] needs delete\[\]/],
    ['a.c', '*(int *)0 = 1;', /line 9 of a\.c\. This follows a pointer .* also crashes in this scenario/],
  ])('names a misuse in %s: %s', async ([name, then, reason]) => {
    const result = await checkFiles({ [name]: lengthC(then) });
    expect(memoryOf(result)).toMatchObject({
      verdict: 'failed',
      lost: 2,
      evidence: { reason: expect.stringMatching(reason) },
    });
  });

  test('sees a typed line overflow an array', async () => {
    const source = lengthC().replace('word[40]', 'word[8], spare[40]').replace('scanf("%39s", word)', 'gets(word)');
    const result = await checkFiles({ 'a.c': source }, '--show-hidden');
    expect(memoryOf(result).evidence.reason).toContain('line 6 of a.c. This goes past the end');
  });

  test('calls a crash of another kind no fault of memory, and no pass', async () => {
    const result = await checkFiles({ 'a.c': lengthC('abort();') });
    expect([result.score, memoryOf(result).verdict]).toEqual([0, 'not-reached']);
  });

  test.skipIf(lacks('make'))('builds a project with its Makefile', async () => {
    const files = { Makefile: 'a: a.c\n\tgcc -DTHEN= -o a a.c\n', 'a.c': lengthC('THEN') };
    expect(memoryOf(await checkFiles(files)).evidence.reason).toContain('leaks memory at line 7 of a.c');
  });

  test('watches the functions that a scenario’s main calls', async () => {
    const assignment = lengths({
      'twice.yaml': 'name: Twice\nmain: try.c\n',
      'try.c': '#include <stdio.h>\nint twice(int);\nint main(void) { printf("twice gives %d\\n", twice(4)); }\n',
      'golden/twice.txt': '$ ./program\ntwice gives 8\n',
    });
    const source = lengthC(undefined, 'int twice(int n) { int *lost = malloc(sizeof n); return *lost = 2 * n; }');
    const { evidence } = memoryOf(await checkJson([assignment, scratch({ 'a.c': source })]));
    expect(evidence).toMatchObject({ scenario: 'twice', reason: expect.stringContaining('line 4 of a.c') });
  });

  test.for([
    [
      'LeakSanitizer is turned off',
      { 'a.c': lengthC('', 'int __lsan_is_turned_off(void) { return 1; }') },
      /gave no answer/,
    ],
    ['the program ends past it', { 'a.c': lengthC('_Exit(0);') }, /gave no answer/],
    [
      'the sanitizers cannot be linked',
      { Makefile: 'a: a.c\n\tgcc -static -o a a.c\n', 'a.c': lengthC() },
      /could not be built/,
    ],
  ])('asks a TA where %s', async ([, files, why], { skip }) => {
    skip('Makefile' in files && lacks('make'));
    const result = await checkFiles(files);
    expect(result).toMatchObject({ score: 1, undecided: 2 });
    expect(memoryOf(result).evidence.reason).toMatch(why);
  });

  test('passes a language that collects its garbage, and asks a TA about a command', async () => {
    const cwd = scratch({
      'a.js': `process.stdout.write("Word: ");
process.stdin.once("data", (word) => { console.log("Length: " + (word.length - 1)); process.exit(); })`,
    });
    expect(await checkJson([lengths(), 'a.js'], { cwd })).toMatchObject({ score: 3 });
    expect(await checkJson([lengths(), '--', 'node', 'a.js'], { cwd })).toMatchObject({ score: 1, undecided: 2 });
  });

  test('gives nothing to a program that only reads and ends', async () => {
    const result = await checkFiles({ 'a.c': '#include <stdio.h>\nint main(void) { getchar(); }' });
    expect(result).toMatchObject({ score: 0, undecided: 0 });
  });

  test('tells a student nothing of a hidden scenario, is tried in a bundle, and is scored again as stored', async () => {
    const assignment = lengths();
    const cwd = scratch({
      'class/ann.c': lengthC('static int seen[8]; seen[strlen(copy)] = 1; free(copy);'),
      'leaks.c': lengthC(''),
    });
    const { out } = await grade(assignment, join(cwd, 'class'));
    expect((await samplerun(['rescore', out], { env: { PATH: '' } })).exitCode).toBe(0);
    expect(memoryOf(resultOf(out, 'ann')).evidence.reason).toContain('index 11');
    expect(read(out, 'feedback/ann.html')).not.toMatch(/xylophonist|index 11/);
    expect(JSON.stringify(await checkJson([assignment, 'class/ann.c'], { cwd }))).not.toMatch(/xylophonist|index 11/);

    await samplerun(['bundle', assignment, '--out', 'handout'], { cwd });
    expect(await checkJson(['handout', 'leaks.c'], { cwd })).toMatchObject({ score: 1, max: 3, review: false });
  });

  test('lets verify pass with a clean reference, and fail with a leaking one', async () => {
    expect(await samplerun(['verify', lengths()])).toMatchObject({ exitCode: 0 });
    const { stdout, exitCode } = await samplerun(['verify', lengths({ 'solution.c': lengthC('') })]);
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining('leaks memory at line 7 of solution.c')]);
  });
});

test.each([
  [{ 'assignment.yaml': rubric('kind: clean, at: opening') }, /assignment\.yaml:8: .*expected no "at"/],
  [{ 'assignment.yaml': rubric('kind: clean, pass: any-try') }, /assignment\.yaml:8: .*expected no "pass"/],
  [{ 'assignment.yaml': rubric('kind: clear') }, /assignment\.yaml:8: .*clean/],
  [{ 'assignment.yaml': rubric(undefined, 'answers, memory') }, /assignment\.yaml:5: .*expected a check of one step/],
  [{ 'cat.yaml': 'name: Cat\nsteps:\n  - { type: cat, also: memory }\n' }, /cat\.yaml:3: .*tried in every scenario/],
])('a bad clean check is refused at its line: %#', (files, message) => {
  expect(() => loadAssignment(lengths(files))).toThrow(message);
});
