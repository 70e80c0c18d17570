import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { read, resultOf, rowsOf, scoresOf } from '../../../test-helpers/classes.js';
import { fixture, lacks, samplerun } from '../../../test-helpers/helpers.js';
import { copyOf, doubler, gradeSmall, handIn } from '../../../test-helpers/small-course.js';
import { fingerprint } from '../../support/fingerprint.js';

test('a folder in format 1 opens whole, with its overrides and rulings', async () => {
  const out = copyOf(fixture('stored', 'format-1'));
  expect((await samplerun(['rescore', out])).exitCode).toBe(0);
  expect(scoresOf(out)).toEqual({ sample1: '9', sample2: '10' });
  expect(resultOf(out, 'sample1').findings).toMatchObject([
    { deduction: 1, override: { reason: 'Late', stale: false } },
  ]);
  expect(read(out, 'feedback/sample1.html')).toContain('Late');
  expect(read(out, 'overrides.yaml')).toBe(read(fixture('stored', 'format-1', 'overrides.yaml')));
});

describe.concurrent('a class that was graded, marked and decided before there was a ledger', () => {
  const stored = fixture('stored', 'format-1-marked');

  test('opens with every score, reason and comment', async () => {
    const out = copyOf(stored);
    expect((await samplerun(['rescore', out])).exitCode).toBe(0);
    const figures = (folder) => rowsOf(folder).map(({ remarks, ...rest }) => rest);
    expect(figures(out)).toEqual(figures(stored));
    const words = {
      sample1: ['It refuses the zero', 'No name in the file', 'double.c, line 3: Short name: Call it number (−1)'],
      sample2: ['We agreed on tripling', 'double.c, line 4: A clear loop'],
      sample3: ['Was ill', 'Not finished yet'],
      sample4: ['One wrong figure', 'The LMS was down'],
    };
    for (const [id, all] of Object.entries(words)) {
      for (const one of all) expect(read(out, `feedback/${id}.html`)).toContain(one);
    }
  });

  test.skipIf(lacks('gcc'))('its decisions follow the one rule at the next resubmission', async () => {
    const out = copyOf(stored);
    const again = { ...handIn('sample1', doubler({ head: '\n' })), ...handIn('sample3', doubler(), { days: 3 }) };
    await gradeSmall(join(stored, 'assignment'), again, { out });
    expect(read(out, 'feedback/sample1.html')).toContain('double.c, line 4: Short name');
    expect(resultOf(out, 'sample3').rechecks).toMatchObject([{ what: expect.stringContaining('Was ill') }]);
  });

  test('what it had merged and then removed stays removed', async () => {
    const [shard, out] = [copyOf(stored), copyOf(stored)];
    const file = read(out, 'overrides.yaml');
    writeFileSync(join(out, 'overrides.yaml'), file.replace(/verdicts:.*?(?=extensions:)/s, ''));
    const key = JSON.stringify(['doubles', 'sample2']);
    writeFileSync(join(out, 'merged-decisions.txt'), `${fingerprint(key, 'waived', 'We agreed on tripling')}\n`);
    await samplerun(['merge', shard, '--out', out]);
    expect(scoresOf(out)).toMatchObject({ sample1: '18', sample2: '10' });
  });
});
