import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks, samplerun, scratch } from '../../../test-helpers/helpers.js';
import { loadAssignment } from '../../index.js';
import { commandsIn } from './shell.js';

async function init(reference, files, ...flags) {
  const cwd = scratch({ 'ref.py': reference, ...files });
  const from = 'sample.txt' in files ? 'sample.txt' : 'tests';
  const run = await samplerun(['init', 'made', '--from', from, '--reference', 'ref.py', '--no-explore', ...flags], {
    cwd,
  });
  const scenarios = () => loadAssignment(join(cwd, 'made')).scenarios.toSorted((a, b) => a.id.localeCompare(b.id));
  return { ...run, scenarios };
}

test.each([
  ['$ ./prog 3 "two words"', ['3', 'two words']],
  ['caesar/ $ ./caesar 13', ['13']],
  ['sample@lab:~/hw$ python3 -u prog.py -v', ['-v']],
  ['% java -cp out Main a', ['a']],
  ['C:\\My work> prog.exe left', ['left']],
  ['$ gcc prog.c && ./a.out 1  # a comment', ['1']],
  ['$ prog "a > b"', ['a > b']],
])('%s starts a run with its arguments', (line, args) => {
  expect(commandsIn([line, 'Hello'], 'prog').at(-1)).toMatchObject({ does: 'run', args, isRedirected: false });
});

test('what is typed at a program’s own prompt is no command', () => {
  expect(commandsIn(['Notes', '> cat x', 'File: ./a.txt', '> ./run'], 'prog')).toHaveLength(1);
});

describe.skipIf(lacks('python3|python')).concurrent('init', () => {
  const COUNTS =
    'import sys\nn = len(open(sys.argv[1]).read().split())\nopen("n.txt", "w").write(f"{n} words")\nprint("Counted", n)';

  test('tells the files that a session reads from those that it writes', async () => {
    const sample =
      '$ cat a.txt\nx y\n$ python ref.py a.txt\nCounted 2\n$ python ref.py b.txt\nCounted 3\n$ cat b.txt\np q r\n$ cat n.txt\n3 words\n$\n';
    const { exitCode, scenarios } = await init(COUNTS, { 'sample.txt': sample });
    const setups = scenarios().map(({ setup }) => [setup.files.map(({ path }) => path), setup.writes]);
    expect([exitCode, ...setups]).toEqual([0, [['a.txt'], []], [['a.txt', 'b.txt'], ['n.txt']]]);
  });

  test('leaves out the handout’s own words', async () => {
    const sample =
      'Try it as below.\n\n$ ./hi Al\nHi, Al\n\nNames may be long.\n\n$ ./hi Bobby\nHi, Bobby\n$ echo $?\n0\n\nIs that all?\n\n$ ./hi Cy\nHi, Cy\n';
    const { exitCode, scenarios } = await init('import sys\nprint("Hi,", sys.argv[1])', { 'sample.txt': sample });
    expect([exitCode, scenarios().map(({ golden }) => golden.opening)]).toEqual([
      0,
      ['Hi, Al\n', 'Hi, Bobby\n', 'Hi, Cy\n'],
    ]);
  });

  test('takes a line of the opening for an answer if it changes with the course’s data', async () => {
    const reference = 'print("Lab 3")\nprint("Words:", len(open("w.txt").readlines()))\nprint(len(input("Word: ")))';
    const files = { 'sample.txt': 'Lab 3\nWords: 4\nWord: abc\n3\n', 'w.txt': 'a\nb\nc\nd\n' };
    const { exitCode, scenarios } = await init(reference, files, '--provide', 'w.txt');
    expect([exitCode, scenarios()[0].before.expect]).toEqual([0, 'Words: 4']);
  });

  test('takes a program that reads nothing', async () => {
    expect((await init('print("Hello, world")', { 'sample.txt': 'Hello, world\n' })).exitCode).toBe(0);
  });

  const SUMS = 'import sys\nprint("Sum:", sum(map(int, sys.stdin)))';
  test('takes input from a file or a pipe', async () => {
    const sample = '$ python ref.py < in.txt\nSum: 9\n$ echo 7 | python ref.py\nSum: 7\n';
    const { exitCode, scenarios } = await init(SUMS, { 'sample.txt': sample, 'in.txt': '4\n5\n' });
    expect([exitCode, ...scenarios().map(({ steps }) => steps.map(({ typed }) => typed).join())]).toEqual([
      0,
      '4,5,\x04',
      '7,\x04',
    ]);
  });

  const PAIRS = {
    'tests/a.in': '4\r\n5\r\n',
    'tests/a.out': 'Sum: 9',
    'tests/B.IN': '1',
    'tests/b.out': '\ufeffSum: 1\r\n',
  };
  test('takes a folder of pairs, however they were saved', async () => {
    const { exitCode, scenarios } = await init(SUMS, PAIRS);
    expect([exitCode, scenarios().map(({ id }) => id)]).toEqual([0, ['a', 'b']]);
  });

  test.each([
    [{ 'tests/a.out': 'Sum: 8' }, 'prints "Sum: 9" where "Sum: 8" is expected'],
    [{ 'tests/c.in': '1' }, 'lacks c.out'],
  ])('refuses pairs with %j', async (files, message) => {
    expect(await init(SUMS, { ...PAIRS, ...files })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });

  const ROLLS = 'import random\ninput("Roll? ")\nprint("Rolled", random.randint(1, 1000))';
  const TWO_ROLLS = { 'sample.txt': '$ ./roll\nRoll? y\nRolled 4\n$ ./roll\nRoll? y\nRolled 900\n' };
  test('deals the draws out to the runs', async () => {
    const { exitCode, scenarios } = await init(ROLLS, TWO_ROLLS, '--random', '4 of 1000', '--random', '900 of 1000');
    expect([exitCode, ...scenarios().map(({ setup }) => setup.random)]).toEqual([0, ['4 of 1000'], ['900 of 1000']]);
  });

  test.each([
    ['chance', ROLLS],
    ['the clock', 'import datetime\ninput("Roll? ")\nprint("Rolled", datetime.date.today().day + 1000)'],
  ])('names %s as the cause of two different runs', async (cause, reference) => {
    expect(await init(reference, TWO_ROLLS)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(`The cause is ${cause}`),
    });
  });
});
