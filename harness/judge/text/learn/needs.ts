import { groupBy } from '../../../support/lists.js';
import { endsLikePrompt, isFarewell, isPicture, isRule } from '../../../text/lines.js';
import { readableLines } from '../../../text/screen.js';
import { signature, wordsOf } from '../../../text/words.js';
import type { Screen } from '../../turn.js';
import type { GoldenLine } from '../facts.js';

/** One golden line, or the rows of one drawing. */
export type Sample = Pick<GoldenLine, 'line' | 'need' | 'drawing'> & { screen: Screen };

/** The goldens' lines, each with how far a program must have it too. Prompts, menus, rules and farewells are free. */
export function samplesOf(screens: Screen[]): Sample[] {
  const variants = groupBy(new Set(screens.flatMap(({ lines }) => lines)), (line) => signature(line));
  const endings = screens.filter(hasEnded);
  return screens.flatMap((screen) => {
    const { step, next, scenario, input } = screen;
    const sample = (line: string, need: Sample['need']): Sample => ({ line, need, screen });
    if (step?.expect !== undefined) return readableLines(step.expect).map((line) => sample(line, 'required'));
    const opening = screens.find((other) => other.scenario === scenario)?.lines ?? [];
    const { lines, prompt } = withoutPrompt(screen, opening);

    const isMenu = (line: string) => step && variants.get(signature(line))?.every((like) => opening.includes(like));
    // What the goldens always say to the one line that ends them, and never otherwise, carries no answer.
    const isOffered = wordsOf(input).every((word) => opening.flatMap(wordsOf).includes(word));
    const isWayOut = endings.length > 1 ? endings.every((other) => other.input === input) : isOffered;
    const isAlways = (line: string) => screens.every((other) => other.lines.includes(line) === hasEnded(other));
    const isLeave = (line: string) => isFarewell(line) || (isWayOut && isAlways(line) && !/\d|[:=] *\S/.test(line));

    const banner = step && screen.index === 0 ? bannerOf(screen, screens) : undefined;
    const isFree = (line: string) => {
      if (banner) return banner.includes(line) || (isFarewell(line) && lines.length > 1);
      return !step?.file && (next === 'ends' ? isLeave(line) : isMenu(line));
    };

    const content = blocksOf(lines).flatMap(([line = '', ...more]) => {
      if (more.length > 0 && banner && [line, ...more].every(isFree)) return [];
      if (more.length > 0) return { ...sample([line, ...more].join('\n'), 'required'), drawing: [line, ...more] };
      if (isRule(line) && lines.length > 1) return [];
      return sample(line, isFree(line) ? 'optional' : 'required');
    });
    return prompt === undefined ? content : [...content, sample(prompt, 'prompt')];
  });
}

const hasEnded = ({ next, step }: Screen) => next === 'ends' && !step?.file;

/** Of an opening that is an answer, the lines that are the author's own: what the program says however it is started. */
function bannerOf({ lines, next }: Screen, screens: Screen[]): string[] {
  const openings = screens.filter((other) => other.index === 0 && (next !== 'asks' || other.next === 'asks'));
  const isInAll = (line: string) => openings.every((other) => other.lines.includes(line));
  if (next === 'asks') return lines.filter(isInAll);
  // All runs of a program that counts start alike too, but with rows and not with sentences.
  const isSentence = (line: string) =>
    /\p{L} \p{L}/u.test(line) && lines.filter((other) => signature(other) === signature(line)).length === 1;
  const end = lines.findIndex((line) => !isInAll(line) || !isSentence(line));
  return lines.slice(0, Math.max(0, end));
}

function withoutPrompt({ lines, next, step, lineIsOpen }: Screen, opening: string[]) {
  const last = lines.at(-1) ?? '';
  const asksAsAtFirst = step && signature(last) === signature(opening.at(-1) ?? '-');
  const isPrompt = lineIsOpen || endsLikePrompt(last) || /^\W*(please|enter|type|choose|select)\b/i.test(last);
  if (next !== 'asks' || !(isPrompt || asksAsAtFirst)) return { lines };
  // "Too high. Guess again:" says something before it asks.
  const [, sentence, prompt = last] = /^(.*\p{L}[.!])\s+(\p{L}.*)/u.exec(last) ?? [];
  return { lines: [...lines.slice(0, -1), ...(sentence ? [sentence] : [])], prompt };
}

/** Each line by itself, except that the rows of a drawing stay together. */
function blocksOf(lines: string[]): string[][] {
  const blocks: string[][] = [];
  for (const [at, line] of lines.entries()) {
    if (isPicture(line) && isPicture(lines[at - 1] ?? 'top')) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}
