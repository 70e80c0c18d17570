import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ANY_BROWSER, openBrowser } from '../../test-helpers/browser.js';
import { resultOf } from '../../test-helpers/classes.js';
import { review } from '../../test-helpers/desk.js';
import { explored, LARGEST } from '../../test-helpers/explored.js';
import { lacks, samplerun } from '../../test-helpers/helpers.js';
import { copyOf, gradeSmall, handIn } from '../../test-helpers/small-course.js';
import { loadAssignment } from '../assignment/load.js';

const STUDENTS = { ann: 'ties.c', bob: 'ties.c', cy: 'right.c', dee: 'solution.c' };
const scoresIn = (out) => Object.keys(STUDENTS).map((id) => resultOf(out, id).score);

describe.skipIf(lacks('gcc', ANY_BROWSER))('a class that fails open scenarios', () => {
  let browser;
  let copy;
  let graded;
  beforeAll(async () => {
    [copy, browser] = await Promise.all([explored(), openBrowser()]);
    const files = Object.entries(STUDENTS).map(([id, file]) => handIn(id, `// ${id}\n${LARGEST[file]}`));
    const { cwd, made } = copy();
    graded = await gradeSmall(made, Object.assign({}, ...files));
    // Deciding needs neither the assignment's folder nor a program.
    rmSync(cwd, { recursive: true });
  });
  afterAll(() => browser?.close());

  test('a TA settles a variation by one key, and undoes it', async () => {
    const out = copyOf(graded);
    const { page, trouble } = await browser.visit(`${(await review(out)).address}queue.html`);
    const key = (pressed) => Promise.all([page.waitForEvent('load'), page.keyboard.press(pressed)]);
    const heading = () => page.locator('h2').first().textContent();
    expect(await heading()).toContain('2 students fail when two of the numbers are equal');
    expect(await page.locator('main').textContent()).toMatch(
      /⟦(\d+) \1 (\d+)⟧.*The solution:.*Largest: \1.*ann:.*Largest: \2/s,
    );

    await key('y');
    expect(scoresIn(out)).toEqual([16.4, 16.4, 20, 20]);
    expect(readFileSync(join(out, 'overrides.yaml'), 'utf8')).toMatch(/inputs:\n +- /);
    expect(await heading()).toContain('1 student fails when some numbers are negative');
    await key('u');
    expect(scoresIn(out)).toEqual([20, 20, 20, 20]);
    expect(await heading()).toContain('2 students fail');
    await key('n');
    expect([resultOf(out, 'ann').review, scoresIn(out), trouble]).toEqual([false, [20, 20, 20, 20], []]);
  });

  test('the command decides too, and the answers can be written back for next term', async () => {
    const out = copyOf(graded);
    const decide = (id, answer) =>
      samplerun(['override', out, '--variation', id, answer, '--reason', 'See the handout']);
    await decide('equal-numbers', '--reject');
    expect((await decide('equal-numbers', '--accept')).stdout).toContain('ann: 20 → 16.4');
    expect((await decide('negative', '--reject')).stdout).toContain('0 still waiting');
    expect((await decide('zeros', '--accept')).stderr).toContain('Did you mean "zero"?');
    expect(readFileSync(join(out, 'feedback', 'ann.html'), 'utf8')).toContain('Fix this first');

    const { made, run, json } = copy();
    await run('explore', 'made', '--decisions', out);
    const { variations, generated } = loadAssignment(made);
    expect(variations).toMatchObject({ 'equal-numbers': 'accepted', negative: 'rejected', zero: 'open' });
    expect(generated.filter(({ counts }) => counts)).toHaveLength(1);
    expect((await json('check', 'made', 'ties.c')).score).toBe(16.4);
  });
});
