import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { zip } from '../../../test-helpers/archives.js';
import { ANY_BROWSER, openBrowser } from '../../../test-helpers/browser.js';
import { attempt, DOUBTFUL, grade, read, resultOf, rowsOf, SOUND } from '../../../test-helpers/classes.js';
import { CLI, isLinux, lacks, sample, scratchFile } from '../../../test-helpers/helpers.js';

const MARKUP = '</script><img src=x onerror=alert(1)>';
const ODD = "it's #1 $HOME 100%";

describe.skipIf(!isLinux || lacks('gcc', ANY_BROWSER))('the class’s pages', () => {
  let browser;
  let out;
  beforeAll(async () => {
    const hostile = `int spare[2]; // ${MARKUP}\n${SOUND.replace('Must jump a piece.', MARKUP)}`;
    const zipped = async (id, source, options) =>
      attempt(id, '09-00-00', { 'a.zip': await zip({ [`pegJump${id}.c`]: source }) }, options);
    const download = await zip({
      ...(await zipped('alpha', DOUBTFUL)),
      ...(await zipped('bravo', DOUBTFUL, { name: '=1+1' })),
      ...(await zipped('charlie', read(sample('pegjump', 'ratings-off-by-one')), { name: 'x;=1+1' })),
      ...attempt(ODD, '09-00-00', { '#<b>.c': hostile }, { name: MARKUP }),
    });
    ({ out } = await grade('pegjump', scratchFile('class.zip', download)));
    browser = await openBrowser();
  });
  afterAll(() => browser?.close());

  const open = (file, options) => browser.visit(pathToFileURL(join(out, file)).href, options);
  const shown = (page) => page.locator('#students tbody tr:visible th').allTextContents();

  test('the queue comes first with one doubt grouped, and the worst check leads', async () => {
    const { page } = await open('index.html');
    expect(await page.locator('h2').first().textContent()).toBe('To review: 3 questions about 3 students');
    expect(await page.locator('#review article').first().locator('li a').allTextContents()).toEqual(['alpha', 'bravo']);
    expect(await page.locator('#checks tbody tr').first().textContent()).toMatch(/names-empty-jump.*25%/s);
    expect(
      await page
        .locator('#spread li')
        .evaluateAll((bars) => bars.map((bar) => bar.textContent.split('\n')[0]).slice(9, 11)),
    ).toEqual(['1', '3']);
  });

  test('the table is searched, sorted and left by keyboard alone', async () => {
    const { page } = await open('index.html');
    for (const key of ['/', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await shown(page)).toEqual([ODD, 'charlie', 'alpha', 'bravo']);
    await page.keyboard.press('Space');
    expect(await shown(page)).toEqual(['alpha', 'bravo', 'charlie', ODD]);
    await page.keyboard.type('/CHAR');
    expect(await shown(page)).toEqual(['charlie']);
    while ((await page.evaluate(() => document.activeElement.tagName)) !== 'A') await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.waitForURL(/students\/charlie.html/);
  });

  test('search looks at names and not at scores, and Back keeps the sort', async () => {
    const { page } = await open('index.html');
    await page.fill('#search', '51.67');
    expect(await shown(page)).toEqual([]);
    await page.fill('#search', 'sample student');
    expect(await shown(page)).toEqual(['alpha']);
    await page.fill('#search', '');
    await page.locator('#students th.number').first().click();
    await page.locator('#students a', { hasText: 'alpha' }).click();
    await page.goBack();
    expect(await shown(page)).toEqual([ODD, 'charlie', 'alpha', 'bravo']);
  });

  test('a score is the same figure in JSON, CSV and HTML', async () => {
    const { page } = await open('index.html');
    const scores = rowsOf(out).map(({ score }) => score);
    expect(scores).toContain('51.67');
    expect(await page.locator('#students td.number strong').allTextContents()).toEqual(scores);
    expect(rowsOf(out).map(({ student }) => `${resultOf(out, student).score}`)).toEqual(scores);
  });

  test('names, source and output stay text', async () => {
    const { page, trouble } = await open('index.html');
    expect(await page.locator('body').textContent()).toContain(MARKUP);
    await page.locator('#students a', { hasText: ODD }).click();
    expect(await page.locator('h1').textContent()).toBe(MARKUP);
    expect(await page.locator('.source mark').textContent()).toBe(`int spare[2]; // ${MARKUP}`);
    expect(await page.locator('.source .note').textContent()).toContain('no-arrays');
    await page.getByText('Feedback for the student').click();
    expect(await page.locator('#transcripts').textContent()).toContain(MARKUP);
    expect([trouble, await page.locator('img, script').count()]).toEqual([[], 0]);
    expect(read(out, 'grades.csv')).toMatch(/,'=1\+1,.*,x;'=1\+1,/s);
  });

  test('a transcript has typed input in bold and the difference marked', async () => {
    const { page } = await open('students/alpha.html');
    await page.getByText('The whole transcript').click();
    const transcript = page.locator('#transcripts details[open]');
    expect((await transcript.locator('b').allTextContents()).slice(0, 4)).toEqual(['d a', 'd a', 'a d', 'a d']);
    expect((await transcript.locator('ins mark').allTextContents()).join(' ')).toMatch(/Mind.*the.*gap/);
  });

  test('a feedback file holds nothing of another student, and links to no other file', () => {
    const feedback = read(out, 'feedback/alpha.html');
    expect(feedback).not.toMatch(/bravo|charlie|onerror|samplerun override/);
    expect(feedback.match(/(href|src)="[^#]/g)).toBeNull();
  });

  test.each(['light', 'dark'])('text stands out in %s, and fits a phone', async (colorScheme) => {
    const { page } = await open('index.html', { colorScheme, viewport: { width: 390, height: 800 } });
    const [text, ground] = await page.evaluate(() =>
      ['color', 'backgroundColor'].map((key) => Number(/\d+/.exec(getComputedStyle(document.body)[key])[0])),
    );
    expect((colorScheme === 'dark' ? 1 : -1) * (text - ground)).toBeGreaterThan(180);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test('the command that a page offers works in a shell, from any folder', async () => {
    const { page } = await open(`students/${ODD}.html`);
    const command = page.getByRole('group', { name: 'Refuse wrong moves' });
    await command.getByLabel('points').fill('19');
    await command.getByLabel('reason').fill("- it's `fine`");
    await command.getByRole('button').click();
    const line = await page.evaluate(() => getSelection().toString());
    await execa('sh', ['-c', `node=$0 cli=$1; samplerun() { "$node" "$cli" "$@"; }; ${line}`, process.execPath, CLI]);
    expect(resultOf(out, ODD).stages.at(-1)).toMatchObject({ points: 19, override: { reason: "- it's `fine`" } });
  });
});
