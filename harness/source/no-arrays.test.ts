import { expect, test } from 'vitest';
import { checkJson, lacks, scratch } from '../../test-helpers/helpers.js';
import { tinyAssignment, tinyC } from '../../test-helpers/tiny.js';
import { findArrays } from './no-arrays.js';

const inJava = (body) => `class A {\n public static void main(String[] args) {\n${body}\n }\n}`;

test.each([
  ['c', 'int main(int argc, char *argv[]) { /* a[3] */ puts("b[1]"); return argv[0][0]; }', false, []],
  ['c', 'main(int argc, char *argv[]) {\n int new, class; }', false, []],
  ['c', 'int main() {\n char line[80];\n}', false, [2]],
  ['c', 'typedef char Row[5];\nstruct B { char p[15]; };', false, [1, 2]],
  [
    'c',
    'void f() {\n char *b = malloc(15);\n struct B *one = malloc(sizeof(struct B));\n b = malloc(sizeof(char) * 15); }',
    false,
    [2, 4],
  ],
  ['c', '#include <iostream>\nusing namespace std;\nvoid f(char &c) {\n char *b = new char[15]; }', false, [4]],
  ['cpp', 'std::array<char, 15> board;\nstd::string name;', false, [1]],
  ['cpp', 'std::vector<char> v(9);\nvoid f() {\n v[1] = 2; }', false, []],
  ['cpp', 'std::vector<char> v(9);\nvoid f() {\n v[1] = 2; }', true, [3]],
  ['java', inJava('String s = "a[1]"; // char[] b'), true, []],
  ['java', 'class A { public static void main(String args[]) {} }', true, []],
  ['java', inJava('char b[] = null;\nvar c = new char[9];'), true, [3, 4]],
  ['java', inJava('StringBuilder b = new StringBuilder();\nb.append(1);\nString t = "".replace("a", "b");'), true, []],
  ['java', inJava('StringBuilder b = new StringBuilder();\nb.setCharAt(1, c);'), true, [4]],
  ['java', inJava('var b = new ArrayList<Character>();\nb.add(c);\nb.set(1, c);'), true, [5]],
])('%s: %j', async (language, text, collections, lines) => {
  const places = await findArrays({ path: 'file', text }, language, collections);
  expect(places.map(({ line }) => line)).toEqual(lines);
});

/** `head` is on line 1, and `body` on line 2. */
async function linesIn(language, body, head = '') {
  const text =
    language === 'java'
      ? `class A { ${head} public static void main(String... args) {\n${body} } }`
      : `${head}\nint main(int argc, char *argv[]) { ${body} }`;
  return (await findArrays({ path: 'file', text }, language, false)).map(({ line }) => line);
}

test.each([
  ['c', 'char *b = (char[]){1,2,3};'],
  ['c', 'char *b = malloc(sizeof(char[15]));'],
  ['c', 'char *b = strdup(".++++");'],
  ['c', 'char *b = any_library_call(); b[i] = 0;'],
  ['c', 'int *b = any_library_call(); b[i]++;'],
  ['c', 'char *b = &first; *(b + i) = 0;'],
  ['cpp', 'std::array b{1,2,3};'],
  ['cpp', 'array b{1,2,3};'],
  ['cpp', 'auto b = std::array{1,2,3};'],
  ['cpp', 'auto b = std::to_array({1,2,3});'],
  ['cpp', 'auto b = array<char, 15>();'],
  ['cpp', 'std::valarray<int> b(15);'],
  ['cpp', 'auto b = std::make_unique<char[]>(15);'],
  ['cpp', 'std::shared_ptr<char[]> b;'],
  ['cpp', 'char *b = any_library_call(); b[i] = 0;'],
  ['java', 'var b = "abc".toCharArray(); b[1] = 65;'],
  ['java', 'String word = line.split(" ")[1];'],
])('an array in %s: %s', async (language, body) => {
  expect(await linesIn(language, body)).toEqual([2]);
});

test.each([
  ['c', 'BOARD; b[1] = 0;', '#define BOARD char b[15]'],
  ['c', 'ROW(char, b);', '#define ROW(type, name) type name[5] // one row'],
  ['cpp', 'auto b = NEW(15);', '#define NEW(n) new char[n]'],
  ['java', 'show(1, 2);', 'static void show(int... board) {}'],
])('an array in %s, made out of sight: %s', async (language, body, head) => {
  expect(await linesIn(language, body, head)).toEqual([1]);
});

test.each([
  ['c', 'return 0;', '#define UNUSED char b[15]'],
  ['c', 'puts(HELP);', '#define HELP "char b[15]"'],
  ['c', 'return FIRST(name);', '#define FIRST(text) text[0]'],
  ['c', 'const char *name = "abc"; putchar(name[1]); argv[1][2] = 0;', 'int main(int, char *[]);'],
  ['c', 'char *p = &peg; *p = 1; p[0] = 2; (*p)++; *p++ = 3; *find(a + b) = 4;'],
  ['cpp', 'std::string s; s[1] = 65; int array = 1; auto one = std::make_unique<char>(array);'],
  ['cpp', 'array b;', 'struct array { char first, second; };'],
  ['java', 'String first = args[0]; for (char c : first.toCharArray()) count++;'],
])('no array in %s: %s', async (language, body, head) => {
  expect(await linesIn(language, body, head)).toEqual([]);
});

test('a C++ string that is written by position is a collection, as a StringBuilder is', async () => {
  const text = 'std::string board = "...";\nvoid f() { board[1] = 65; }';
  expect(await findArrays({ path: 'file', text }, 'cpp', true)).toEqual([{ file: 'file', line: 2 }]);
});

test.skipIf(lacks('gcc'))('the command reports an array that a macro declares', async () => {
  const assignment = tinyAssignment({}, 'rules: { no-arrays: { deduction: 0 } }');
  const { findings } = await checkJson([assignment, scratch({ 'a.c': tinyC('#define BOARD char b[15]\nBOARD;') })]);
  expect(findings).toMatchObject([{ rule: 'no-arrays', places: [{ file: 'a.c', line: 1 }] }]);
});
