import { readFileSync, statSync } from 'node:fs';
import { SamplerunError } from '../../errors.js';
import { kindOf } from '../../intake/kind.js';
import { readText } from '../../text/encoding.js';
import { screenLines } from '../../text/screen.js';

const MAX_BYTES = 100 * 1024;

const PUT_IN_BY_EDITORS: [RegExp, string][] = [
  [/[\u00a0\u2000-\u200a\u202f]/g, ' '],
  [/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ''],
  [/[‘’‚‛]/g, "'"],
  [/[“”„‟]/g, '"'],
  [/[‐‑–—−]/g, '-'],
  [/…/g, '...'],
];

/** Undoes what a word processor or a web page does to a terminal's text. */
export const plainText = (text: string): string =>
  PUT_IN_BY_EDITORS.reduce((plain, [fancy, meant]) => plain.replace(fancy, meant), text)
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');

/** The lines of a pasted sample run, less the indent that they all share. */
export function readPaste(file: string): string[] {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_BYTES) {
    throw new SamplerunError(`${file} must be a text file of at most 100 KB. Paste just the sample run into one.`);
  }
  const bytes = readFileSync(file);
  const text = readText(bytes);
  if (kindOf(bytes) !== 'text' || text.includes('\0') || /^\s*<(!doctype )?html/i.test(text)) {
    throw new SamplerunError(`${file} is not plain text. Paste the sample run into a text editor, and save that.`);
  }
  const lines = screenLines(plainText(text.replace(/[\v\u0085\u2028\u2029]/g, '\n'))).map((line) => line.trimEnd());
  const written = lines.filter(Boolean);
  if (written.length === 0) throw new SamplerunError(`${file} is empty. Paste the handout’s sample run into it.`);
  const indent = Math.min(...written.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}
