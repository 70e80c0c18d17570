import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOf, samplerun, scratch } from '../../test-helpers/helpers.js';
import { tinyAssignment } from '../../test-helpers/tiny.js';
import { loadAssignment } from '../assignment/load.js';
import { Store } from '../course/store/store.js';
import { similarText } from '../report/similar.js';
import { tokensOf } from '../source/tokens.js';
import { findSimilar } from './similar.js';

/** Statements whose shape depends on the seed alone. */
function statements(seed, count = 12) {
  let state = seed * 7919 + 1;
  const operator = () => {
    state = (state * 48_271) % 2_147_483_647;
    return '+-*/%&|^<>'[state % 10];
  };
  return Array.from({ length: count }, () => `  x = x${[1, 2, 3].map(() => ` ${operator()} y`).join('')};\n`).join('');
}

const program = (body) => `int work(int x, int y) {\n${body}  return x;\n}\n`;
const starterWith = (body) => program(statements(90, 20) + body + statements(91, 20));
const independents = (count, write = program) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`sample${at}`, write(statements(at + 1))]));

const UNSCORED = { score: 0, stages: [], findings: [], scenarios: [], notes: [], beforeOverrides: { findings: [] } };

/** A graded folder, made without running a program. Every student's file has the same name. */
function graded(texts, { provided, language = 'c', lmsIds = {} } = {}) {
  const students = Object.keys(texts).map((id) => ({ id, lmsId: lmsIds[id] }));
  const results = students.map((student) => {
    const text = texts[student.id];
    const result = {
      ...UNSCORED,
      student,
      submission: { name: 'main.c', language },
      fingerprints: { submission: text },
      sources: text ? [{ path: 'main.c', text }] : [],
    };
    return [`results/${student.id}.json`, JSON.stringify(result)];
  });
  const folder = scratch({
    ...Object.fromEntries(results),
    'class.json': JSON.stringify({ finished: true, students }),
  });
  new Store(folder).saveAssignment(loadAssignment(tinyAssignment(provided)));
  return folder;
}

const likenessOf = async (...given) => (await findSimilar(graded(...given))).likeness;
const pairsOf = ({ pairs }) => pairs.map(({ students, similarity }) => [`${students.map(({ id }) => id)}`, similarity]);

test('a disguised copy comes first, on pages for staff, and nothing else in the folder changes', async () => {
  const texts = independents(9, starterWith);
  const copy = `// Mine\n${texts.sample3.replace(/\bx\b/g, 'sum').replaceAll(' ', '  ')}// </code><script>alert(1)</script>`;
  const folder = graded({ ...texts, 'a&b': copy, blank: '' });
  const before = filesOf(folder);
  const { stdout, exitCode } = await samplerun(['similar', folder, '--format', 'json']);
  const { pairs, notes } = JSON.parse(stdout);
  expect([exitCode, notes]).toEqual([0, ['Not compared, since no source is stored: blank.']]);
  expect(pairs[0]).toEqual({ students: ['a&b', 'sample3'], similarity: 1, standing: 'far-above', identical: false });
  expect(pairs.slice(1).filter(({ standing }) => standing !== 'usual')).toEqual([]);

  const after = filesOf(folder);
  expect(Object.fromEntries(Object.entries(after).filter(([path]) => !path.startsWith('similar/')))).toEqual(before);
  expect(after['similar/index.html']).toContain('href="pair-1.html"');
  const page = after['similar/pair-1.html'];
  expect(page).toContain('Likeness is no proof of copying.');
  expect(page).not.toMatch(/<script|a&b/);
  // The student's own twelve lines are 22 to 33. A run may reach a line or two into the starter.
  expect(page).toMatch(/<b>sample3<\/b> <span class="soft">main.c, lines 2[012] to 3[345]</);
  expect(page).toContain(
    `<mark>${statements(4)
      .split('\n')[5]
      .trim()
      .replace(/[&<>]/g, (s) => `&#${s.charCodeAt(0)};`)}</mark>`,
  );
});

test('untouched starters are listed, and are not alike', async () => {
  const likeness = await likenessOf({ ...independents(8, starterWith), al: starterWith(''), bo: starterWith('') });
  expect(pairsOf(likeness)).toContainEqual(['al,bo', 0]);
  expect(likeness.notes).toEqual([expect.stringContaining('as in an untouched starter: al, bo.')]);
  expect(similarText(likeness).join('\n')).toMatch(
    /No pair stands out.*al and bo +The same text, but all of it is common/s,
  );
});

test('provided code does not count, even where it was pasted in', async () => {
  const library = program(statements(50, 40));
  const texts = { al: library + program(statements(1)), bo: program(statements(2)) + library };
  expect(pairsOf(await likenessOf(texts))[0][1]).toBeGreaterThan(0.7);
  expect(pairsOf(await likenessOf(texts, { provided: { 'course.c': library } }))[0]?.[1] ?? 0).toBeLessThan(0.1);
});

test('a solution that most of the class copied is no starter, and each who has it is named', async () => {
  const copies = Object.fromEntries([...'abcdefghij'].map((id) => [id, `// ${id}\n${program(statements(70))}`]));
  const { pairs } = await likenessOf({ ...independents(5), ...copies });
  const named = pairs
    .filter(({ similarity }) => similarity === 1)
    .flatMap(({ students }) => students.map(({ id }) => id));
  expect(new Set(named)).toEqual(new Set(Object.keys(copies)));
});

test('one upload for a group is no pair, and the same file from two students is one', async () => {
  const text = program(statements(1));
  const likeness = await likenessOf({ al: text, bo: text, cy: text }, { lmsIds: { al: '7', bo: '7', cy: '8' } });
  expect(pairsOf(likeness)).toEqual([['al,cy', 1]]);
  expect(likeness.notes[0]).toBe('Counted as one, since the download gives them the same upload: bo with al.');
  expect(pairsOf(await likenessOf({ al: 'int x;', bo: 'int x;' }))).toEqual([['al,bo', 1]]);
});

test('a long table is marked whole, and the pages of an earlier run go', async () => {
  const table = `int table[] = {${'0, '.repeat(3000)}};\n`;
  const folder = graded({ al: table, bo: table });
  new Store(folder).write('similar/pair-2.html', 'old');
  await findSimilar(folder);
  expect(readdirSync(join(folder, 'similar'))).toEqual(['index.html', 'pair-1.html']);
  expect(filesOf(folder)['similar/pair-1.html']).toContain('longest first (1)');
});

test('a folder that holds no class is refused', () =>
  expect(findSimilar(scratch())).rejects.toThrow('holds no graded class. Name the --out folder of "samplerun grade".'));

test.each([
  ['c', '#include <a.h>\nint f(int a) { if (a) { g("x"); } }', 'long h(char b) { /* c */ if (b) k("y" "z"); }'],
  ['cpp', 'using namespace std;\nvoid f() { cout << 1; }', 'int g() { out << 2.5; }'],
  ['java', 'import a.B;\nclass A { int f() { return 1; } }', 'class B { long g() { return 0x2; } } // c'],
  ['python', 'import os\ndef f(a):\n  return a + 1', '# c\ndef g(b):\n\treturn b + 2.5'],
  ['javascript', 'const a = f("x"); // c', 'let b = g(`y`)'],
])('in %s, names, values, comments and layout do not count', async (language, one, other) => {
  const kinds = async (text) => (await tokensOf(text, language)).map(({ kind }) => kind);
  expect(await kinds(other)).toEqual(await kinds(one));
  expect(await kinds(one)).toEqual(expect.arrayContaining(['name', '(']));
});
