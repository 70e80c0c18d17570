import { appendFileSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { greetingAssignment } from '../../test-helpers/assignments.js';
import { isLinux, scratch } from '../../test-helpers/helpers.js';
import { loadAssignment } from '../assignment/load.js';
import { bundle } from './bundle.js';
import { refuseLeaks } from './leaks.js';

const INPUT = 'secret\ninput\n';
const GOLDEN = 'Name: ⟦Zyxwvutsrq⟧\nHello, Zyxwvutsrq\nName: ⟦\n';

/** `provides`, `shown` and `hidden` are lists of paths, for the rubric and for the files of two scenarios. */
function folderWith({ provides = '', shown = '', hidden = '', files = {} }) {
  const folder = greetingAssignment();
  for (const [path, text] of Object.entries({ 'data/words.txt': 'word', 'data/in.txt': INPUT, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  appendFileSync(join(folder, 'assignment.yaml'), `\nprovides: [${provides}]`);
  appendFileSync(join(folder, 'two.yaml'), `\nfiles: [${shown}]`);
  appendFileSync(join(folder, 'third.yaml'), `\nfiles: [${hidden}]`);
  return folder;
}

const forStudents = (folder) => () => refuseLeaks(loadAssignment(folder));

test.each([
  [{ provides: 'data', hidden: '{ from: data/in.txt, as: a.txt }' }, 'data/in.txt holds an input of the hidden'],
  [{ provides: 'data/in.txt', hidden: 'data' }, 'comes with "provides"'],
  [{ shown: 'data', hidden: 'data/in.txt' }, 'third.yaml, and comes with "files" in two.yaml'],
  [{ provides: 'a.txt', hidden: 'data/in.txt', files: { 'a.txt': 'secret\r\ninput' } }, 'a.txt holds an input'],
  [{ shown: 'golden' }, 'golden/third.txt holds the golden of the hidden scenario third.yaml'],
  [{ provides: 'data', files: { 'data/old.txt': GOLDEN } }, 'data/old.txt holds the golden'],
  [{ shown: 'third.yaml' }, 'third.yaml holds the hidden scenario third.yaml'],
  [{ provides: 'third.yaml' }, 'third.yaml holds a hidden scenario'],
  [{ shown: 'reference' }, 'reference/solution.js holds the reference'],
])('a copy for students is refused with %j', (given, cause) => {
  expect(forStudents(folderWith(given))).toThrow(cause);
});

test.skipIf(!isLinux)('a link to a hidden input is refused', () => {
  const folder = folderWith({ provides: 'link.txt', hidden: 'data/in.txt' });
  symlinkSync('data/in.txt', join(folder, 'link.txt'));
  expect(forStudents(folder)).toThrow('link.txt holds an input');
});

test('a hidden input is refused in a folder that an extension provides', () => {
  const base = folderWith({ hidden: 'data/in.txt' });
  const folder = scratch({ 'assignment.yaml': `extends: ${JSON.stringify(base)}\nprovides: [data]` });
  expect(forStudents(folder)).toThrow('data/in.txt holds an input');
});

test.each([
  [{ provides: 'data/words.txt', hidden: 'data/in.txt' }],
  [{ provides: 'data', shown: 'data/words.txt', hidden: 'data/words.txt' }],
  [{ shown: 'data', hidden: 'data' }],
  [{ provides: '__init__.py', hidden: 'empty.txt', files: { '__init__.py': '', 'empty.txt': '' } }],
  [{ provides: 'a.yaml, b.yaml', files: { 'a.yaml': 'hidden: true', 'b.yaml': '- [' } }],
])('a copy for students is made with %j', (given) => {
  expect(forStudents(folderWith(given))).not.toThrow();
});

test.each([
  [{ for: 'students' }, false],
  [{ for: 'classroom50' }, false],
  [{ for: 'gradescope' }, true],
])('with a hidden input among what is provided, whether %j is written is %s', async (options, isWritten) => {
  const assignment = loadAssignment(folderWith({ provides: 'data', hidden: 'data/in.txt' }));
  const out = join(scratch(), 'out');
  const bundling = bundle(assignment, { ...options, out });
  await (isWritten ? bundling : expect(bundling).rejects.toThrow('so nothing was written'));
  expect(existsSync(out)).toBe(isWritten);
});
