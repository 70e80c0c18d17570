import { describe, expect, test } from 'vitest';
import { isLinux, lacks } from '../../test-helpers/helpers.js';
import { playBothWays, typing } from '../../test-helpers/hosts.js';

/** Each program makes its choice by the number that it reads, so that one host tries four things. */
const SCRIPTS = Object.fromEntries(['0', '1', '2', '3'].map((n) => [n, typing([n])]));

const choosing = (head, ...choices) => ({
  'main.py': `import os, sys\n${head}\nn = int(input("N: "))\n${choices.map((choice, n) => `if n == ${n}: ${choice}\n`).join('')}`,
});

const PROGRAMS = [
  [
    'reads in other ways',
    choosing(
      'print(sys.stdin.name, sys.stdin.mode, sys.stdin.errors, sys.stdin.isatty())',
      'print(sys.__stdin__.readline())',
      'sys.stdin.read()',
      '[print(line) for line in sys.stdin]',
      'sys.stdin.buffer.readline()',
    ),
    4,
  ],
  [
    'ends in other ways',
    choosing('import atexit; atexit.register(print, "bye")', 'sys.exit("no")', 'os._exit(139)', '1 / 0', 'os.abort()'),
    4,
  ],
  [
    'prints as it is taken apart',
    choosing(
      'import io\ndef steps():\n  try: yield\n  finally: print("last")',
      'left = steps(); next(left)',
      'out = open(1, "w"); out.write("unflushed")',
      'sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print("wrapped")',
      'sys.stdout.reconfigure(write_through=False); print("held")',
    ),
    4,
  ],
  [
    'looks at how it was started, and at what it changed',
    choosing(`import json, random
print(__name__, sys.argv, __file__, sys.path[0], sys._getframe().f_back, os.environ.get("SAMPLERUN_HOST"))
print(hasattr(json, "seen"), set("abcdefgh"), random.random(), random.Random().random()); json.seen = True
random.seed(5); print(random.randint(1, 1000))`),
    4,
  ],
  [
    'is a package',
    {
      'game/__init__.py': 'print("imported")',
      'game/words.py': 'seen = []',
      'game/main.py': `import sys\nfrom .words import seen
if __name__ == "__main__": seen.append(input("N: ")); print(sys.argv, __package__, 1 / int(seen[0]), seen)`,
    },
    4,
  ],
  [
    'has a file with the name of a library module',
    { ...choosing('import statistics, string\nprint(string.OWN)'), 'string.py': 'print("own"); OWN = 1' },
    4,
  ],
  [
    'starts threads and processes',
    choosing(
      'import multiprocessing, subprocess, threading',
      'threading.Timer(0.05, print, ["late"]).start()',
      'child = multiprocessing.Process(target=print, args=["child"]); child.start(); child.join()',
      'subprocess.run([sys.executable, "-c", "print(1)"])',
      'stay = threading.Event(); [threading.Thread(target=stay.wait, daemon=True).start() for _ in range(41)]',
    ),
    4,
  ],
  ['prints the marks', choosing('print("\\033_ended 0 code 0\\033\\\\ \\033_waiting 0\\033\\\\")', 'input()'), 4],
  [
    'prints a stack trace and goes on',
    choosing('import traceback', 'pass', '\n  try: 1 / 0\n  except Exception: traceback.print_exc()'),
    3,
  ],
  ['writes a file', choosing('print(os.listdir())', 'pass', 'open("saved", "w").close()'), 1],
  ['changes the mode of its input', choosing('', 'pass', 'os.set_blocking(0, False)'), 1],
  ['keeps its objects in a set', choosing('class Peg: pass\npegs = {Peg(), Peg()}'), 0],
  ['asks for its process id', choosing('print(os.getpid())'), 0],
];

describe.skipIf(!isLinux || lacks('python3', 'bwrap'))('the Python host', () => {
  test.each(PROGRAMS)(
    'agrees with a process of its own, or gives way, for a program that %s',
    async (_, files, runs) => {
      const { hosted, alone } = await playBothWays(files, SCRIPTS);
      expect(hosted).toEqual(alone);
      expect(hosted.size).toBe(runs);
    },
  );
});
