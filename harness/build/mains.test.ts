import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { grade, read, resultOf } from '../../test-helpers/classes.js';
import { checkJson, filesOf, lacks, pointsOf, samplerun, scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../assignment/load.js';

const stage = (id) =>
  `  - { id: ${id}, title: ${id}, points: 1, checks: [{ id: ${id}, title: ${id}, points: 1, kind: text }] }`;

/** The student's own main squares a number. A shown main calls `square`, and a hidden one `cube`. */
const powers = ({ shown, hidden, files }, more = {}) =>
  scratch({
    'assignment.yaml': `id: powers\ntitle: Powers\npoints: 3\nordinary: [own]\nreference: solution
stages:\n${['own', 'square', 'cube'].map(stage).join('\n')}\n`,
    'three.yaml': 'name: Three\nsample: true\nsteps: [3]\n',
    'golden/three.txt': 'Number: ⟦3⟧\nSquared: 9\n',
    'five.yaml': 'name: Five\nsteps: [5]\n',
    'golden/five.txt': 'Number: ⟦5⟧\nSquared: 25\n',
    'square.yaml': `name: Square\ncheck: square\nmain: ${shown[0]}\n`,
    'golden/square.txt': `# main: ${shown[0]}\n$ ./program\nsquare gives 49\n`,
    'cube.yaml': `name: Cube\nhidden: true\ncheck: cube\nmain: ${hidden[0]}\n`,
    'golden/cube.txt': `# main: ${hidden[0]}\n$ ./program\nxyzzy gives 1331\n`,
    ...Object.fromEntries([shown, hidden]),
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`solution/${path}`, text])),
    ...more,
  });

const cMain = (name, words, argument) =>
  `#include <stdio.h>\nint ${name}(int); int main(void) { printf("${words} gives %d\\n", ${name}(${argument})); }\n`;
const C_MAIN = 'int main() { int n; printf("Number: "); scanf("%d", &n); printf("Squared: %d\\n", n * n); }\n';
const C_FUNCTIONS = '#include <stdio.h>\nint square(int n) { return n * n; }\nint cube(int n) { return n * n * n; }\n';
const inC = (ending) => ({
  shown: [`tests/square.${ending}`, cMain('square', 'square', 7)],
  hidden: [`tests/cube.${ending}`, cMain('cube', 'xyzzy', 11)],
  files: { [`powers.${ending}`]: C_FUNCTIONS + C_MAIN },
});

const javaMain = (name, words, call) =>
  `public class ${name} { public static void main(String[] x) { int got = Powers.${call}; System.out.println("${words} gives " + got); } }`;
const JAVA_MAIN = `public static void main(String[] x) { System.out.print("Number: ");
int n = new java.util.Scanner(System.in).nextInt(); System.out.println("Squared: " + n * n); }`;
const JAVA = {
  shown: ['tests/Main.java', javaMain('Main', 'square', 'square(7)')],
  hidden: ['tests/Cubes.java', javaMain('Cubes', 'xyzzy', 'cube(11)')],
  files: {
    'Powers.java':
      'package maths; class Powers { static int square(int n) { return n * n; } static int cube(int n) { return n * n * n; } }',
    'Main.java': `package maths; public class Main { Powers powers; ${JAVA_MAIN} }`,
  },
};

const PYTHON_FUNCTIONS = 'def square(n):\n  return n * n\ndef cube(n):\n  return n ** 3\n';
const PYTHON_MAIN = 'print("Squared:", int(input("Number: ")) ** 2)\n';
const PYTHON = {
  shown: ['tests/helpers.py', 'from helpers import square\nprint("square gives", square(7))\n'],
  hidden: ['tests/cubes.py', 'import helpers\nprint("xyzzy gives", helpers.cube(11))\n'],
  files: { 'helpers.py': `${PYTHON_FUNCTIONS}if __name__ == "__main__":\n  ${PYTHON_MAIN}` },
};

const LANGUAGES = {
  C: ['gcc', inC('c')],
  'C++': ['g++', inC('cpp')],
  Java: ['javac', JAVA],
  Python: ['python3|python', PYTHON],
};
const changed = (files, ...changes) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      changes.reduce((all, [from, to]) => all.replace(from, to), text),
    ]),
  );
const reasonOf = (result, id) => result.stages.find((one) => one.id === id).checks[0].evidence?.reason;

describe.concurrent('a scenario’s main', () => {
  test.for([
    ['C', 'auto'],
    ['C', 'portable'],
    ['Java', 'portable'],
    ['Python', 'auto'],
    ['Python', 'portable'],
  ])('calls the functions in %s, with the %s driver', async ([language, driver], { skip }) => {
    const [tool, course] = LANGUAGES[language];
    skip(lacks(tool));
    const result = await checkJson([powers(course), scratch(course.files), '--driver', driver]);
    expect(result).toMatchObject({ score: 3, review: false });
  });

  test.for([
    [
      'C',
      ['int square(int n)', 'double square(double n)'],
      /has "double square\(double n\)", .* needs "int square\(int\)"/,
    ],
    ['C++', ['int square(', 'long square('], /has "long square\(int n\)", .* needs "int square\(int\)"/],
    ['Java', ['int square(', 'double square('], /has "static double square\(int n\)", .*Main\.java cannot call it/],
    ['Python', ['square(n)', 'square(n, m)'], /gives square other parameters .* missing 1 required/],
  ])(
    'names a function in %s that has another signature, or is missing',
    async ([language, change, named], { skip }) => {
      const [tool, course] = LANGUAGES[language];
      skip(lacks(tool));
      const result = await checkJson([powers(course), scratch(changed(course.files, change, ['cube', 'third']))]);
      expect([pointsOf(result), result.review]).toEqual([{ own: 1, square: 0, cube: 0 }, false]);
      expect(reasonOf(result, 'square')).toMatch(named);
      expect(result.notes).toContain('The hidden scenario "Cube" needs cube, which the program lacks.');
      expect(JSON.stringify(result)).not.toMatch(/xyzzy|1331/);
    },
  );

  test.for([
    ['C', { 'powers.c': C_FUNCTIONS }],
    ['Java', { 'Powers.java': JAVA.files['Powers.java'] }],
    ['Python', { 'helpers.py': PYTHON_FUNCTIONS }],
  ])('is earned in %s by a program with no main of its own', async ([language, files], { skip }) => {
    const [tool, course] = LANGUAGES[language];
    skip(lacks(tool));
    expect(pointsOf(await checkJson([powers(course), scratch(files)]))).toEqual({ own: 0, square: 1, cube: 1 });
  });

  describe.skipIf(lacks('gcc'))('in C', () => {
    test('fails a wrong answer, and names the line of a crash', async () => {
      const files = changed(inC('c').files, ['return n * n;', 'return *(int *)0;'], ['n * n * n', 'n * 3']);
      const result = await checkJson([powers(inC('c')), scratch(files)]);
      expect([pointsOf(result), result.review]).toEqual([{ own: 1, square: 0, cube: 0 }, false]);
      expect(result.diagnosis.cause).toMatchObject({ kind: 'crash', file: 'powers.c', line: 2 });
    });

    test('does not take the C library’s function for the student’s', async () => {
      const assignment = powers(inC('c'), { 'tests/square.c': cMain('abs', 'square', -49) });
      const result = await checkJson([assignment, scratch(inC('c').files)]);
      expect(reasonOf(result, 'square')).toBe('The program has no abs, which the course’s tests/square.c needs.');
    });

    test('leaves a syntax error to the report of the program’s own build', async () => {
      const result = await checkJson([powers(inC('c')), scratch(changed(inC('c').files, ['n * n;', 'n * ;']))]);
      expect(result.problem.diagnostics[0]).toMatchObject({ file: 'powers.c', line: 2 });
      expect(JSON.stringify(result)).not.toContain('xyzzy');
    });
  });

  describe.skipIf(lacks('python3|python'))('in Python', () => {
    const checkPython = (files, ...flags) => checkJson([powers(PYTHON), scratch(files), ...flags]);

    test.for(['auto', 'portable'])('imports a renamed file with no guard, with the %s driver', async (driver) => {
      const asks = `while True:\n  try:\n    ${PYTHON_MAIN}    break\n  except:\n    print("Again")\n`;
      const files = { 'helpers-1.py': `${asks}${PYTHON_FUNCTIONS}`, 'tried.py': PYTHON.shown[1] };
      expect(await checkPython(files, '--driver', driver)).toMatchObject({ score: 3, review: false });
    });

    test('asks a TA where the functions need the part of the top level that was left out', async () => {
      const text = `${PYTHON_MAIN}for power in [2]:\n  pass\n${PYTHON_FUNCTIONS.replace('n * n', 'n ** power')}`;
      const result = await checkPython({ 'helpers.py': text });
      expect(result).toMatchObject({ score: 2, undecided: 1 });
      expect(reasonOf(result, 'square')).toContain('the part that reads input was left out');
    });

    test('fails a result in words, which elsewhere could pass as the student’s wording', async () => {
      const assignment = powers(PYTHON, {
        'tests/helpers.py': 'from helpers import *\nprint("shout gives", shout("hi"))\n',
        'golden/square.txt': '$ ./program\nshout gives HI\n',
      });
      const shouting = (body) =>
        scratch({ 'helpers.py': `${PYTHON.files['helpers.py']}def shout(word):\n  ${body}\n` });
      expect(await checkJson([assignment, shouting('return word.upper()')])).toMatchObject({ score: 3 });
      expect(await checkJson([assignment, shouting('word.upper()')])).toMatchObject({ score: 2, review: false });
      expect(reasonOf(await checkJson([assignment, scratch(PYTHON.files)]), 'square')).toContain('has no shout');
    });

    test('is out of sight in the other scenarios', async () => {
      const looks = `import glob, os\nhere = os.path.dirname(__file__)\nprint(glob.glob("**", recursive=True), os.listdir(here))\n`;
      const { scenarios } = await checkPython({ 'helpers.py': looks + PYTHON.files['helpers.py'] });
      expect(scenarios[0].transcript.opening).toBe("[] ['helpers.py']\nNumber: ");
    });

    test('sends another language, and a command, to review for its own scenarios', async () => {
      const script = `process.stdout.write("Number: ");
process.stdin.once("data", (n) => { console.log("Squared: " + n * n); process.exit(); })`;
      const result = await checkPython({ 'a.js': script });
      expect(result).toMatchObject({ score: 1, undecided: 2 });
      expect(reasonOf(result, 'square')).toContain('is in another language than the course’s tests/helpers.py');
      const command = await checkJson([powers(PYTHON), '--', 'node', 'a.js'], { cwd: scratch({ 'a.js': script }) });
      expect(command).toMatchObject({ score: 1, undecided: 2 });
    });

    test('is in the students’ bundle unless it is hidden, and in a graded folder’s copy', async () => {
      const assignment = powers(PYTHON);
      const cwd = scratch({ 'class/ann.py': PYTHON.files['helpers.py'].replace('cube', 'third') });
      await samplerun(['bundle', assignment, '--out', 'handout'], { cwd });
      const handedOut = filesOf(join(cwd, 'handout'));
      expect(handedOut['tests/helpers.py']).toBe(PYTHON.shown[1]);
      expect(JSON.stringify(handedOut)).not.toMatch(/xyzzy|cubes\.py/);
      expect(await checkJson(['handout', 'class/ann.py'], { cwd })).toMatchObject({ score: 2, max: 2 });

      const { out } = await grade(assignment, join(cwd, 'class'));
      expect((await samplerun(['rescore', out])).exitCode).toBe(0);
      expect(resultOf(out, 'ann')).toMatchObject({ score: 2, max: 3 });
      expect(read(out, 'assignment/tests/cubes.py')).toBe(PYTHON.hidden[1]);
      expect(read(out, 'feedback/ann.html')).not.toMatch(/xyzzy|cubes\.py/);
    });

    test('keeps a bundle from being written if a hidden one would come with a folder', async () => {
      const assignment = powers(PYTHON, { 'five.yaml': 'name: Five\nfiles: [tests]\nsteps: [5]\n' });
      const { stderr } = await samplerun(['bundle', assignment, '--out', join(scratch(), 'out')]);
      expect(stderr).toContain('tests/cubes.py holds the main of the hidden scenario cube.yaml');
    });

    test('is recorded and verified, and is not explored', async () => {
      const assignment = powers(PYTHON);
      const cwd = scratch({ 'ask.py': 'from helpers import cube\nprint("Cubed:", cube(int(input("Base: "))))\n' });
      const record = ['record', assignment, 'Asks', '--main', 'ask.py', '--check', 'cube'];
      expect(await samplerun(record, { cwd, input: '4\n' })).toMatchObject({ exitCode: 0 });
      expect(read(assignment, 'golden/asks.txt')).toBe(
        '# main: mains/asks/ask.py\n$ ./program\nBase: ⟦4⟧\nCubed: 64\n',
      );
      await samplerun(['explore', assignment, '--format', 'json']);
      expect(new Set(loadAssignment(assignment).generated.map(({ setup }) => setup))).toEqual(new Set([undefined]));

      const solution = join(assignment, 'solution/helpers.py');
      writeFileSync(solution, readFileSync(solution, 'utf8').replace('square', 'second'));
      expect((await samplerun(['verify', assignment])).stdout).toContain('In square, the reference has no square');
    });
  });
});

test.each([
  ['../a.py', /expected a path inside the folder/],
  ['tests/absent.py', /"tests\/absent\.py" was not found\. Expected a file/],
  ['tests', /"tests" is a folder\. Expected one source file/],
  ['a.js', /expected a \.c, \.cpp, \.java or \.py file, found "a\.js"/],
  ['Tries.java', /expected a class Tries in "Tries\.java"/],
])('main: %s is refused at its line', (path, cause) => {
  const folder = powers(PYTHON, {
    'square.yaml': `name: Square\nmain: ${path}\n`,
    'a.js': '',
    'Tries.java': 'class A {}',
  });
  expect(() => loadAssignment(folder)).toThrow(`${join(folder, 'square.yaml')}:2: `);
  expect(() => loadAssignment(folder)).toThrow(cause);
});
