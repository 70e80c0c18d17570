import { describe, expect, test } from 'vitest';
import { checkJson, isLinux, lacks, scratch } from '../../test-helpers/helpers.js';
import { checkTiny, tinyC } from '../../test-helpers/tiny.js';

const CLANG = { env: { CC: 'clang', CXX: 'clang++' } };
const cpp = (body, head = '') =>
  `#include <iostream>\n#include <string>\nusing namespace std;\n${head}\nint main() {\n${body};\n}\n`;

describe.skipIf(lacks('clang', 'clang++')).concurrent('clang', () => {
  test('runs past a missing return, an index past a short string and an unset variable, as gcc does', async () => {
    const body = 'string line; int unset; ask(); cin >> line; char c = line[3]; if (!unset) cout << "all is well\\n"';
    const source = cpp(body, 'int ask() { register int n; cout << "> "; }');
    expect(await checkTiny({ 'a.cpp': source }, CLANG)).toMatchObject({ score: 1, review: false });
  });

  test('leaves it to a TA when the value of a missing return is used', async () => {
    const head = 'int seven() { return 7; }\nint lucky() { seven(); }';
    const result = await checkTiny({ 'a.c': tinyC(head, 'lucky() == 7 ? "all is well" : ""') }, CLANG);
    expect(result.score + result.undecided).toBe(1);
  });
});

test.skipIf(lacks('gcc'))('fortification is off, also where it is on unless it is defined', async () => {
  const head = '#if !defined _FORTIFY_SOURCE || _FORTIFY_SOURCE\n#error fortified\n#endif';
  expect((await checkTiny({ 'a.c': tinyC(head) })).score).toBe(1);
});

const WIDE = {
  'wcin with a locale of its own': {
    'a.cpp': cpp(`ios::sync_with_stdio(false); wcin.imbue(locale("")); wcout.imbue(locale("")); wstring name;
      wcout << L"> "; getline(wcin, name); wcout << name << L" ✓ " << name.size() << endl`),
  },
  'wcin beside cout, with no locale': {
    'a.cpp': cpp('wstring name; cout << "> "; wcin >> name; wcout << name << L" ✓ "; cout << name.size() << endl'),
  },
  wscanf: {
    'a.c': `#include <wchar.h>\nint main() { wchar_t a, b, rest[9]; wprintf(L"> "); wscanf(L" %lc%lc%8ls", &a, &b, rest);
      if (getwchar() == L'\\n') wprintf(L"%lc%lc%ls ✓ %d\\n", a, b, rest, 2 + (int) wcslen(rest)); }`,
  },
  fgetws: {
    'a.c': `#include <locale.h>\n#include <stdio.h>\n#include <wchar.h>
      int main() { wchar_t name[9]; setlocale(LC_ALL, ""); fputws(L"> ", stdout); fgetws(name, 9, stdin);
      *wcschr(name, L'\\n') = 0; printf("%ls ✓ %d\\n", name, (int) wcslen(name)); }`,
  },
};

describe.skipIf(!isLinux || lacks('g++')).each(['auto', 'portable'])(
  'wide characters under the driver %s',
  (driver) => {
    test.concurrent.each(Object.entries(WIDE))('work with %s', async (_, files) => {
      const assignment = scratch({
        'assignment.yaml': 'id: a\ntitle: A\npoints: 0\nstages: [{ id: a, title: A, points: 0 }]',
        'a.yaml': 'name: A\nsteps: [Søren]',
        'golden/a.txt': '> ⟦Søren⟧\nSøren ✓ 5\n',
      });
      const { transcript } = (await checkJson([assignment, scratch(files), '--driver', driver])).scenarios[0];
      expect(transcript).toMatchObject({
        opening: '> ',
        turns: [{ output: 'Søren ✓ 5\n' }],
        ending: { kind: 'exited' },
      });
      expect(transcript.approximate).toBeUndefined();
    });
  },
);

test.skipIf(lacks('gcc', 'clang')).each([
  ['gcc', {}],
  ['clang', CLANG],
])('a link error of %s reads the same in every run', async (_, options) => {
  const files = { 'my game.c': 'void show(void);\nint main() { show(); }' };
  const [one, other] = await Promise.all([checkTiny(files, options), checkTiny(files, options)]);
  expect(one.problem.detail).toContain('show');
  expect(one.problem).toEqual(other.problem);
});

describe.skipIf(!isLinux || lacks('g++')).concurrent('a program that does not build', () => {
  const c = (body, head = '') => `#include <stdio.h>\n${head}\nint main() {\n${body};\n}\n`;

  test.each([
    ['a missing semicolon', 'a.c', c('int a = 1\nint b')],
    ['a missing brace', 'a.cpp', cpp('f()', 'void f() { if (1) {\n}')],
    ['an undeclared variable', 'a.c', c('printf("%d", total)', '#include <conio.h>')],
    ['a function of its own that it never wrote', 'a.cpp', cpp('printBoard()')],
    ['a wrong call', 'a.c', c('show(1, 2)', 'void show(int a) {}')],
    ['a wrong operator', 'a.cpp', cpp('cout >> "a"')],
    ['a member that its own type lacks', 'a.c', c('Point p; p.z = 1', 'typedef struct { int x; } Point;')],
    ['a function that it declared and never defined', 'a.c', c('show()', 'void show(void);')],
    ['a call of a name that no standard header could hold', 'a.c', c('showBoard()')],
    ['a misspelt call', 'a.c', c('show_bord()', 'void show_board() {}')],
  ])('has a final 0 for %s', async (_, name, source) => {
    expect(await checkTiny({ [name]: source })).toMatchObject({ score: 0, undecided: 0, problem: { kind: 'build' } });
  });

  test.each([
    ['a name that std lacks', 'a.cpp', cpp('std::brand_new(1)'), 'std::brand_new'],
    ['a method that a string lacks', 'a.cpp', cpp('string s; s.brand_new()'), 'library’s brand_new'],
    ['a header that another library brings in', 'a.cpp', cpp('cout << setw(3)'), 'setw'],
    ['a function of another system', 'a.c', c('puts(getprogname())'), 'getprogname'],
    ['a macro of another system', 'a.c', c('int a = O_BINARY', '#include <fcntl.h>'), 'O_BINARY'],
    ['a type of Windows', 'a.c', c('COORD at', '#include <windows.h>'), 'only Windows'],
    [
      'a function of Windows',
      'a.c',
      c('char s[9]; get(*s); strcpy_s(s, 9, "")', 'void get(char &c) {}'),
      'only Windows',
    ],
    ['an extension', 'a.c', c('unsigned __int64 big'), 'an extension'],
    ['a name that a system header takes', 'a.cpp', cpp('', '#include <cmath>\nint y1;'), 'own compiler'],
    ['a message that is not known', 'a.c', c('', '#error Only for Windows'), 'own compiler'],
  ])('goes to review for %s', async (_, name, source, cause) => {
    const result = await checkTiny({ [name]: source });
    expect(result).toMatchObject({ score: 0, undecided: 1, caveat: expect.stringContaining(cause) });
  });
});
