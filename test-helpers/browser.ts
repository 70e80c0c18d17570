import { onTestFinished } from 'vitest';
import { BROWSERS, launchBrowser } from '../scripts/browser.js';

export const ANY_BROWSER = BROWSERS.join('|');

/** One window for all the tests of a file, since each new window costs Chromium far more than a tab does. */
export async function openBrowser() {
  const browser = await launchBrowser();
  const window = await browser.newContext();
  // A window closes with its last tab.
  await window.newPage();

  /** Opens a tab that ends with the test. `trouble` gathers what a sound page never causes. */
  async function visit(address, { colorScheme, viewport } = {}) {
    const page = await window.newPage();
    onTestFinished(() => page.close());
    await page.emulateMedia({ colorScheme });
    if (viewport) await page.setViewportSize(viewport);
    const trouble = [];
    page.on('dialog', (dialog) => trouble.push(dialog.message()));
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('console', (message) => trouble.push(message.text()));
    // A stored page loads nothing, and a served one asks only its own server.
    const isOwn = (url) => url.startsWith('http') && new URL(url).origin === new URL(page.url()).origin;
    page.on('request', (one) => one.isNavigationRequest() || isOwn(one.url()) || trouble.push(one.url()));
    await page.goto(address);
    return { page, trouble };
  }
  return { visit, close: () => browser.close() };
}
