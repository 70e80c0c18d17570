// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control codes are this file's subject

import { endsLikePrompt, startsWithARequest } from './lines.js';

const MOVES_TO_NEW_LINE = /\x1b\[[\d;]*[HfJE]|\x1bc|\f/g;
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const INVISIBLE =
  /[\x00-\x08\x0b-\x1f\x7f-\x9f\u00a0\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]|\p{Cs}/gu;
const TAB_STOP = 8;

/** The lines that a terminal would show: colour is dropped, and clearing the screen starts a new line. */
export function screenLines(output: string): string[] {
  return output
    .replace(MOVES_TO_NEW_LINE, '\n')
    .replace(ESCAPE, '')
    .split(/\r*\n|\r/)
    .map(applyBackspaces);
}

/** The lines that hold something to read, without the characters that a terminal leaves unseen. */
export const readableLines = (output: string): string[] =>
  screenLines(output)
    .map((line) => line.replaceAll('\u00a0', ' ').replace(INVISIBLE, ''))
    .filter((line) => line.trim() !== '');

export const unicodeEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out whatever could steer a terminal, break XML or hide from a reader. Line ends and tabs stay. */
export const visible = (text: string): string =>
  text.replace(INVISIBLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : unicodeEscape(character);
  });

export function expandTabs(line: string): string {
  if (!line.includes('\t')) return line;
  return line.split('\t').reduce((done, part) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}

function applyBackspaces(line: string): string {
  if (!line.includes('\b')) return line;
  const shown: string[] = [];
  for (const character of line) {
    if (character === '\b') shown.pop();
    else shown.push(character);
  }
  return shown.join('');
}

const PAUSE =
  /\b(?:press|hit|type) (?:the )?\W?(?:enter|return|any key|a key)\W?(?: key)?(?: to (?:continue|start|begin|play|close|exit|quit|end|finish|leave|go on|see|show|view|retry|try)\b[^:>]*:?| when (?:you are )?ready)?[\s.!*=-]*$/i;
const ASKS_FOR_MORE = /\b(?:and|then|or)\b[^.!]*\b(?:press|hit|type)\b/i;

/** "Press Enter to continue" is no question: a person presses Enter and reads on. "Type a move and press Enter" is one. */
export const isPause = (line: string): boolean => line.length < 200 && PAUSE.test(line) && !ASKS_FOR_MORE.test(line);

export const endsInPause = (output: string): boolean => isPause(readableLines(output.slice(-400)).at(-1) ?? '');

/** The prompt's line, if the output ends in one. */
export function promptIn(output: string): string | undefined {
  const last = readableLines(output.slice(-400)).at(-1) ?? '';
  const isOpen = !/\n\s*$/.test(output.slice(-400));
  const asks = isOpen || endsLikePrompt(last) || startsWithARequest(last);
  return asks ? last.trim() : undefined;
}
