import { maxBy, sameItems } from '../../support/lists.js';
import { hasNoWord } from '../../text/lines.js';
import { wordsOf } from '../../text/words.js';
import type { Grid } from '../board/facts.js';
import { linesOutside, type Sighted } from '../board/learn.js';
import { isRoutine, type Routine, saidIn } from '../messages/learn.js';
import type { PlayedScreen } from '../turn.js';
import { MENTION, type Sheet, signsOn } from './signs.js';

const LEAST_LEANING = 0.25;

/** How one program marks a cell: by a sign that is there, or by one that is not. */
export type MarksStyle = { sign: string; means: boolean; phrases: string[] };

/** Marks can look just like a board. So a board is left out only as it stood, or if the turn has nothing else. */
export function sheetsOf(screens: Sighted[], free: string, routine: Routine): (Sheet & { isInStep: boolean })[] {
  let [before, expected]: (string[] | undefined)[] = [];
  return screens.map(({ lines, golden, input, step, boards }) => {
    const isSilent = saidIn(linesOutside(lines, ...boards), input, routine).length === 0;
    const standing = boards.filter(({ cells }) => (isSilent && boards.length === 1) || sameItems(cells, before ?? []));
    const mayMark = (line: string) =>
      hasNoWord(line) ? /[\w.]/.test(line) || !/[-=─]{3}/.test(line) : !isRoutine(line, input, routine);
    const letters = (expected ?? []).map((cell) => (free.includes(cell) ? '' : cell));
    const isInStep = !before || sameItems(before, expected ?? []);
    const hasMovedUnseen = !step || (isSilent && golden?.messages.signatures.is === 'absent');
    if (!golden?.marks.marked.value) before = boards[0]?.cells ?? (hasMovedUnseen ? undefined : before);
    expected = golden?.board.cells.value ?? expected;
    return { lines: linesOutside(lines, ...standing).filter(mayMark), letters, isInStep };
  });
}

/** `sheets` has one for each of the screens. The goldens' marks need no learning. */
export function learnProgramMarks(
  screens: PlayedScreen[],
  sheets: ReturnType<typeof sheetsOf>,
  grid: Grid,
  clear: string,
): MarksStyle | undefined {
  const examples = screens.flatMap(({ golden }, at) => {
    const [sheet, marked] = [sheets[at], golden.marks.marked.value];
    return sheet?.isInStep && marked ? { ...sheet, marked } : [];
  });
  return learnMarks(examples, grid, clear);
}

/** The sign that comes and goes with the golden's marks. Nothing, unless it does so better than a guess. */
function learnMarks(examples: (Sheet & { marked: boolean[] })[], grid: Grid, clear: string): MarksStyle | undefined {
  // A turn with one marked cell shows the program's words for that cell. They must come in reading order.
  const wordsWhere = (holds: (is: boolean, cell: number) => boolean) =>
    wordsOf(`${examples.find(({ marked }) => marked.every(holds))?.lines}`);
  const alone = grid.names.map((_, cell) => wordsWhere((is, at) => is === (at === cell)));
  const own = alone.map((words) => words.filter((word) => word[1] && !alone.every((other) => other.includes(word))));
  const listed = wordsWhere((is) => is).filter((word) => own.flat().includes(word));
  const phrases = listed.length > 0 && sameItems(listed, own.flat()) ? own.map((words) => words.join(' ')) : [];

  const turns = examples.map((example) => ({ marked: example.marked, signs: signsOn(example, grid, phrases) }));
  const cells = turns.flatMap(({ marked, signs }) => signs.map((some, cell) => ({ some, is: marked[cell] })));
  // The marked cells count as much as the others, or marking nothing would look nearly right.
  const [forMarked, forClear] = [1 / cells.filter(({ is }) => is).length, -1 / cells.filter(({ is }) => !is).length];
  const leaning = new Map<string, number>();
  for (const { some, is } of cells) {
    for (const sign of some) leaning.set(sign, (leaning.get(sign) ?? 0) + (is ? forMarked : forClear));
  }
  const isClear = (sign: string) => sign.endsWith(`:${clear}`);
  const strength = ([sign, lean]: [string, number]) =>
    sign.startsWith(MENTION) ? lean : Math.abs(lean) + (isClear(sign) ? 1e-6 : 0);
  const [sign = '', lean = 0] = maxBy(leaning, strength) ?? [];
  const style = { sign, means: lean > 0, phrases };
  const isRight = ({ marked, signs }: (typeof turns)[0]) =>
    marked.includes(false) && sameItems(marked, marksBy(style, signs) ?? []);
  if (strength([sign, lean]) < (turns.some(isRight) ? LEAST_LEANING : 1 - LEAST_LEANING)) return undefined;
  // The golden's sign for an unmarked cell means just that, unless unmarked cells keep their letters.
  return isClear(sign) && !leaning.has(sign.replace(/:.*/, ':letter true')) ? { ...style, means: false } : style;
}

/** Nothing, if the marks are a grid and this turn has none. */
export function marksBy({ sign, means }: MarksStyle, signs: Set<string>[]): boolean[] | undefined {
  const place = sign.slice(0, sign.indexOf(':') + 1);
  const isThere = !place || signs.every((own) => [...own].some((other) => other.startsWith(place)));
  return isThere ? signs.map((own) => own.has(sign) === means) : undefined;
}
