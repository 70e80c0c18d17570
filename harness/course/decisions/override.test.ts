import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { quickPegJump } from '../../../test-helpers/assignments.js';
import { DOUBTFUL, gradeTiny, read, resultOf, rowsOf, SOUND, scoresOf } from '../../../test-helpers/classes.js';
import { lacks, samplerun, scratch } from '../../../test-helpers/helpers.js';
import { copyFolder } from '../../support/copy-folder.js';

const PEG_JUMP = quickPegJump();

describe.skipIf(lacks('gcc'))('the TA’s decisions', () => {
  const files = {
    'a.c': DOUBTFUL,
    'b.c': DOUBTFUL.replace('Mind the gap.', 'MIND THE GAP!'),
    '007.c': `int spare[2];\n${SOUND}`,
  };
  let graded;
  let out;
  beforeAll(async () => {
    graded = (await gradeTiny(PEG_JUMP, scratch(files))).out;
  });
  beforeEach(() => {
    out = scratch();
    copyFolder(graded, out);
  });
  // With no PATH there is no compiler, so nothing can be built again.
  const run = (command, ...args) => samplerun([command, out, ...args], { env: { PATH: '' } });

  test('an override shows beside the harness’s figure, survives a regrade, and is flagged when the submission changes', async () => {
    const { stdout } = await run(
      'override',
      'a',
      '--stage',
      'validation',
      '--points',
      '19.5',
      '--reason',
      'Half: "clear" #1',
    );
    expect(stdout).toContain('a: 53 → 54.5 (validation 18 → 19.5)');
    expect(resultOf(out, 'a')).toMatchObject({
      score: 54.5,
      undecided: 0,
      review: false,
      beforeOverrides: { score: 53 },
    });
    expect(rowsOf(out)[1]).toMatchObject({ score: '54.5', samplerun_score: '53', review: 'no' });
    for (const file of ['grades.csv', 'index.html', 'students/a.html', 'feedback/a.html']) {
      expect(read(out, file)).toContain('set by a TA (samplerun gave 18): Half');
    }
    const validation = () => resultOf(out, 'a').stages.at(-1);
    await gradeTiny(PEG_JUMP, scratch(files), { out, args: ['--regrade'] });
    expect(validation()).toMatchObject({
      points: 19.5,
      override: { harness: 18, reason: 'Half: "clear" #1', stale: false },
    });
    await gradeTiny(PEG_JUMP, scratch({ ...files, 'a.c': SOUND }), { out });
    expect(validation()).toMatchObject({ points: 19.5, override: { harness: 20, stale: true } });
    expect(read(out, 'index.html')).toContain('A decision is older than the submission');
    await run('override', 'a', '--stage', 'validation', '--remove');
    expect(scoresOf(out).a).toBe('55');
  });

  test('a deduction closes a rule’s review, or stands where the harness found nothing', async () => {
    await run('override', '007', '--rule', 'no-arrays', '--deduction', '5', '--reason', 'An array');
    await run('override', '007', '--rule', 'other', '--deduction', '55', '--reason', 'Late');
    expect(resultOf(out, '007')).toMatchObject({
      score: 0,
      review: false,
      findings: [{ deduction: 5 }, { rule: 'other' }],
    });
    await run('override', '007', '--rule', 'other', '--remove');
    await run('override', '007', '--rule', 'no-arrays', '--remove');
    expect(resultOf(out, '007')).toEqual(resultOf(graded, '007'));
  });

  test('one ruling settles a doubt for the class, and for whoever hands in later', async () => {
    const { doubt } = resultOf(out, 'a')
      .stages.at(-1)
      .checks.find(({ verdict }) => verdict === 'unsure').evidence;
    await run('override', '--doubt', doubt, '--reject', '--reason', 'Too vague');
    expect(rowsOf(out).map(({ score, undecided }) => [score, undecided])).toEqual([
      ['55', '0'],
      ['53', '0'],
      ['53', '0'],
    ]);
    expect(read(out, 'feedback/b.html')).toContain('A TA ruled on this wording: Too vague');
    await run('override', '--doubt', doubt, '--accept', '--reason', 'It names the gap');
    await gradeTiny(PEG_JUMP, scratch({ ...files, 'c.c': DOUBTFUL }), { out });
    expect(scoresOf(out)).toEqual({ '007': '55', a: '55', b: '55', c: '55' });
    await run('override', '--doubt', doubt, '--remove');
    expect(resultOf(out, 'c')).toMatchObject({ score: 53, undecided: 2 });
  });

  test('the file can be written by hand, keeps its comments, and is checked line by line', async () => {
    const file = join(out, 'overrides.yaml');
    writeFileSync(
      file,
      '\ufeff# Mine\r\noverrides:\r\n  - { student: 007, stage: move, points: 1, reason: By hand }\r\n  - { student: nobody, stage: move, points: 1, reason: Slip }\r\n',
    );
    const { stdout } = await run('rescore');
    expect(stdout).toContain('007: 55 → 41 (move 15 → 1)');
    expect(stdout).toContain('overrides.yaml names "nobody"');
    await gradeTiny(PEG_JUMP, scratch({ ...files, '007.c': SOUND }), { out });
    expect(resultOf(out, '007').stages[2].override.stale).toBe(true);
    expect(read(file)).toContain('# Mine');
    appendFileSync(file, '  - { student: a, stage: mvoe, points: 1, reason: Slip }\n');
    expect(await run('rescore')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/overrides.yaml:\d+: There is no stage "mvoe". Did you mean "move"/),
    });
  });

  test.each([
    [['a', '--stage', 'move', '--points', '16', '--reason', 'r'], 'is worth 15'],
    [['a', '--rule', 'other', '--deduction', '56', '--reason', 'r'], 'Full marks are 55'],
    [['a', '--stage', 'move', '--points', '1'], 'Give a --reason'],
    [['a', '--points', '1', '--reason', 'r'], 'either "stage" with "points"'],
    [['aa', '--stage', 'move', '--points', '1', '--reason', 'r'], 'Did you mean "a"?'],
    [['a', '--rule', 'file-name', '--deduction', '1', '--reason', 'r'], 'There is no rule'],
    [['--doubt', '00000000', '--accept', '--reason', 'r'], 'There is no doubt'],
    [['a', '--stage', 'move', '--remove'], 'no such override'],
  ])('override %j is refused', async (args, cause) => {
    expect(await run('override', ...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
    expect(scoresOf(out)).toEqual(scoresOf(graded));
  });
});
