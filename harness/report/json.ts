import type { Result } from '../model/result.js';
import { unicodeEscape } from '../text/screen.js';

/** The same value as plain JSON gives, spelt so that neither a terminal nor a job log can take any of it for a command. */
export const jsonReport = (result: Result): string =>
  `${JSON.stringify(result, undefined, 2).replace(/(?<=##)\[|[\x7f-\x9f]/g, unicodeEscape)}\n`;
