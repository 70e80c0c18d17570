import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ANY_BROWSER, openBrowser } from '../../test-helpers/browser.js';
import { exported, read, resultOf } from '../../test-helpers/classes.js';
import { gradedCourse, MARKUP, review } from '../../test-helpers/desk.js';
import { lacks } from '../../test-helpers/helpers.js';

/** Each does the same things. All but `type` and `line` lead to a new page. */
const HANDS = {
  mouse: (page) => ({
    open: (label) => page.getByRole('link', { name: label }).first().click(),
    press: (label) => page.getByRole('button', { name: label }).first().click(),
    type: (form, label, text) => page.getByRole('form', { name: form }).getByLabel(label).fill(text),
    line: (number) => page.locator('.source i', { hasText: new RegExp(`^ *${number} *$`) }).click(),
  }),
  keyboard(page) {
    const reach = async (target) => {
      const handle = await target.elementHandle();
      while (!(await handle.evaluate((element) => element === document.activeElement)))
        await page.keyboard.press('Tab');
    };
    const use = async (target, key) => {
      await (key ? page.keyboard.press('Escape') : reach(target));
      await page.keyboard.press(key ?? 'Enter');
    };
    return {
      open: (label, key) => use(page.getByRole('link', { name: label }).first(), key),
      press: (label, key) => use(page.getByRole('button', { name: label }).first(), key),
      async type(form, label, text, key) {
        await (key ? page.keyboard.press(key) : reach(page.getByRole('form', { name: form }).getByLabel(label)));
        await page.keyboard.type(text);
      },
      line: (number) => page.keyboard.type(`l${number}`),
    };
  },
};

describe.skipIf(lacks('gcc', ANY_BROWSER))('a TA’s evening', () => {
  let browser;
  let copy;
  beforeAll(async () => {
    [copy, browser] = await Promise.all([gradedCourse(), openBrowser()]);
  });
  afterAll(() => browser?.close());

  test.each(Object.keys(HANDS))('by %s, from the queue to the gradebook', async (name) => {
    const { out, roster } = copy();
    const first = await review(out, '--as', 'sample-ta');
    const { page, trouble } = await browser.visit(first.address);
    const hand = HANDS[name](page);
    const loading =
      (act) =>
      (...args) =>
        Promise.all([page.waitForEvent('load'), act(...args)]);
    const [open, press] = [loading(hand.open), loading(hand.press)];
    const text = (selector) => page.locator(selector).first().textContent();

    await open('Queue: 4 questions left', 'q');
    expect(await text('#question pre')).toContain('Mind the gap.');
    await press('It fails', 'n');
    expect(await text('#said')).toMatch(/^Saved the ruling that .* fails/);
    await press('Undo', 'u');
    expect(await text('#desk')).toContain('4 questions left');
    await press('It passes', 'y');
    expect(await text('#desk')).toContain('3 questions left');

    await open('Mark it', 'y');
    await hand.type('New item for Style', 'title', 'No header comment');
    await hand.type('New item for Style', 'points off', '2');
    await press('Add item');
    await hand.line(3);
    await hand.type('Comment on Style', 'comment', 'Say who wrote it.');
    await press('No header comment', '1');
    expect(await text('.source .note')).toContain('No header comment: Say who wrote it.');
    await press('Done, next student', 'd');
    expect(await text('main')).toContain(MARKUP);
    await press('Done, next student', 'd');

    expect(await text('main')).toContain('1 day late');
    await hand.type('Extension', 'until', '2026-02-07 12:00', 'e');
    await hand.type('Extension', 'reason', 'Was ill.');
    await press('Grant');
    const early = await exported(out, roster, '--only-column');
    expect(early.rows.slice(1).map((row) => row.at(-1))).toEqual(['98', '100', '']);
    expect(early.stdout + early.stderr).toMatch(/charlie/);

    await first.kill();
    await page.goto(`${(await review(out)).address}students/charlie.html`);
    await press('Done', 'd');
    expect(await text('h2')).toBe('Nothing is waiting for you');
    expect((await exported(out, roster, '--only-column')).rows.slice(1).map((row) => row.at(-1))).toEqual([
      '98',
      '100',
      '100',
    ]);
    expect(read(out, 'feedback/alpha.html')).toContain('No header comment: Say who wrote it.');
    expect(read(out, 'feedback/alpha.html')).not.toContain('for review');
    expect(resultOf(out, 'charlie').findings).toMatchObject([{ rule: 'late', deduction: 0 }]);
    expect(read(out, 'overrides.yaml')).toMatch(
      /Was ill\.\s+submission: \w+\s+attempt: 2026-02-06 13:00:00\s+by: sample-ta\s+at: \S*20\d\d-/,
    );
    expect(trouble).toEqual([]);
  });

  test('a second tab is told that the first has decided, and every page fits a phone', async () => {
    const { out } = copy();
    const { address } = await review(out);
    const { page } = await browser.visit(`${address}queue.html`, { viewport: { width: 390, height: 800 } });
    await (await review(out)).press('queue.html', 'It passes');
    await page.keyboard.press('n');
    await page.getByText('This was changed in another tab or by another command').waitFor();
    expect(resultOf(out, 'alpha').score).toBe(55);
    for (const path of ['queue.html', 'index.html', 'students/bravo.html']) {
      await page.goto(address + path);
      expect([path, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([path, 390]);
    }
  });
});
