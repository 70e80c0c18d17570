import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { greeter, greetingAssignment } from '../../../test-helpers/assignments.js';
import { exported, gradeTiny, read, resultOf, rowsOf, scoresOf } from '../../../test-helpers/classes.js';
import { samplerun, scratch, scratchFile } from '../../../test-helpers/helpers.js';
import { copyFolder } from '../../support/copy-folder.js';

const edit = (file, change) => writeFileSync(file, change(read(file)));

describe.concurrent('decisions stay true', () => {
  const assignment = greetingAssignment();
  edit(join(assignment, 'assignment.yaml'), (text) => text.replace('id: short,', '$& essential: true,'));
  // b fails the essential stage alone.
  const folder = scratch({
    'a.js': greeter(),
    'b.js': greeter('name.length > 5 ? "Hello, " + name : process.exit(1)'),
  });
  const book = scratchFile('book.csv', 'NetID,Greet\na,\nb,\n');
  let graded;
  beforeAll(async () => {
    graded = await gradeTiny(assignment, folder);
  });
  function copy(from = graded.out) {
    const out = scratch();
    copyFolder(from, out);
    return out;
  }
  const override = (out, words, ...rest) => samplerun(['override', out, ...words.split(' '), ...rest]);
  const decided = (out, ...entries) =>
    writeFileSync(join(out, 'overrides.yaml'), `overrides:\n${entries.map((one) => `  - { ${one} }\n`).join('')}`);

  test('points in an essential stage lift the 0 that it caused, which was listed with its cause', async () => {
    expect(graded.stdout).toContain('b: Scored 0. "Short names" earned nothing');
    const out = copy();
    await override(out, 'b --stage short --points 1 --reason Nearly');
    expect(resultOf(out, 'b')).toMatchObject({ score: 3.5, beforeOverrides: { score: 0 } });
    expect(resultOf(out, 'b').reason).toBeUndefined();
    await override(out, 'b --stage short --points 0 --reason No');
    expect(scoresOf(out).b).toBe('0');
  });

  test('a replaced deduction is told with its reason, and a 0 from deductions is listed', async () => {
    const out = copy();
    decided(out, 'student: a, rule: other, deduction: 2, reason: Two days late');
    const { stdout } = await override(out, 'a --rule other --deduction 10 --reason Copied');
    expect(stdout).toContain('Replaced a’s "other" deduction of 2 ("Two days late").');
    expect(read(out, 'index.html')).toContain('a: Scored 0. The deductions (other) take all that it earned.');
  });

  test('overrides return to the queue when their stage’s maximum grows or shrinks', async () => {
    const [out, changed] = [copy(), copy(assignment)];
    decided(
      out,
      'student: a, stage: long, points: 2.5, reason: Fine',
      'student: b, stage: short, points: 7, reason: Fine',
    );
    edit(join(changed, 'assignment.yaml'), (text) => text.replace(/[27]\.5/g, (points) => 10 - points));
    await gradeTiny(changed, folder, { out });
    expect(rowsOf(out)).toMatchObject([
      { stage_long: '2.5', review: 'yes' },
      { stage_short: '2.5', score: '10', review: 'yes' },
    ]);
    expect(read(out, 'index.html')).toContain('long was set out of 2.5, and now counts as 2.5 of 7.5');
    expect((await override(out, 'a --stage long --points 7.5 --reason Fine')).stdout).toContain('1 still waiting');
  });

  test('an override for nobody stops export with its line', async () => {
    const out = copy();
    decided(out, 'student: a, stage: long, points: 1, reason: r', 'student: bb, stage: long, points: 1, reason: r');
    expect(await exported(out, book)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/overrides.yaml:3: This override is for "bb".*Did you mean "b"/),
    });
  });

  test('a result that was edited, or is another student’s, is named, never exported, and graded again', async () => {
    const out = copy();
    cpSync(join(out, 'results/a.json'), join(out, 'results/b.json'));
    edit(join(out, 'results/a.json'), (text) =>
      text.replace('"score": 10', '"score": 9').replace('"points": 7.5', '"points": 6.5'),
    );
    const named = /a\.json was damaged or edited by hand.*b\.json was damaged/s;
    expect(await exported(out, book)).toMatchObject({
      rows: [
        ['NetID', 'Greet'],
        ['a', ''],
        ['b', ''],
      ],
      stderr: expect.stringMatching(named),
    });
    expect((await gradeTiny(assignment, folder, { out })).stdout).toMatch(named);
    expect(scoresOf(out)).toEqual({ a: '10', b: '0' });
  });

  test('merging again brings back nothing that was removed, and a conflict names the student and both files', async () => {
    const [shard, out] = [copy(), scratch()];
    const merge = () => samplerun(['merge', shard, '--out', out]);
    decided(shard, 'student: a, rule: other, deduction: 2, reason: Late');
    expect((await merge()).stdout).toContain('Brought in a’s "other" deduction of 2');
    decided(out, 'student: a, stage: long, points: 2, reason: Here');
    await merge();
    expect(scoresOf(out).a).toBe('9.5');
    appendFileSync(join(shard, 'overrides.yaml'), '  - { student: a, stage: long, points: 1, reason: There }\n');
    const { stderr } = await merge();
    expect(stderr).toContain(`${join(out, 'overrides.yaml')} has a’s 2 points for "long" ("Here")`);
    expect(stderr).toContain(`${join(shard, 'overrides.yaml')} has a’s 1 point for "long" ("There")`);
  });
});
