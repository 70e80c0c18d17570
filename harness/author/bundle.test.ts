import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CUTS_NAMES, greeter, greetingAssignment, SECRET } from '../../test-helpers/assignments.js';
import { grade, read, resultOf } from '../../test-helpers/classes.js';
import {
  checkJson,
  filesOf,
  lacks,
  samplerun,
  scratch,
  scratchFile,
  soundPegJump,
} from '../../test-helpers/helpers.js';

describe.concurrent('a hidden scenario', () => {
  const assignment = greetingAssignment();
  const faulty = scratchFile('a.js', CUTS_NAMES);

  test.each([['text'], ['json'], ['markdown'], ['junit'], ['text', '--scenario', 'third']])(
    'counts, and shows only its name and verdict as %s %s',
    async (format, ...flags) => {
      const { stdout, exitCode } = await samplerun(['check', assignment, faulty, '--format', format, ...flags]);
      expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/7\.5[\s\S]*A long name/)]);
      expect(stdout).not.toMatch(SECRET);
    },
  );

  test('is shown whole to the TA, and not in the feedback file', async () => {
    expect((await samplerun(['check', assignment, faulty, '--show-hidden'])).stdout).toMatch(SECRET);
    const { out } = await grade(assignment, scratch({ 'sample1.js': CUTS_NAMES }));
    expect(resultOf(out, 'sample1').score).toBe(7.5);
    expect(read(out, 'students/sample1.html')).toMatch(SECRET);
    expect(read(out, 'feedback/sample1.html')).toContain('A long name');
    expect(read(out, 'feedback/sample1.html')).not.toMatch(SECRET);
  });
});

describe.concurrent('the bundle for students', () => {
  test('holds no secret, grades the rest, and says which points it cannot show', async () => {
    const cwd = scratch({ 'mine.js': CUTS_NAMES, 'wrong.js': greeter('"Hello"') });
    await samplerun(['bundle', greetingAssignment(), '--out', 'greet'], { cwd });
    const files = filesOf(join(cwd, 'greet'));
    expect(Object.keys(files).sort().join(' ')).toBe(
      'README.txt assignment.yaml golden/one.txt golden/two.txt one.yaml two.yaml',
    );
    expect(JSON.stringify(files)).not.toMatch(new RegExp(`${SECRET.source}|solution`, 'i'));
    const notice =
      'The TA’s run also plays 1 hidden scenario: "A long name". Only that run can show 2.5 of the 10 points: It keeps a long name (2.5).';
    expect(files['README.txt']).toContain(notice);
    expect(await checkJson(['greet', 'mine.js'], { cwd })).toMatchObject({
      score: 7.5,
      max: 7.5,
      exitCode: 0,
      notes: [notice],
    });
    expect(await checkJson(['greet', 'wrong.js'], { cwd })).toMatchObject({ score: 0, exitCode: 1 });
  });

  test.skipIf(lacks('gcc'))('of a built-in assignment gives its score', async () => {
    const cwd = scratch({ 'pegJumpabc1.c': soundPegJump() });
    await samplerun(['bundle', 'pegjump', '--out', 'handout'], { cwd });
    expect((await samplerun(['check'], { cwd })).stdout).toContain('Score: 55 / 55');
  });

  test('is never written over an older folder', async () => {
    const cwd = scratch({ 'old/third.yaml': 'since hidden' });
    const { exitCode, stderr } = await samplerun(['bundle', 'pegjump', '--out', 'old'], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('old is not empty')]);
  });
});
