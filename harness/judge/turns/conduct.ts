import { countDistinct, groupBy, shareOf } from '../../support/lists.js';
import type { Fact } from '../fact.js';
import { firstRule, type RuleList } from '../rule.js';
import type { Screen } from '../turn.js';
import { isCalledByCourse } from './course-main.js';
import type { TurnPair } from './pairs.js';

/** What all the turns together show of a program. What a course's main asks and prints is not its conduct. */
export interface Conduct {
  /** Its output does not follow what is typed. */
  ignoresInput: boolean;
  asksTwice: boolean;
  board: Fact<unknown>['is'];
}

export function conductOf(all: TurnPair[]): Conduct {
  const pairs = all.every(isCalledByCourse) ? all : all.filter((pair) => !isCalledByCourse(pair));
  const steps = pairs.filter(({ actual }) => actual.step);
  // What a crash leaves half drawn is no board.
  const boards = pairs.map(({ actual: { cause, board } }) => (cause && !board.cells.value ? 'absent' : board.cells.is));
  return {
    ignoresInput: firstRule(IGNORING_RULES, steps) !== undefined,
    asksTwice: steps.some(({ actual }) => actual.index > 0 && actual.next === 'asks'),
    board: (['value', 'unreadable'] as const).find((is) => boards.includes(is)) ?? 'absent',
  };
}

const SQUARES = ['Number: ⟦3⟧\nSquared: 9\n', 'Number: ⟦5⟧\nSquared: 25\n'];
const drawn = (cells: string) => cells.replace(/(.)(.)(.)/g, '$1 $2 $3\n');
const game = (move: number, cells: string) => `${drawn('.........')}Move: ⟦${move}⟧\n${drawn(cells)}Move: ⟦\n`;

export const IGNORING_RULES: RuleList<TurnPair[], true> = {
  question: 'Does the program ignore what is typed?',
  rules: [
    {
      name: 'reads-nothing',
      reason: 'It gets to no typed line, or shows nothing where the goldens read nothing and show their answer.',
      example: { goldens: SQUARES, program: ['Squared: 9\n', 'Squared: 9\n'], verdict: 'not-reached' },
      decide(steps) {
        if (steps.some(({ actual }) => actual.index > 0)) return;
        const isSilent = steps.every(({ actual, golden }) => actual.lines.length === 0 && golden.lines.length > 0);
        if (isSilent || steps.some(({ golden }) => golden.next === 'asks')) return true;
      },
    },
    {
      name: 'prints-the-same',
      reason:
        'Where the goldens differ, it does not, but for an echo: at the same turn of each scenario, at all turns, or wherever an answer is due.',
      example: { goldens: SQUARES, changes: [['25', '9']], verdict: 'failed' },
      decide(all) {
        const steps = all.filter(
          ({ golden, actual }) => !golden.isPastEnd && golden.lines.length + actual.lines.length > 0,
        );
        const byTurn = [...groupBy(steps, ({ golden }) => golden.index).values()];
        const isSame = (groups: TurnPair[][]) => VIEWS.some((view) => variesOnlyInGoldens(groups, view));
        const answering = steps.filter(({ golden }) => golden.text.some(({ need }) => need === 'required'));
        if (isSame(byTurn) || isSame([steps]) || isSame([answering])) return true;
      },
    },
    {
      name: 'recites-one-run',
      reason: 'Its runs all end with the very same text, only cut into other turns, and the goldens’ texts differ.',
      example: {
        goldens: ['Guest: ⟦Al⟧\nGuest: ⟦Bo⟧\nGuest: ⟦^D⟧\n2 guests\n', 'Guest: ⟦Cy⟧\nGuest: ⟦^D⟧\n1 guests\n'],
        changes: [['\n1 guests', '\nGuest: 2 guests']],
        verdict: 'failed',
      },
      decide(steps) {
        const runs = [...groupBy(steps, ({ golden }) => golden.scenario).values()];
        const textsOf = (side: 'golden' | 'actual') =>
          countDistinct(runs.map((run) => run.map((pair) => pair[side].output.replace(/\s/g, '')).join('')));
        const allEnd = runs.every((run) => run.some(({ actual }) => actual.next === 'ends'));
        if (allEnd && textsOf('actual') === 1 && textsOf('golden') > 1) return true;
      },
    },
    {
      name: 'draws-at-random',
      reason: 'At most moves, more cells change beside the move than in it.',
      example: {
        goldens: [game(1, 'x........'), game(5, '....x....'), game(9, '........x')],
        program: [game(1, '.x.x.x.x.'), game(5, 'x.x...x.x'), game(9, '.xx.x.x..')],
        rubric: { readers: { board: { kind: 'grid', rows: [3, 3, 3], symbols: '.x', names: [...'123456789'] } } },
        verdict: 'failed',
      },
      decide(steps) {
        if (shareOf(steps.flatMap(scattering), Boolean) > 0.5) return true;
      },
    },
  ],
};

const VIEWS = ['whole', 'withoutEcho'] as const;

function variesOnlyInGoldens(groups: TurnPair[][], view: keyof Screen['printed']): boolean {
  const varies = (turns: Screen[], seen = view) =>
    countDistinct(turns.map(({ next, printed }) => `${next} ${printed[seen]}`)) > 1;
  const programVaries = (group: TurnPair[]) => {
    const turns = group.map(({ actual }) => actual);
    return varies(turns, 'whole') && varies(turns);
  };
  return groups.some((group) => varies(group.map(({ golden }) => golden))) && !groups.some(programVaries);
}

/** For a move whose board was shown: whether much else changed. For any other turn, nothing. */
function scattering({ golden, actual, goldenBefore, before }: TurnPair): boolean[] {
  const after = golden.board.cells.value ?? goldenBefore;
  const shown = actual.board.cells.value;
  const moved = after.filter((cell, at) => cell !== goldenBefore[at]).length;
  if (!shown || moved === 0 || goldenBefore.length === 0) return [];
  const beside = shown.filter((cell, at) => cell !== before[at] && after[at] === goldenBefore[at]).length;
  return [beside > Math.max(moved, after.length / 4)];
}
