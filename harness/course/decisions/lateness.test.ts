import { describe, expect, test } from 'vitest';
import { attempt, gradeTiny, read, resultOf, scoresOf } from '../../../test-helpers/classes.js';
import { review } from '../../../test-helpers/desk.js';
import { lacks, scratch } from '../../../test-helpers/helpers.js';
import { tinyAssignment, tinyC } from '../../../test-helpers/tiny.js';

describe.skipIf(lacks('gcc'))('lateness', () => {
  const program = { 'a.c': tinyC() };

  test('each day or part of one costs, and the deadline’s own minute is in time', async () => {
    const download = scratch({
      ...attempt('just', '11-00-59', program),
      ...attempt('over', '11-01-00', program),
    });
    const due = (time) => tinyAssignment({}, `due: ${time}\nlate: { per-day: 0.25 }`);
    expect(scoresOf((await gradeTiny(due('2026-02-06 11:00'), download)).out)).toEqual({ just: '1', over: '0.75' });
    expect(scoresOf((await gradeTiny(due('2026/2/5 11:00 AM'), download)).out)).toEqual({ just: '0.75', over: '0.5' });
    expect((await gradeTiny(due('2/6/2026'), download)).stderr).toMatch(/assignment.yaml:\d+.*the year first/);
  });

  test('where the LMS says only "late", the queue asks for the days, and a check can be waived there', async () => {
    const download = scratch({
      'samplea_LATE_1_11_a.c': tinyC(),
      'sampleb_2_12_a.c': tinyC('', '""'),
      'samplec_3_13_a.c': tinyC('// The same fault.', '""'),
    });
    const { out } = await gradeTiny(tinyAssignment({}, 'late: { per-day: 10% }'), download);
    expect(resultOf(out, 'samplea_1')).toMatchObject({ score: 1, review: true });
    const { press } = await review(out);
    await press('queue.html', 'It is this late', { days: '3' });
    expect(resultOf(out, 'samplea_1')).toMatchObject({ score: 0.7, review: false });
    await press('index.html', 'Let it pass for these 2', { reason: 'The handout was unclear.' });
    expect(['sampleb_2', 'samplec_3'].map((id) => resultOf(out, id).score)).toEqual([1, 1]);
    expect(read(out, 'feedback/sampleb_2.html')).toContain('The handout was unclear.');
  });
});
