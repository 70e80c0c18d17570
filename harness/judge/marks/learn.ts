// A program's marks are whatever sign comes and goes with the golden's marks. The goldens' own need no learning.
import { maxBy, sameItems } from '../../support/lists.js';
import { wordsOf } from '../../text/words.js';
import type { Grid } from '../board/facts.js';
import { firstRule, type RuleList } from '../rule.js';
import type { PlayedScreen } from '../turn.js';
import { answering, asGrid } from './examples.js';
import type { Sheet } from './sheets.js';
import { keyOf, type MarksStyle, marksOn, OWN_LETTER, type Sign, signsOn } from './signs.js';

export { sheetsOf } from './sheets.js';
export type { MarksStyle } from './signs.js';

const LEAST_STRENGTH = 0.75;
const LEAST_STRENGTH_WITH_A_RIGHT_TURN = 0.25;
/** Sums of shares that differ by less than this are equal. */
const ROUNDING = 1e-6;

/** A program's sheet, and the cells that the golden marks at that turn. */
interface Lesson {
  sheet: Sheet;
  marked: boolean[];
}

interface Candidate {
  sign: Sign;
  /** The share of the marked cells that have the sign, less the share of the others that have it. */
  leaning: number;
}

/** A grid may mark a cell by the lack of a sign. A list marks only the cells that it names. */
const strengthOf = ({ sign, leaning }: Candidate) => (sign.kind === 'mention' ? leaning : Math.abs(leaning));

/** `clear` is the golden's look of a cell that is not marked. It may follow a label, as in "1:-". */
const isClear = (sign: Sign, clear: string) =>
  sign.kind === 'grid' && (sign.look === clear || sign.look.endsWith(`:${clear}`));

export const SIGN_CHOICE_RULES: RuleList<{ candidates: Candidate[]; strongest: Candidate; clear: string }, Candidate> =
  {
    question: 'By which sign does a program mark a cell?',
    rules: [
      {
        name: 'golden-clear-sign-wins-a-tie',
        reason: 'The golden’s own sign for an unmarked cell is taken, if no other follows the golden’s marks better.',
        example: { ...answering(asGrid('?', '-')), verdict: 'passed' },
        decide({ candidates, strongest, clear }) {
          const clearSigns = candidates.filter(({ sign }) => isClear(sign, clear));
          const best = maxBy(clearSigns, strengthOf);
          return best && strengthOf(best) + ROUNDING > strengthOf(strongest) ? best : undefined;
        },
      },
      {
        name: 'sign-that-follows-the-marks-best',
        reason: 'The sign is the one that best tells the golden’s marked cells from the others.',
        example: { ...answering(asGrid('no', 'ok')), verdict: 'passed' },
        decide: ({ strongest }) => strongest,
      },
    ],
  };

interface ChosenSign {
  chosen: Candidate;
  isClearSign: boolean;
  /** Read as it leans, it gives the golden's marks at some turn that leaves a cell unmarked. */
  hasRightTurn: boolean;
  /** Some cell shows its own letter in the sign's place. */
  showsLetters: boolean;
}

export const SIGN_MEANING_RULES: RuleList<ChosenSign, 'marked' | 'unmarked' | 'nothing'> = {
  question: 'What does that sign say of a cell?',
  rules: [
    {
      name: 'sign-no-better-than-a-guess',
      reason: 'A sign that seldom follows the golden’s marks is chance. Less is asked if it gets a whole turn right.',
      example: { ...answering(() => '! !\n! !\n'), verdict: 'failed' },
      decide({ chosen, isClearSign, hasRightTurn }) {
        const least = hasRightTurn ? LEAST_STRENGTH_WITH_A_RIGHT_TURN : LEAST_STRENGTH;
        const allowance = isClearSign ? ROUNDING : 0;
        return strengthOf(chosen) + allowance < least ? 'nothing' : undefined;
      },
    },
    {
      name: 'golden-clear-sign-means-unmarked',
      reason:
        'The golden’s sign for an unmarked cell means just that, so marks that are the wrong way round fail. ' +
        'The exception is a program whose unmarked cells keep their letters.',
      example: { ...answering(asGrid('-', '!')), verdict: 'failed' },
      decide: ({ isClearSign, showsLetters }) => (isClearSign && !showsLetters ? 'unmarked' : undefined),
    },
    {
      name: 'sign-means-what-it-goes-with',
      reason: 'Any other sign means "marked" if it is commoner at the golden’s marked cells, and else "unmarked".',
      example: { ...answering(asGrid('#', '+')), verdict: 'passed' },
      decide: ({ chosen }) => (chosen.leaning > 0 ? 'marked' : 'unmarked'),
    },
  ],
};

/** `sheets` has one for each of the screens. Nothing, if no sign follows the golden's marks. */
export function learnProgramMarks(
  screens: PlayedScreen[],
  sheets: Sheet[],
  grid: Grid,
  clear: string,
): MarksStyle | undefined {
  const lessons = screens.flatMap(({ golden }, at): Lesson[] => {
    const sheet = sheets[at];
    const marked = golden.marks.marked.value;
    return sheet?.isInStep && marked ? [{ sheet, marked }] : [];
  });
  const phrases = phrasesIn(lessons, grid);
  const byKey = candidatesIn(lessons, grid, phrases);
  const candidates = [...byKey.values()];
  const strongest = maxBy(candidates, strengthOf);
  const chosen = strongest && firstRule(SIGN_CHOICE_RULES, { candidates, strongest, clear })?.decision;
  if (!chosen) return undefined;

  const { sign, leaning } = chosen;
  const asItLeans = { sign, meansMarked: leaning > 0, phrases };
  const isRight = ({ sheet, marked }: Lesson) =>
    marked.includes(false) && sameItems(marked, marksOn(sheet, grid, asItLeans) ?? []);
  const meaning = firstRule(SIGN_MEANING_RULES, {
    chosen,
    isClearSign: isClear(sign, clear),
    hasRightTurn: lessons.some(isRight),
    showsLetters: sign.kind === 'grid' && byKey.has(keyOf({ ...sign, look: OWN_LETTER })),
  })?.decision;
  return meaning === 'nothing' ? undefined : { sign, meansMarked: meaning === 'marked', phrases };
}

/** By key. The marked cells together count as much as the others, or marking nothing would look nearly right. */
function candidatesIn(lessons: Lesson[], grid: Grid, phrases: string[]): Map<string, Candidate> {
  const all = lessons.flatMap(({ marked }) => marked);
  const markedCount = all.filter(Boolean).length;
  const candidates = new Map<string, Candidate>();
  for (const { sheet, marked } of lessons) {
    for (const [cell, signs] of signsOn(sheet, grid, phrases).entries()) {
      const share = marked[cell] ? 1 / markedCount : -1 / (all.length - markedCount);
      const distinct = new Map(signs.map((sign) => [keyOf(sign), sign]));
      for (const [key, sign] of distinct) {
        const candidate = candidates.get(key);
        if (candidate) candidate.leaning += share;
        else candidates.set(key, { sign, leaning: share });
      }
    }
  }
  return candidates;
}

/**
 * A turn with one marked cell shows the program's words for that cell. They are trusted only if the turn at which all
 * cells are marked has them in reading order.
 */
function phrasesIn(lessons: Lesson[], grid: Grid): string[] {
  function wordsWhenMarking(isMarked: (cell: number) => boolean): string[] | undefined {
    const lesson = lessons.find(({ marked }) => marked.every((is, cell) => is === isMarked(cell)));
    return lesson && wordsOf(lesson.sheet.lines.join());
  }
  const alone = grid.names.map((_, cell) => wordsWhenMarking((other) => other === cell));
  if (!alone.every((words) => words !== undefined)) return [];
  const isOfEveryCell = (word: string) => alone.every((words) => words.includes(word));
  const own = alone.map((words) => words.filter((word) => word.length > 1 && !isOfEveryCell(word)));
  const inOrder = own.flat();
  const listed = wordsWhenMarking(() => true)?.filter((word) => inOrder.includes(word)) ?? [];
  return listed.length > 0 && sameItems(listed, inOrder) ? own.map((words) => words.join(' ')) : [];
}
