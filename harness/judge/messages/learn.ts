import { sameItems } from '../../support/lists.js';
import { signature } from '../../text/words.js';
import { linesOutside, type Sighted } from '../board/learn.js';
import type { PlayedScreen } from '../turn.js';
import { firstOpening } from '../turns/screens.js';

const LONGEST_PROMPT = 120;

/** What a program prints as a matter of course, as signatures. Whatever else it prints, it has said. */
export interface Routine {
  lines: Set<string>;
  prompts: Set<string>;
  /** They find a prompt that shares its line with a message. */
  glued: RegExp[];
}

export const learnGoldenRoutine = (screens: Sighted[]): Routine => learnRoutine(screens);
export const learnProgramRoutine = (screens: Sighted<PlayedScreen>[]): Routine => learnRoutine(screens);

/** The turns at which the golden has nothing to say teach what this program prints when it has nothing to say. */
function learnRoutine(screens: Sighted[]): Routine {
  let before: string[] | undefined;
  const turns = screens.map(({ step, golden, next, lines, input, index, boards: [board] }) => {
    const isPlain =
      next === 'asks' && (golden ? golden.next === 'asks' && !golden.messages.signatures.value : step?.ordinary);
    const hasMoved = index > 0 && before && board && !sameItems(before, board.cells);
    before = board?.cells ?? before;
    return {
      input,
      text: linesOutside(lines, board),
      isMove: isPlain && hasMoved,
      isFirst: isPlain && index === 1,
    };
  });
  const plain = turns.filter(turns.some(({ isMove }) => isMove) ? ({ isMove }) => isMove : ({ isFirst }) => isFirst);
  const opening = firstOpening(screens);
  const asking = [...turns.filter((_, at) => screens[at] === opening), ...plain];
  const prompts = new Set(asking.flatMap(({ text }) => text.slice(-1).map((line) => signature(line))));
  const lines = plain.flatMap(({ input, text }) => text.flatMap((line) => [signature(line), signature(line, input)]));
  // A program that asks for two values in turn prints its second question just after the line is typed.
  const seconds = new Set(
    plain.flatMap(({ text: [line = ''] }) => (/^\D*\w[:?>]\D*$/.test(line) ? signature(line) : [])),
  );
  const patterns = (signatures: Set<string>, before: string, after: string) =>
    [...signatures]
      .filter(({ length }) => length > 3 && length < LONGEST_PROMPT)
      .map(
        (one) =>
          new RegExp(before + one.replaceAll(' ', '\\W+').replaceAll('_', '(?:\\d{1,9}|\\b\\w\\b)') + after, 'i'),
      );
  const glued = [...patterns(prompts, '\\b', '\\W*$'), ...patterns(seconds, '^\\W*', '[:?>]')];
  return { lines: new Set([...lines, ...prompts]), prompts, glued };
}

export const isRoutine = (line: string, input: string, { lines }: Routine): boolean =>
  lines.has(signature(line)) || lines.has(signature(line, input));

export const saidIn = (text: string[], input: string, routine: Routine): string[] =>
  text
    .filter((line) => !isRoutine(line, input, routine))
    .map((line) => routine.glued.reduce((rest, prompt) => rest.replace(prompt, ''), line))
    .filter((line) => signature(line) !== '');
