import { chromium } from 'playwright-core';
import { findProgram } from '../harness/process/find-program.js';

export const BROWSERS = 'chromium|google-chrome';

export const openBrowser = () =>
  chromium.launch({ executablePath: findProgram(...BROWSERS.split('|')), args: ['--disable-background-networking'] });
