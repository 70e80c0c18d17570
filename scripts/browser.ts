import { type Browser, chromium } from 'playwright-core';
import { findProgram } from '../harness/process/find-program.js';

/** The headless shell is Chromium without its toolbars, which take seconds to set up even when nobody sees them. */
export const BROWSERS = ['chromium-headless-shell', 'chromium', 'google-chrome'];

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath: findProgram(...BROWSERS), args: ['--disable-background-networking'] });
