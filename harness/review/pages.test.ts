import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ANY_BROWSER, openBrowser } from '../../test-helpers/browser.js';
import { resultOf, scoresOf } from '../../test-helpers/classes.js';
import { review } from '../../test-helpers/desk.js';
import { lacks, samplerun, scratchFile } from '../../test-helpers/helpers.js';
import { copyOf, doubler, gradeSmall, handIn, smallAssignment } from '../../test-helpers/small-course.js';

const NAMES = { ann: 'Sample Zoë', bob: 'Sample Łukasz', cy: 'Sample Søren' };

describe.skipIf(lacks('gcc', ANY_BROWSER))('the desk’s pages', () => {
  let browser;
  let graded;
  beforeAll(async () => {
    const roster = scratchFile('roster.csv', 'Username,Section\nann,A\nbob,A\ncy,B\n');
    const files = {
      ...handIn('ann', doubler({ isDoubtful: true }), { name: NAMES.ann }),
      ...handIn('bob', doubler({ isWrong: true }), { name: NAMES.bob }),
      ...handIn('cy', doubler({ isDoubtful: true }), { name: NAMES.cy, days: 1 }),
    };
    [graded, browser] = await Promise.all([
      gradeSmall(smallAssignment(), files, { args: ['--roster', roster] }),
      openBrowser(),
    ]);
  });
  afterAll(() => browser?.close());

  async function start(path, { args = [], ...options } = {}) {
    const out = copyOf(graded);
    const server = await review(out, ...args);
    const { page } = await browser.visit(server.address + path, options);
    const loading = (act) => Promise.all([page.waitForEvent('load'), act()]);
    return {
      ...server,
      out,
      page,
      server,
      key: (key) => loading(() => page.keyboard.press(key)),
      click: (name, within = page) => loading(() => within.getByRole('button', { name }).first().click()),
      text: (selector) => page.locator(selector).first().textContent(),
    };
  }

  test('no button throws a typed comment away', async () => {
    const { out, page, click } = await start('students/ann.html');
    const type = async (line, comment) => {
      await page.locator('.source i', { hasText: new RegExp(`^ *${line} *$`) }).click();
      await page.keyboard.type(comment);
    };
    await type(3, 'First.');
    await page.getByRole('form', { name: 'New item for Design' }).getByLabel('title').fill('Unclear');
    await click('Add item', page.getByRole('form', { name: 'New item for Design' }));
    await click('Unclear');
    await type(4, 'Second.');
    await click('Unclear');
    await type(5, 'Third.');
    await click('Done', page.getByRole('group', { name: 'Design' }));
    const design = () => resultOf(out, 'ann').stages[3];
    expect(design()).toMatchObject({
      points: 2,
      byHand: {
        notes: [
          { line: 3, text: 'Unclear: First.', deduction: 1 },
          { line: 4, text: 'Unclear: Second.', deduction: 0 },
          { line: 5, text: 'Third.' },
        ],
      },
    });
    await click('Unclear');
    expect([design().points, ...design().byHand.notes.map(({ text }) => text)]).toEqual([
      3,
      'First.',
      'Second.',
      'Third.',
    ]);
  });

  test('Enter decides nothing, an answer tells all whom it reaches, and undo returns to its question', async () => {
    const { out, page, address, key, click, text, kill } = await start('queue.html', { args: ['--section', 'A'] });
    expect(await text('#question')).toContain('now 2 students, 1 of them outside your part of the class');
    await page.getByLabel('reason').fill('This does not name the error');
    await page.keyboard.press('Enter');
    expect(await text('#said')).toContain('Nothing is decided yet');
    await click('It passes');
    expect(await text('#said')).toMatch(/ann \(Sample Zoë\): 12 → 14.*cy \(Sample Søren\): 10 → 12/);
    expect(await text('#desk nav')).toContain('4 questions left');

    const { page: other } = await browser.visit(`${address}students/bob.html`);
    expect(await other.locator('#undo').isDisabled()).toBe(true);
    await Promise.all([other.waitForEvent('load'), other.keyboard.press('d')]);
    await key('c');
    await key('u');
    expect(await text('#question')).toContain('Mind the gap.');
    expect(await page.getByLabel('reason').inputValue()).toBe('This does not name the error');
    expect(scoresOf(out)).toEqual({ ann: '12', bob: '7', cy: '10' });
    await key('y');
    await kill('SIGINT');
    expect(scoresOf(out)).toEqual({ ann: '14', bob: '7', cy: '12' });
  });

  test('the sort outlasts links and keys, j and Done follow it, and search ignores accents', async () => {
    const { page, key, text } = await start('index.html');
    const shown = () => page.locator('#students tbody tr:visible th').allTextContents();
    expect(await text('#review')).toContain('ann (Sample Zoë)');
    for (const [id, words] of Object.entries({ ann: 'zoe', bob: 'lukasz', cy: 'SOREN' })) {
      await page.fill('#search', words);
      expect(await shown()).toEqual([id]);
    }
    await page.fill('#search', '');
    for (const _ of ['up', 'down']) await page.locator('#students th.number').first().click();
    await Promise.all([page.waitForEvent('load'), page.locator('#students a', { hasText: 'ann' }).click()]);
    await key('j');
    expect(await text('h1')).toBe(NAMES.cy);
    await key('d');
    await key('d');
    expect(await text('h1')).toBe(NAMES.bob);
    expect(await page.locator('kbd', { hasText: 'l' }).innerText()).toBe('L');
    await key('c');
    expect(await shown()).toEqual(['cy', 'ann', 'bob']);
  });

  test('what cannot be shown or saved is said on a page, and a reason has room on a phone', async () => {
    const { out, page, address, text } = await start('queue.html', { viewport: { width: 390, height: 800 } });
    expect((await page.getByLabel('reason').boundingBox()).width).toBeGreaterThan(250);
    for (const id of ['ann', 'cy'])
      await samplerun(['override', out, id, '--check', 'refuses', '--waive', '--reason', 'r']);
    await page.keyboard.press('y');
    await page.getByText('It may have been settled in another way').waitFor();
    await page.goto(`${address}similar/index.html`);
    expect(await text('h1')).toBe('Alike programs have not been looked for yet');
    writeFileSync(join(out, '.lock-another-1'), '');
    writeFileSync(join(out, 'overrides.yaml'), '');
    await page.goto(`${address}index.html`);
    expect(await text('main')).toMatch(/Another samplerun is working.*Try again/s);
  });
});
