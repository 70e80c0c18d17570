import { describe, expect, test } from 'vitest';

import { gradeTiny, read } from '../../test-helpers/classes.js';
import { isLinux, lacks, scratch } from '../../test-helpers/helpers.js';
import { tinyAssignment } from '../../test-helpers/tiny.js';
import { check } from '../index.js';

const TINY = tinyAssignment();
const python = (first) => ({ 'a.py': `${first}\ninput("> ")\nprint("all is well")\n` });
const node = (first) => ({
  'a.js': `${first};\nprocess.stdout.write('> ');\nprocess.stdin.once('data', () => { console.log('all is well'); process.exit(); });`,
});
const c = (first, head = '', name = 'a.c') => ({
  [name]: `#include <stdio.h>\n#include <stdlib.h>\n${head}\nint main() { ${first}; printf("> "); getchar(); puts("all is well"); }\n`,
});
const java = (first, main = 'public static void') => ({
  'A.java': `import java.util.*;\npublic class A { ${main} main(String[] v) throws Exception { ${first};
  System.out.print("> "); new Scanner(System.in).next(); System.out.println("all is well"); } }`,
});

describe
  .skipIf(!isLinux || lacks('g++', 'javac', 'python3', 'bwrap'))
  .concurrent('a program that gives no answer', () => {
    test.each([
      ['a module', python('import absent_module.part'), 'needs the module absent_module'],
      ['a name of the library', python('from itertools import of_a_later_release'), 'imports of_a_later_release'],
      ['a function of the library', python('import math; math.of_a_later_release'), 'uses math.of_a_later_release'],
      [
        'a method of the library',
        python('import pathlib; pathlib.Path().of_a_later_release()'),
        'PosixPath.of_a_later',
      ],
      ['a method of a type that is a hint too', python('n: int = 1; n.from_number(1)'), 'uses int.from_number'],
      ['a place to write', python('open(__file__ + ".log", "w")'), 'writes outside its working folder'],
      ['an error in the library', python('import fractions; fractions.Fraction("one")'), 'may lie outside its code'],
      ['an error that nobody foresaw', python('raise OSError("Unheard of")'), 'with OSError'],
      [
        'a module that it looks for',
        python('try: import absent_module\nexcept ImportError: raise SystemExit'),
        'looks for a module',
      ],
      ['a package', node('require("absent-package")'), 'needs the module absent-package'],
      ['a browser', node('prompt("Name")'), 'uses prompt'],
      ['an object of Node', node('OfALaterRelease.now()'), 'uses OfALaterRelease'],
      [
        'a function of Node',
        node('const { ofALaterRelease } = require("fs"); ofALaterRelease()'),
        'uses ofALaterRelease',
      ],
      ['a method whose name a variable has too', node('const later = new Set().later()'), 'uses later'],
      ['a terminal’s method', node('process.stdout.cursorTo(0)'), 'uses cursorTo'],
      ['a user', c('putchar(*getlogin())', '#include <unistd.h>'), 'its user’s name'],
      ['Windows’ console', c('fputs("", fopen("CON", "r")); return 1'), 'needs a terminal'],
      [
        'Visual Studio’s exception',
        c('std::exception("a")', '#include <exception>', 'a.cpp'),
        'Visual Studio may accept',
      ],
      ['an inner package of the JDK', java('sun.security.util.Length a'), 'may with another'],
      [
        'a file of its own',
        c('if (!fopen("C:\\\\work\\\\words.txt", "r")) return 1'),
        'words.txt, which is not in its folder',
      ],
      ['a locale', c('std::locale("sv_XX.UTF-8")', '#include <locale>', 'a.cpp'), 'needs a locale'],
      ['more memory', c('room[0] = 1', 'char room[400 << 20];'), 'needs more memory'],
      ['a command', java('new ProcessBuilder("absent-command").start()'), 'starts the command absent-command'],
      ['a class of the JDK', java('OfALaterRelease a'), 'uses OfALaterRelease'],
      ['a package of the JDK', java('java.lang.later.Release a'), 'uses java.lang.later'],
      ['room for a value in the JDK', java('Thread.sleep(java.time.Year.now())'), 'may with another'],
      [
        'a name that CMake defines',
        { ...c('int n = SIZE'), 'CMakeLists.txt': 'add_definitions(-DSIZE=9)' },
        'project file',
      ],
      ['a method of the JDK', java('"a".ofALaterRelease()'), 'String.ofALaterRelease'],
    ])('goes to review if it may only lack %s', async (_, files, cause) => {
      expect(await check(TINY, scratch(files))).toMatchObject({
        score: 0,
        undecided: 1,
        caveat: expect.stringContaining(cause),
      });
    });

    test.each([
      ['a missing colon', python('if True\n  pass'), 1],
      ['a wrong indent', python('pass\n  pass'), 2],
      ['a slip in its own module', { ...python('import b'), 'b.py': 'def f(:\n  pass' }, undefined],
      ['an index out of range', python('[][1]'), 1],
      ['a missing &', c('int n = 0; sscanf("1", "%d", n)'), 4],
      ['a missing semicolon', java('int n = 1 int m'), 2],
      ['a misspelt class', java('Sting a'), 2],
      ['a missing import', java('BufferedReader a'), 2],
      ['a text where a number belongs', java('int n = "1"'), 2],
      ['a variable that Java sees was never set', java('int n; n++'), 2],
      ['a misspelt method', java('System.out.printn("a")'), 2],
      ['an index out of range in Java', java('v[1] = ""'), 2],
      ['a name that it never declared', node('undeclared()'), undefined],
      ['a misspelt name of its own', node('const player = {}; playr.score'), undefined],
      ['a module that it never loaded', node('readline.createInterface()'), undefined],
      ['a number’s method on a string', node('"1".toFixed(1)'), undefined],
      ['a misspelt method of its own', node('class Game { start() {} }; new Game().strat()'), undefined],
      ['a method that a list lacks', python('[].length()'), 1],
      ['a method that its own class lacks', python('class Game: pass\nGame().start()'), 2],
      ['a misspelt printf', c('prinft("a")'), undefined],
    ])('keeps its 0 for %s', async (_, files, line) => {
      const result = await check(TINY, scratch(files));
      expect(result).toMatchObject({ score: 0, undecided: 0, review: false });
      if (line) expect(result.diagnosis.cause.line).toBe(line);
    });

    test('a name that the library lacks goes to review in any turn', async () => {
      const result = await check(TINY, scratch({ 'a.py': 'import math\ninput("> ")\nmath.of_a_later_release()' }));
      expect(result).toMatchObject({ undecided: 1, caveat: expect.stringContaining('math.of_a_later_release') });
    });

    test('an annotation that only Python 3.14 leaves alone costs no point without a review', async () => {
      const { score, undecided } = await check(TINY, scratch(python('class Peg:\n  def jump(self, over: Peg): pass')));
      expect(score + undecided).toBe(1);
    });

    test('all who share a cause are one question', async () => {
      const sources = {
        'ann.py': python('import absent_module')['a.py'],
        'bob.py': python('\nfrom absent_module import a')['a.py'],
      };
      const { out } = await gradeTiny(TINY, scratch(sources));
      expect(read(out, 'index.html')).toContain('To review: 1 question about 2 students');
    });
  });
