import { describe, expect, test } from 'vitest';
import { checkJson, lacks, samplerun, scratch } from '../../../test-helpers/helpers.js';

const doubler = (banner, answer = 'n * 2', asks = true) => `import sys
print("${banner}")
n = int(sys.argv[1])
print("Twice:", ${answer})
${asks ? 'print("Half:", int(input("More: ")) // 2)' : ''}`;

async function withSecondRun(sample, reference) {
  const cwd = scratch({ 'run.txt': `$ python3 a.py 3\n${sample}`, 'a.py': reference });
  await samplerun('init a --from run.txt --reference a.py --points 20 --no-explore'.split(' '), { cwd });
  return { cwd, recorded: await samplerun(['record', 'a', 'Four', '--', '4'], { cwd, input: '10\n' }) };
}

describe.skipIf(lacks('python3|python')).concurrent('a sample whose opening is not the reference’s', () => {
  test.each([
    ['asks', true, 'More: 8\nHalf: 4\n'],
    ['asks nothing', false, ''],
  ])('leaves the banner free and the answer required, where the program %s', async (_, asks, rest) => {
    const sample = `[your poem goes here]\nTwice: 6\n${rest}`;
    const { cwd, recorded } = await withSecondRun(sample, doubler('Roses are red', undefined, asks));
    expect(recorded.exitCode).toBe(0);
    const scoreOf = async (program) => (await checkJson(['a', scratch({ 'b.py': program })], { cwd })).score;
    expect(await scoreOf(doubler('My own little poem', undefined, asks))).toBe(20);
    expect(await scoreOf(doubler('Roses are red', '6', asks))).toBeLessThan(20);
  });

  test('still holds the reference to an answer that changes with the start', async () => {
    const { recorded } = await withSecondRun('Welcome\nTwice: 7\nMore: 8\nHalf: 4\n', doubler('Welcome'));
    expect([recorded.exitCode, recorded.stdout]).toEqual([1, expect.stringContaining('The reference does not pass')]);
  });
});
