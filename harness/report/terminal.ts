import type { Result } from '../model/result.js';
import { forJobLog, oneLine } from './escape.js';
import { scoreLine } from './explain.js';

export interface TextOptions {
  colour: boolean;
  /** The command that replays a scenario. */
  replay?: (scenario: string) => string;
}

const STYLES = { bold: 1, dim: 2, passed: 32, failed: 31, unsure: 33, 'not-reached': 2 };

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export const painter =
  (colour: boolean): Paint =>
  (style, text) =>
    colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

export const paragraphs = (all: string[][]): string =>
  forJobLog(`${all.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`);

export const heading = (result: Result, paint: Paint): string[] => [
  `${result.title}: ${oneLine(result.submission.name)}`,
  paint('bold', `Score: ${scoreLine(result)}`),
];
