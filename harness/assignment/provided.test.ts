import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { zip } from '../../test-helpers/archives.js';
import { filesOf, isLinux, lacks, samplerun, scratch } from '../../test-helpers/helpers.js';
import { checkTiny, tinyAssignment, tinyC } from '../../test-helpers/tiny.js';
import { copyOf } from './copy.js';
import { loadAssignment } from './load.js';

const LIBRARY = {
  'course.h': '#pragma once\nconst char *ask(const char *prompt);',
  'course.c': `#define _GNU_SOURCE
#include <stdio.h>
#include <string.h>
#include "course.h"
static const char *words;
__attribute__((constructor)) static void set_up(void) { words = strcasestr("so all is well", "ALL"); }
const char *ask(const char *template) { printf("%s", template); ungetc(fgetc(stdin), stdin); return words; }`,
};
const ASKS = '#include <stdio.h>\n#include <course.h>\nint main() { puts(ask("> ")); }';
const script = (first, words) =>
  `${first}; process.stdout.write("> "); process.stdin.once("data", () => { console.log(${words}); process.exit(); })`;

test.concurrent.for([
  ['gcc', 'a C library, over the student’s copies', LIBRARY, { 'a.c': ASKS, 'lib/course.c': '?', 'Course.h': '?' }],
  [
    'g++',
    'a C library with C++',
    { 'course.h': 'char *words();', 'course.c': 'char *words() { return "all is well"; }', 'other.py': '?' },
    { 'a.cpp': tinyC('#include "course.h"', 'words()') },
  ],
  [
    'gcc',
    'a main that calls the student’s functions',
    { 'main.c': tinyC('char *words();', 'words()') },
    { 'words.c': 'char *words() { return "all is well"; }\nint main() { puts("my own trial"); }' },
  ],
  [
    'javac',
    'a Java class with a main of its own, for a student who uses a package',
    {
      'In.java':
        'public class In { static String ask() throws Exception { System.out.print("> "); System.in.read(); return "all is well"; } public static void main(String[] x) {} }',
    },
    {
      'src/p/A.java':
        'package p; class A { public static void main(String[] x) throws Exception { System.out.println(In.ask()); } }',
    },
  ],
  [
    'python3|python',
    'a Python main and a folder of data',
    { 'run.py': 'import words\ninput("> ")\nprint(words.read())', 'data/words.yaml': 'all is well' },
    { 'words.py': 'def read():\n  return open("data/words.yaml").read()', 'data/words.yaml': 'mine' },
  ],
  [
    'node',
    'a JavaScript module',
    { 'words.js': 'exports.well = "all is well"' },
    { 'src/a.js': script('const { well } = require("./words")', 'well') },
  ],
])('with %s, %s is provided', async ([tool, , provided, files], { skip }) => {
  skip(lacks(tool));
  const result = await checkTiny(files, { provided, flags: ['--driver', 'portable'] });
  expect(result).toMatchObject({ score: 1, review: false });
  expect(result.scenarios[0].transcript.approximate).toBeUndefined();
});

test.each([
  ['../a.txt', /expected a path inside the folder, such as data\/words\.txt, found "\.\.\/a\.txt"/],
  ['/etc/hostname', /expected a path inside the folder/],
  ['absent.h', /"absent\.h" was not found\. Expected a file or a folder in /],
  ['golden', /is where the rubric or the goldens are kept/],
  ['solution', /holds the reference/],
  ...(isLinux ? [['linked', /"linked\/out" is a link that leads out/]] : []),
])('provides: [%s] is refused at its line', (path, cause) => {
  const folder = tinyAssignment({ 'solution/a.py': '', 'linked/a.txt': '' }, 'reference: solution/a.py');
  if (isLinux) symlinkSync(scratch({ 'secret.txt': '' }), join(folder, 'linked/out'));
  const rubric = join(folder, 'assignment.yaml');
  writeFileSync(rubric, readFileSync(rubric, 'utf8').replace(/provides: .*/, `provides:\n  - ${path}`));
  expect(() => loadAssignment(folder)).toThrow(`${rubric}:5: "provides": `);
  expect(() => loadAssignment(folder)).toThrow(cause);
});

test('a copy for students holds what is provided, and a provided YAML file is no scenario', () => {
  const assignment = loadAssignment(tinyAssignment({ 'settings.yaml': 'a: 1', 'data/a.txt': '' }));
  const copy = scratch(Object.fromEntries(copyOf(assignment, 'students').map(({ path, bytes }) => [path, bytes])));
  expect(loadAssignment(copy).provided).toEqual(assignment.provided);
});

describe.skipIf(lacks('gcc')).concurrent('an instructor', () => {
  test('is told first of a file that several students lack, and a change to it grades them again', async () => {
    const [lacking, providing] = [tinyAssignment(), tinyAssignment({ 'course.h': '#define WORDS "all is well"' })];
    const source = tinyC('#include <course.h>', 'WORDS');
    const [students, out] = [scratch({ 'ann.c': source, 'bo.zip': await zip({ 'a.c': source }) }), scratch()];
    const grade = async (assignment) =>
      (await samplerun(['grade', assignment, students, '--out', out, '--sandbox', 'off', '--jobs', '1'])).stdout;
    expect(await grade(lacking)).toMatch(
      /^Graded 2.*\n! 2 students’ programs fail because course\.h is missing\..*\n! ann, bo: Scored 0.*\n.*2 waiting/,
    );
    expect(await grade(providing)).toContain('ann: 0 → 1');
    writeFileSync(join(providing, 'course.h'), '#define WORDS "nothing"');
    expect(await grade(providing)).toContain('ann: 1 → 0');
    expect(filesOf(out)['assignment/course.h']).toContain('nothing');
  });

  test('provides files with init, and is told of one that students would not get', async () => {
    const cwd = scratch({
      'run.txt': '> go\nall is well\n',
      'course/a.h': '',
      'course/b.h': '',
      'solution/a.c': tinyC('#include <a.h>\n#include <b.h>', 'fopen("words.txt", "r") ? "all is well" : "no file"'),
      'solution/words.txt': '',
      'solution/unused.txt': '',
    });
    const init = (...more) =>
      samplerun(['init', 'made', '--from', 'run.txt', '--reference', 'solution', '--no-explore', ...more], { cwd });
    expect((await init('--provide', 'course/a.h')).stderr).toContain('It needs b.h, which students would not get.');
    const { stdout, exitCode } = await init('--provide', 'course/a.h', '--provide', 'course/b.h');
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('The reference needs words.txt, which students')]);
    expect(loadAssignment(join(cwd, 'made')).provides).toEqual(['a.h', 'b.h']);
  });
});
