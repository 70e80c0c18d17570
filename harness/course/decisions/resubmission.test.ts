import { beforeAll, describe, expect, test } from 'vitest';
import { read, resultOf, rowsOf, scoresOf } from '../../../test-helpers/classes.js';
import { review } from '../../../test-helpers/desk.js';
import { lacks, samplerun } from '../../../test-helpers/helpers.js';
import { copyOf, doubler, gradeSmall, handIn, smallAssignment } from '../../../test-helpers/small-course.js';

describe.skipIf(lacks('gcc'))('decisions that meet new work, or one another', () => {
  const assignment = smallAssignment();
  const WRONG = doubler({ isWrong: true });
  const first = { ...handIn('ann', WRONG), ...handIn('bob', doubler(), { days: 1 }) };
  let graded;
  beforeAll(async () => {
    graded = await gradeSmall(assignment, first);
  });
  const override = (out, words, reason = 'Agreed') =>
    samplerun(['override', out, ...words.split(' '), '--reason', reason]);

  test('a waiver and days late still count, and return to the queue with what changed', async () => {
    const out = copyOf(graded);
    await override(out, 'ann --check doubles --waive');
    await override(out, 'bob --days 0');
    const again = { ...handIn('ann', `// By Ann\n${WRONG}`), ...handIn('bob', doubler(), { days: 6 }) };
    await gradeSmall(assignment, again, { out });
    expect(scoresOf(out)).toEqual({ ann: '14', bob: '14' });
    const { page, press } = await review(out);
    expect(await page('queue.html')).toMatch(/as waived for ann.*<ins class="added">\+ \/\/ By Ann/s);
    await press('queue.html', 'Keep it');
    expect(await page('queue.html')).toMatch(/Without it: 6 days late.*came in at 2026-02-07.*The source is the same/s);
    await press('queue.html', 'Remove it');
    expect(['ann', 'bob'].map((id) => resultOf(out, id))).toMatchObject([{ score: 14 }, { score: 2 }]);
    expect(await page('index.html')).not.toContain('older than the submission');
    expect(await page('students/bob.html')).toMatch(/Removed: bob’s 0 days late/);
  });

  test('a comment follows its line, or is shown with the line that it was made on', async () => {
    const out = copyOf(graded);
    const { press } = await review(out);
    const comments = { 3: 'A short name.', 5: 'Why three?', 7: 'The loop ends here.' };
    for (const [line, comment] of Object.entries(comments)) {
      await press('students/ann.html', 'Comment', { file: 'double.c', line, comment });
    }
    const mended = handIn('ann', doubler({ head: 'int spare(void) {\n  return 0;\n}\n' }), { file: 'twice.c' });
    await gradeSmall(assignment, mended, { out });
    expect(resultOf(out, 'ann').stages[2].byHand.notes).toMatchObject([
      { file: 'twice.c', line: 6 },
      { file: 'double.c', earlier: { line: 5, code: expect.stringContaining('3 * n') } },
      { file: 'twice.c', line: 10 },
    ]);
    expect(read(out, 'feedback/ann.html')).toMatch(
      /double\.c, line 5 of an earlier attempt \(.*3 \* n.*\): Why three\?/,
    );
  });

  test('where two decisions meet, the TA is told which counts, and the student reads only that one', async () => {
    const out = copyOf(graded);
    const { press } = await review(out);
    await press('students/bob.html', 'Add item', { title: 'Long lines', deduction: '2' });
    await press('students/bob.html', 'Long lines');
    expect((await override(out, 'bob --stage style --points 3')).stdout).toContain(
      'the stage’s items take nothing off',
    );
    await override(out, 'bob --rule late --deduction 1');
    expect((await override(out, 'bob --until 2026-02-08', 'Was ill')).stdout).toMatch(
      /No score moved.*The late deduction of 1 that was set by hand counts, and not bob’s extension/s,
    );
    expect(read(out, 'students/bob.html')).toContain('that was set by hand counts');
    expect(read(out, 'feedback/bob.html')).not.toMatch(/\(−2\)|Was ill/);
  });

  test('a deadline before the due date is refused, and lateness is never the first thing to fix', async () => {
    const out = copyOf(graded);
    expect((await override(out, 'bob --until 2026-02-05')).stderr).toContain('before the due date, 2026-02-06 12:00');
    expect(rowsOf(out)).toEqual(rowsOf(graded));
    expect(read(out, 'feedback/bob.html')).not.toContain('Fix this first');
  });

  test('merge keeps the newest work and a removal, in whichever folder they are', async () => {
    const out = copyOf(graded);
    await override(out, 'bob --stage answers --points 5');
    const [morning, evening] = [copyOf(out), copyOf(out)];
    await override(morning, 'bob --stage answers --remove');
    await gradeSmall(assignment, { ...first, ...handIn('ann', doubler()) }, { out: evening });
    for (const folders of [[morning, evening], [copyOf(graded)]]) {
      expect((await samplerun(['merge', ...folders, '--out', out])).exitCode).toBe(0);
      expect(scoresOf(out)).toEqual({ ann: '14', bob: '12' });
    }
    await gradeSmall(assignment, { ...first, ...handIn('ann', `\n${WRONG}`) }, { out: morning });
    expect((await samplerun(['merge', morning, '--out', out])).stderr).toContain('nothing says which is newer');
    expect(scoresOf(out).ann).toBe('14');
  });

  test('merge does not bring back an earlier version of the assignment', async () => {
    const [out, changed] = [copyOf(graded), smallAssignment('20%')];
    await gradeSmall(changed, first, { out });
    expect((await samplerun(['merge', graded, '--out', out])).stderr).toContain('differ in the assignment');
    expect(scoresOf(out).bob).toBe('10');
  });
});
