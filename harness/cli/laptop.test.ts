import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  checkJson,
  filesOf,
  lacks,
  samplerun,
  scratch,
  soundBoardSquare,
  soundPegJump,
} from '../../test-helpers/helpers.js';

const inFolder = async (files, ...args) => {
  const cwd = scratch(files);
  return { ...(await samplerun(args, { cwd })), cwd };
};

describe.skipIf(lacks('gcc', 'javac')).concurrent('check finds what was not named', () => {
  test.each([
    [{ 'pegJumpabc1.c': soundPegJump(), 'notes.c': '' }, [], 'pegJumpabc1.c against pegjump'],
    [{ 'src/BoardSquare.java': soundBoardSquare() }, [], 'BoardSquare.java against boardsquare'],
    [{ 'main.c': soundPegJump() }, ['pegjump'], 'main.c against pegjump'],
    [{ 'pegJumpabc1.c': soundPegJump(), 'pegJumpold.c': '' }, ['pegJumpabc1.c'], 'pegJumpabc1.c against pegjump'],
  ])('%#', async (files, args, found) => {
    expect(await inFolder(files, 'check', ...args)).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining(found),
    });
  });

  test.each([
    [{}, 'It is empty.'],
    [{ 'essay.txt': '' }, 'It holds essay.txt.'],
    [
      { 'pegJumpa1.c': '', 'pegJumpb2.c': '' },
      'More than one program in this folder could be meant. It holds pegJumpa1.c, pegJumpb2.c.',
    ],
  ])('or says what it saw: %j', async (files, saw) => {
    expect(await inFolder(files, 'check')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(saw) });
  });
});

describe.skipIf(lacks('gcc', 'javac')).concurrent('pack', () => {
  test('writes a zip that loses nothing, and leaves the source', async () => {
    const { cwd, exitCode, stdout } = await inFolder(
      { 'my game.c': soundPegJump() },
      'pack',
      'pegjump',
      'my game.c',
      '--netid',
      'abc1',
    );
    expect([exitCode, stdout]).toEqual([
      0,
      expect.stringMatching(/55 \/ 55[\s\S]*Hand in pegJumpabc1.zip, which holds pegJumpabc1.c/),
    ]);
    expect(readdirSync(cwd).sort()).toEqual(['my game.c', 'pegJumpabc1.zip']);
    expect(await checkJson(['pegjump', join(cwd, 'pegJumpabc1.zip'), '--netid', 'abc1'])).toMatchObject({
      score: 55,
      findings: [],
    });
  });

  test('gives a file the name that the handout fixes', async () => {
    const { cwd, exitCode } = await inFolder({ 'draft.java': soundBoardSquare() }, 'pack', 'boardsquare', 'draft.java');
    expect([exitCode, filesOf(cwd)['BoardSquare.java']]).toEqual([0, soundBoardSquare()]);
  });

  const files = {
    'a.c': 'int main() {}',
    'a.py': 'pass',
    'A.java': 'public class A {}',
    'b.java': 'class B {}',
    'BoardSquare.java': 'mine',
  };
  test.each([
    ['must hold your netid', ['pegjump', 'a.c']],
    ['is no netid', ['pegjump', 'a.c', '--netid', '../abc1']],
    ['is no netid', ['pegjump', 'a.c', '--netid', 'abc1@example.edu']],
    ['is in another language', ['pegjump', 'a.py', '--netid', 'abc1']],
    ['is a folder', ['pegjump', '.', '--netid', 'abc1']],
    ['Rename A first', ['boardsquare', 'A.java']],
    ['holds other code', ['boardsquare', 'b.java']],
  ])('changes nothing: %s', async (message, args) => {
    const { cwd, exitCode, stderr } = await inFolder(files, 'pack', ...args);
    expect([exitCode, stderr, filesOf(cwd)]).toEqual([2, expect.stringContaining(message), files]);
  });
});

describe.concurrent('doctor', () => {
  test.skipIf(lacks('gcc'))('shows what it found', async () => {
    expect((await samplerun(['doctor'])).stdout).toMatch(/✓ C +\S.*\(\d[\s\S]*✓ Driver +(lock-step|portable)/);
  });

  test('names the command that mends each gap', async () => {
    const { stdout, exitCode } = await samplerun(['doctor'], {
      env: { PATH: scratch(), JAVA_HOME: '', CC: '', CXX: '' },
    });
    expect(exitCode).toBe(0);
    for (const part of ['C', 'Java', 'Python']) expect(stdout).toMatch(new RegExp(`✗ ${part} .*Install it with: \\w+`));
    expect(stdout).toMatch(/✗ Sandbox .*(Install it with|needs Linux)/);
  });
});
