import { visible } from '../text/screen.js';

export const usesColour = (): boolean =>
  !process.env.NO_COLOR && process.stdout.isTTY === true && process.env.TERM !== 'dumb';

/** Messages can hold students' file names, so nothing in them may steer a terminal or a job log. */
const harmless = (text: string): string =>
  `${visible(text)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/gm, '$1\\::')}\n`;

export const say = (...lines: string[]): void => {
  for (const line of lines) process.stdout.write(harmless(line));
};

export const warn = (...lines: string[]): void => {
  for (const line of lines) process.stderr.write(harmless(line));
};
